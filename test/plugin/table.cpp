// The jump table: our slot numbers, and the copies of SDL2 that cannot be hooked.
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "host/sdl2_functions.h"
#include "support/test.h"

namespace {

void* symbol_in(const std::string& library, const char* name) {
    void* handle = dlopen(library.c_str(), RTLD_NOW);
    if (!handle) fail_msg("%s", dlerror());
    void* address = dlsym(handle, name);
    if (!address) fail_msg("%s lacks %s", library.c_str(), name);
    return address;
}

void every_slot_is_that_of_the_installed_sdl2(void**) {
    const std::string numbered = test::built_file("test/plugin/.libs/libnumbered.so");
    const int& slot_called = *static_cast<int*>(symbol_in(numbered, "slot_called"));
    setenv("SDL_DYNAMIC_API", numbered.c_str(), 1);
#define ROW(name, slot) {"SDL_" #name, slot},
    const std::vector<std::pair<const char*, int>> rows{HYBRID_SDL2_FUNCTIONS(ROW)};
    for (const auto& [name, slot] : rows) {
        reinterpret_cast<void (*)()>(symbol_in("libSDL2-2.0.so.0", name))();
        if (slot_called != slot) fail_msg("%s is in slot %d, not %d", name, slot_called, slot);
    }
}

// Offers the plugin a table that it must refuse, with one message, and leave to SDL2's own drivers.
void expect_refusal(unsigned version, std::span<void*> table, int result, const char* cause) {
    const auto entry = reinterpret_cast<int (*)(unsigned, void*, unsigned)>(
        symbol_in(test::built_file(".libs/libSDL2-hybrid.so"), "SDL_DYNAPI_entry"));
    setenv("SDL_VIDEODRIVER", "x11,hybrid,dummy", 1);
    std::array<int, 2> ends{};
    assert_int_equal(pipe2(ends.data(), O_NONBLOCK), 0);
    const int terminal = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    const int actual = entry(version, table.data(), table.size_bytes());
    dup2(terminal, STDERR_FILENO);

    std::array<char, 1024> said{};
    assert_true(read(ends[0], said.data(), said.size() - 1) > 0);
    assert_int_equal(actual, result);
    assert_int_equal(std::count(said.begin(), said.end(), '\n'), 1);
    assert_true(std::string_view(said.data()).contains(cause));
    assert_string_equal(std::getenv("SDL_VIDEODRIVER"), "x11,dummy");
}

void* unfilled[4096];

void a_table_of_another_version_is_refused(void**) { expect_refusal(2, {unfilled, 600}, -1, "unknown kind"); }

void a_static_sdl2_newer_than_the_systems_is_refused(void**) { expect_refusal(1, unfilled, -1, "newer"); }

void an_old_sdl2_keeps_its_own_functions(void**) {
    void* own = symbol_in(test::built_file("test/plugin/.libs/libold-sdl2.so"), "jump_table");
    const std::span table(static_cast<void**>(own), 600);
    expect_refusal(1, table, 0, "older than 2.26");
    assert_int_equal(std::count(table.begin(), table.end(), own), table.size());
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(every_slot_is_that_of_the_installed_sdl2),
        cmocka_unit_test(a_table_of_another_version_is_refused),
        cmocka_unit_test(a_static_sdl2_newer_than_the_systems_is_refused),
        cmocka_unit_test(an_old_sdl2_keeps_its_own_functions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
