#include "android/start.h"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <filesystem>

#include "host/sdl2.h"
#include "sdl12/abi.h"
#include "support/text.h"

namespace hybrid::android {
namespace {

using Library = std::unique_ptr<void, int (*)(void*)>;

// Games leave their saves open for exit to flush, and Android may end the process without it.
int close_game(void* library) {
    const int result = dlclose(library);
    std::fflush(nullptr);
    return result;
}

void prepare_surroundings(const App& app) {
    // On Android this also copies the manifest's SDL_ENV entries into the environment.
    const bool has_user = sdl2().getenv("USER") != nullptr;
    if (!has_user) setenv("USER", "player", 1);
    // SDL2 looks for an asset in the app's storage first, so ours keeps to a name that no game uses.
    const std::string folder = app.storage + "/sdl-hybrid";
    const std::string home = folder + "/home";
    std::filesystem::create_directories(home);
    setenv("HOME", home.c_str(), 1);
    const std::string data = unpack_game_data(app.package, folder);
    // Where a ported game finds /usr and /var, whatever its working directory becomes.
    setenv("SDL_HYBRID_GAME_ROOT", data.c_str(), 1);
    std::filesystem::current_path(data);
}

int call_main(const Library& game, const App& app) {
    // It keeps its own name in a file that does not include SDL.h.
    void* address = dlsym(game.get(), "SDL_main");
    if (!address) address = dlsym(game.get(), "main");
    if (!address) throw Error(app.game_library + " has no main function");

    // Games look for their data beside argv[0].
    std::vector<std::string> words{std::filesystem::current_path() / "game"};
    words.insert(words.end(), app.arguments.begin(), app.arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
    return reinterpret_cast<int (*)(int, char**, char**)>(address)(words.size(), argv.data(), environ);
}

// The game may have given putenv its own memory, which goes with its library.
void copy_environment() {
    static auto& copies = *new std::deque<std::string>;
    for (char** entry = environ; *entry; ++entry) *entry = copies.emplace_back(*entry).data();
}

}  // namespace

App App::from_arguments(int argc, const char* const* argv) {
    constexpr int kFixed = 5;
    const int given = argc >= kFixed ? std::atoi(argv[kFixed - 1]) : -1;
    if (given < 0 || given > argc - kFixed) throw Error("the activity's arguments are not GameActivity's");
    const char* const* files = argv + kFixed + given;
    return {argv[1], argv[2], {argv + kFixed, files}, {argv[3], {files, argv + argc}}};
}

int run_game(const App& app, void (*unpacked)()) {
    prepare_surroundings(app);
    if (unpacked) unpacked();
    // Closing it runs the game's exit handlers and destructors.
    const Library game(dlopen(app.game_library.c_str(), RTLD_NOW), close_game);
    if (!game) throw Error(format("cannot load the game: %s", dlerror()));
    const int status = call_main(game, app);
    // The game's audio and timer callbacks must not outlive its code.
    if (void* quit = dlsym(game.get(), SDL12_SYMBOL_PREFIX "SDL_Quit")) reinterpret_cast<void (*)()>(quit)();
    copy_environment();
    return status;
}

std::optional<std::string> start_failure(int status, std::chrono::nanoseconds run_time,
                                         const std::string& last_output) {
    constexpr std::chrono::seconds kStartUp(10);
    if (status == 0 || run_time > kStartUp) return std::nullopt;
    return last_output + format("The game ended with status %d.", status);
}

}  // namespace hybrid::android
