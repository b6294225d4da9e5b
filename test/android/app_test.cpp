// Starting a game in an app. The working directory stands in for the APK, since SDL2 reads both alike.
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>
#include <map>

#include "android/output.h"
#include "android/start.h"
#include "controls/touch_layout.h"
#include "host/app_preview.h"
#include "support/error.h"
#include "support/file.h"
#include "support/test.h"

namespace {

namespace fs = std::filesystem;
using namespace hybrid;
using namespace hybrid::android;
using Files = std::map<std::string, std::string>;

// The disk fails at the flush that takes this to zero.
int flushes_until_failure = 0;

void write_files(const fs::path& folder, const Files& files) {
    for (const auto& [name, text] : files) {
        fs::create_directories((folder / name).parent_path());
        replace_file(folder / name, text);
    }
}

class Phone {
public:
    [[nodiscard]] const std::string& storage() const { return storage_.path(); }

    Package install(const Files& files) {
        Package package{std::to_string(++version_), {}};
        const fs::path apk = apks_.file(package.version);
        fs::create_directory(apk);
        fs::current_path(apk);
        write_files(apk, files);
        for (const auto& file : files) package.files.push_back(file.first);
        return package;
    }

    void update(const Files& files) { unpack_game_data(install(files), storage()); }
    void save(const Files& files) const { write_files(storage_.file("data"), files); }

    [[nodiscard]] Files data() const {
        Files files;
        const fs::path folder = storage_.file("data");
        for (const auto& entry : fs::recursive_directory_iterator(folder))
            if (entry.is_regular_file())
                files[entry.path().lexically_relative(folder)] = read_file(entry.path(), 1 << 20);
        return files;
    }

private:
    test::ScratchFolder storage_, apks_;
    int version_ = 0;
};

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

void every_file_is_unpacked_whatever_its_name_and_size(void**) {
    Phone phone;
    const Files files{
        {"a/b/c d", "1"}, {"empty", ""}, {"two\nlines é", "2"}, {"long", std::string(200'000, 'x')}};
    phone.update(files);
    assert_true(phone.data() == files);
}

void a_second_start_does_not_read_the_package(void**) {
    Phone phone;
    const Package package = phone.install({{"level", "1"}});
    unpack_game_data(package, phone.storage());
    fs::remove("level");
    unpack_game_data(package, phone.storage());
    assert_true((phone.data() == Files{{"level", "1"}}));
}

void an_update_refreshes_data_and_keeps_what_the_game_saved(void**) {
    Phone phone;
    phone.update({{"level", "1"}, {"scores", "none"}, {"dropped", "1"}, {"options", "1"}});
    phone.save({{"scores", "mine"}, {"options", "mine"}, {"slot", "mine"}});
    phone.update({{"level", "2"}, {"scores", "some"}, {"slot", "demo"}, {"added", "2"}});
    const Files expected{
        {"level", "2"}, {"scores", "mine"}, {"options", "mine"}, {"slot", "mine"}, {"added", "2"}};
    assert_true(phone.data() == expected);
}

void files_and_folders_change_places_unless_a_save_is_in_the_way(void**) {
    Phone phone;
    phone.update({{"a", "1"}, {"b/c/d", "1"}, {"e/f", "1"}});
    phone.save({{"e/slot", "mine"}, {"g", "mine"}});
    phone.update({{"a/a", "2"}, {"b", "2"}, {"e", "2"}, {"g/h/i", "2"}});
    assert_true((phone.data() == Files{{"a/a", "2"}, {"b", "2"}, {"e/slot", "mine"}, {"g", "mine"}}));
}

// The next start may find the same version, or already a later one.
void an_unpack_that_stops_at_any_point_loses_nothing(void**) {
    const Files second{{"a", "2"}, {"b/c", "2"}, {"new", "2"}, {"scores", "2"}};
    int stops = 0;
    for (bool stopped = true; stopped; ++stops) {
        Phone phone;
        phone.update({{"a", "1"}, {"b/c", "1"}, {"old", "1"}, {"scores", "1"}});
        phone.save({{"scores", "mine"}});
        const Package package = phone.install(second);
        flushes_until_failure = stops / 2 + 1;
        stopped = !error_of([&] { unpack_game_data(package, phone.storage()); }).empty();
        flushes_until_failure = 0;
        for (const auto& [name, text] : phone.data())
            assert_true(text == "1" || text == "2" || text == "mine");

        Files expected = stops % 2 ? Files{{"a", "3"}, {"b/c", "3"}, {"scores", "3"}} : second;
        unpack_game_data(stops % 2 ? phone.install(expected) : package, phone.storage());
        expected["scores"] = "mine";
        assert_true(phone.data() == expected);
    }
    assert_true(stops > 10);
}

// As version 0.1.0 left it, after it had shipped "1" and the player had saved over one file.
void the_record_of_an_earlier_release_is_read(void**) {
    Phone phone;
    fs::copy(fs::path(std::getenv("SOURCE_DIR")) / "test/android/record1", phone.storage(),
             fs::copy_options::recursive);
    for (const auto& entry : fs::recursive_directory_iterator(phone.storage()))
        fs::permissions(entry, fs::perms::owner_write, fs::perm_options::add);
    unpack_game_data({"1767225600000", {"unread"}}, phone.storage());
    phone.update({{"levels/1", "2"}, {"scores", "2"}});
    assert_true((phone.data() == Files{{"levels/1", "2"}, {"scores", "mine"}}));
}

void a_file_that_the_package_lacks_is_named(void**) {
    Phone phone;
    Package package = phone.install({});
    package.files = {"music.ogg"};
    assert_true(
        error_of([&] { unpack_game_data(package, phone.storage()); }).starts_with("cannot read music.ogg"));
}

void the_activitys_arguments_are_told_apart(void**) {
    const char* words[] = {"app_process", "/files", "libmain.so", "77", "1", "--fast", "a", "b"};
    const App app = App::from_arguments(8, words);
    assert_true(app.storage == "/files" && app.game_library == "libmain.so" && app.package.version == "77");
    assert_true(app.arguments == std::vector<std::string>{"--fast"});
    assert_true((app.package.files == std::vector<std::string>{"a", "b"}));
    for (const int too_few : {1, 5})
        assert_false(error_of([&] { App::from_arguments(too_few, words); }).empty());
}

void a_game_starts_afresh_each_time_in_one_process(void**) {
    Phone phone;
    const std::string game = test::built_file("test/android/.libs/game.so");
    for (const std::string level : {"x", "y"}) {
        assert_int_equal(run_game({phone.storage(), game, {"--fast"}, phone.install({{"levels/1", level}})}),
                         42);
        assert_string_equal(std::getenv("SDL_VIDEODRIVER"), "dummy");
    }
    const std::string diary = read_file(phone.storage() + "/sdl-hybrid/home/diary", 1000);
    assert_string_equal(diary.c_str(),
                        "run=1 running=0 last=--fast fopen=x stream=x goodbye\n"
                        "run=1 running=0 last=--fast fopen=y stream=y goodbye\n");
}

void compiled_in_paths_lead_to_the_data_and_scores_outlast_an_update(void**) {
    Phone phone;
    const std::string game = test::built_file("test/android/.libs/installed_game.so");
    for (const char* level : {"x", "y"})
        assert_int_equal(
            run_game({phone.storage(), game, {}, phone.install({{"usr/share/old/level", level}})}), 0);
    assert_string_equal(read_file(phone.storage() + "/sdl-hybrid/data/var/games/old/scores", 100).c_str(),
                        "xy");
}

void only_an_early_failure_is_explained(void**) {
    using namespace std::chrono_literals;
    assert_true(start_failure(1, 2s, "No font\n") == "No font\nThe game ended with status 1.");
    assert_false(start_failure(0, 2s, "Bye\n") || start_failure(1, 60s, "Bye\n"));
}

void controls_stay_out_of_the_gesture_areas_and_apart(void**) {
    test::Random random;
    const controls::TouchMap map = controls::parse_touch_map("on");
    for (int round = 0; round < 500; ++round) {
        const Size window{random.between(600, 3000), random.between(600, 3000)};
        const controls::Margins margins{random.between(-50, 150), random.between(-50, 150),
                                        random.between(-50, 150), random.between(-50, 150)};
        const Rect safe = intersection(
            Rect::of(window),
            Rect::between(margins.left, margins.top, window.w - margins.right, window.h - margins.bottom));
        controls::TouchLayout layout =
            lay_out(map, place_picture({640, 480}, window, Scale::fit, {}), 100, margins);
        layout.buttons.push_back(layout.pad);
        for (const Rect& area : layout.buttons) {
            assert_true(!area.empty() && intersection(area, safe) == area);
            for (const Rect& other : layout.buttons)
                assert_true(&other == &area || intersection(area, other).empty());
        }
    }
}

void only_in_a_preview_is_the_mouse_a_finger(void**) {
    for (const bool preview : {true, false}) {
        if (preview) setenv("SDL_HYBRID_PORT_PREVIEW", "1", 1);
        SDL_Event mouse{}, finger{};
        mouse.type = SDL_MOUSEBUTTONDOWN;
        finger.type = SDL_FINGERDOWN;
        finger.tfinger.touchId = SDL_MOUSE_TOUCHID;
        make_finger_of_mouse(mouse);
        make_finger_of_mouse(finger);
        unsetenv("SDL_HYBRID_PORT_PREVIEW");
        assert_true((mouse.button.which == SDL_TOUCH_MOUSEID) == preview);
        assert_true((finger.tfinger.touchId != SDL_MOUSE_TOUCHID) == preview);
    }
}

void a_library_that_is_no_game_is_refused(void**) {
    Phone phone;
    const auto error_for = [&](const char* library) {
        return error_of([&] { run_game({phone.storage(), library, {}, phone.install({})}); });
    };
    assert_true(error_for("libmissing.so").starts_with("cannot load the game: libmissing.so"));
    assert_true(error_for("libm.so.6") == "libm.so.6 has no main function");
}

void output_reaches_the_log_line_by_line(void**) {
    static std::string logged;
    static std::atomic<int> lines = 0;
    const int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    forward_output([](const char* line) {
        logged += std::string(line) + "|";
        ++lines;
    });
    std::fputs("one ", stderr);
    std::fputs("two\n", stderr);
    std::printf("%s\n", std::string(1001, 'x').c_str());
    std::fflush(nullptr);
    const bool arrived = test::eventually([] { return lines == 3; });
    const std::string first_lines = logged;
    for (int line = 1; line <= 9; ++line) std::printf("\n%d", line);
    const std::string recent = take_recent_output(), again = take_recent_output();
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    assert_true(arrived && first_lines == "one two|" + std::string(1000, 'x') + "|x|");
    assert_true(recent == "2\n3\n4\n5\n6\n7\n8\n9\n" && again.empty());
}

}  // namespace

extern "C" int __wrap_fsync(int /*descriptor*/) {
    errno = ENOSPC;
    return --flushes_until_failure == 0 ? -1 : 0;
}

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_unpacked_whatever_its_name_and_size),
        cmocka_unit_test(a_second_start_does_not_read_the_package),
        cmocka_unit_test(an_update_refreshes_data_and_keeps_what_the_game_saved),
        cmocka_unit_test(files_and_folders_change_places_unless_a_save_is_in_the_way),
        cmocka_unit_test(an_unpack_that_stops_at_any_point_loses_nothing),
        cmocka_unit_test(the_record_of_an_earlier_release_is_read),
        cmocka_unit_test(a_file_that_the_package_lacks_is_named),
        cmocka_unit_test(the_activitys_arguments_are_told_apart),
        cmocka_unit_test(a_game_starts_afresh_each_time_in_one_process),
        cmocka_unit_test(compiled_in_paths_lead_to_the_data_and_scores_outlast_an_update),
        cmocka_unit_test(only_an_early_failure_is_explained),
        cmocka_unit_test(controls_stay_out_of_the_gesture_areas_and_apart),
        cmocka_unit_test(only_in_a_preview_is_the_mouse_a_finger),
        cmocka_unit_test(a_library_that_is_no_game_is_refused),
        cmocka_unit_test(output_reaches_the_log_line_by_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
