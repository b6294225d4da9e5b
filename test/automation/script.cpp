#include "automation/script.h"

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "automation/compare.h"
#include "automation/hands.h"
#include "automation/keys.h"
#include "automation/recorder.h"
#include "support/file.h"
#include "support/test.h"
#include "support/text.h"
#include "video/pixel/png.h"

namespace {

using namespace hybrid;
using namespace hybrid::script;
using pixel::Image;

std::string summary(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return format("%c%s/%d/%x ", event.key.state ? '+' : '-', sdl2().GetKeyName(event.key.keysym.sym),
                          event.key.keysym.scancode, event.key.keysym.mod);
        case SDL_TEXTINPUT: return format("'%s' ", event.text.text);
        case SDL_MOUSEMOTION:
            return format("%d,%d(%d,%d) ", event.motion.x, event.motion.y, event.motion.xrel,
                          event.motion.yrel);
        case SDL_MOUSEWHEEL: return format("wheel%d ", event.wheel.y);
        case SDL_QUIT: return "close ";
        default:
            return format("%c%d@%d,%d ", event.button.state ? '+' : '-', event.button.button, event.button.x,
                          event.button.y);
    }
}

std::string summary(const WaitTime& wait) { return format("%dms ", wait.ms); }
std::string summary(const WaitFrames& wait) { return format("%df ", wait.count); }
std::string summary(const WaitExit& /*wait*/) { return "exit "; }
std::string summary(const MoveInPercent& move) { return format("%d%%,%d%% ", move.to.x, move.to.y); }
std::string summary(const std::optional<Part>& part) {
    const Size size = part ? part->size.value_or(Size{}) : Size{};
    return part ? format("@%d,%d:%dx%d", part->corner.x, part->corner.y, size.w, size.h) : "";
}
std::string summary(const Save& save) { return "save:" + save.path + summary(save.part) + " "; }
std::string summary(const Expect& expect) {
    return format("%s:%s%s/%d/%d ",
                  expect.aims      ? "aim"
                  : expect.patient ? "await"
                                   : "expect",
                  expect.path.c_str(), expect.anywhere ? "*" : summary(expect.part).c_str(), expect.tolerance,
                  expect.spare_pixels);
}
std::string summary(const Listen& /*listen*/) { return "listen "; }
std::string summary(const SaveSound& save) { return "save:" + save.path + " "; }
std::string summary(const ExpectSound& expect) {
    return format("hear%d:%s/%d ", static_cast<int>(expect.kind), expect.path.c_str(), expect.tolerance);
}

std::string failure_of(const std::function<void()>& action) try {
    action();
    return "";
} catch (const Error& error) {
    return error.what();
}

// The steps, or the error.
std::string reading_of(const std::string& text) {
    std::string steps;
    const std::string error = failure_of([&] {
        for (const Step& step : parse(text, "t/play.txt"))
            steps += std::visit([](const auto& action) { return summary(action); }, step.action);
    });
    return std::string(trimmed(steps + error));
}

void commands_become_steps(void** /*state*/) {
    const char* const cases[][2] = {
        {"wait 5\nwait 6 ms\nwait 2s\nwait 3 frames\nwait exit", "5ms 6ms 2000ms 3f exit"},
        {"key a", "+A/4/0 'a' 100ms -A/4/0 100ms"},
        {"key ctrl+s", "+Left Ctrl/224/40 +S/22/40 100ms -S/22/40 -Left Ctrl/224/0 100ms"},
        {"keydown Page Up\nkeyup page_up", "+PageUp/75/0 -PageUp/75/0"},
        {"keydown 2 \"é\"", "+2/31/0 'é'"},
        {"type \"#é\"",
         "+Left Shift/225/1 +3/32/1 '#' 100ms -3/32/1 -Left Shift/225/0 100ms +é/0/0 'é' 100ms -é/0/0 100ms"},
        {"move 5 6\nmove 5 6 by -1 2\nmousedown\nmouseup right", "5,6(5,6) 5,6(-1,2) +1@5,6 -3@5,6"},
        {"click 7 8 middle\nwheel down\nclose\nquit",
         "7,8(7,8) 100ms +2@7,8 100ms -2@7,8 100ms wheel-1 close"},
        {"save \"A b.png\"\nexpect /c.png pixels 4 tolerance 3\nawait d.png",
         "save:t/A b.png expect:/c.png/3/4 await:t/d.png/0/0"},
        {"save a.png at 1 2 size 3 4\nexpect a.png AT 5 6 pixels 7\nawait a.png tolerance 8 Anywhere",
         "save:t/a.png@1,2:3x4 expect:t/a.png@5,6:0x0/0/7 await:t/a.png*/8/0"},
        {"move \"a b.PNG\"\nmove 50% 5%\nclick a.png right tolerance 2\ntext é",
         "aim:t/a b.PNG*/0/0 50%,5% aim:t/a.png*/2/0 100ms +3@0,0 100ms -3@0,0 100ms 'é'"},
        {"listen\nsave a.wav\nexpect Sound\nexpect silence tolerance 0\nexpect a.WAV tolerance 9",
         "listen save:t/a.wav hear0:/32 hear1:/0 hear2:t/a.WAV/9"},
    };
    for (const auto& [text, steps] : cases) assert_string_equal(reading_of(text).c_str(), steps);
}

void a_mistake_names_its_line(void** /*state*/) {
    for (const char* line : {"jump",
                             "wait",
                             "wait 1.5s",
                             "wait -1",
                             "wait 99999999999",
                             "key",
                             "key nokey",
                             "key a+",
                             "click 1",
                             "click 1 2 3",
                             "move a b",
                             "save",
                             "save a.bmp",
                             "type",
                             "wheel",
                             "quit now",
                             "expect a.png 5",
                             "expect a.png tolerance 256",
                             "click 5% 5",
                             "move 101% 1%",
                             "save a.png at 1",
                             "expect a.png at 1 1 anywhere",
                             "await a.wav",
                             "click 1 2 pixels 3"})
        if (const std::string error = reading_of(std::string("# First\n\n") + line);
            !error.starts_with("t/play.txt:3: expected"))
            fail_msg("%s gives %s", line, error.c_str());
    assert_true(reading_of("# Nothing\n").ends_with("has no commands"));
    assert_true(reading_of("quit\nwait 1").starts_with("t/play.txt:2: this would never run"));
    assert_true(reading_of(std::string("\xff\xfeq\0u\0", 6)).ends_with("save it as UTF-8"));
    assert_true(reading_of("type " + std::string(300'000, 'a')).ends_with("more than a million steps"));
}

void a_script_reads_the_same_however_it_is_typed(void** /*state*/) {
    assert_string_equal(
        reading_of(
            "\ufeff# Title\r\n\r\n  WAIT\t2S ; slow\r\nKey  Ctrl + ENTER \rClick\u00a01  2 Right # here\n"
            "Expect \u201cA.png\u201d  Tolerance 2\r\nQUIT\r\n\r\n")
            .c_str(),
        reading_of("wait 2s\nkey ctrl+enter\nclick 1 2 right\nexpect A.png tolerance 2").c_str());
}

void a_recording_plays_back_the_same_events(void** /*state*/) {
    const test::ScratchFolder folder;
    test::Random random;
    std::string played;
    Recorder recorder(folder.file("play.txt"));
    const auto play = [&](const SDL_Event& event) {
        recorder.record(event);
        played += summary(event);
    };
    Hands hands;
    for (int round = 0; round < 300; ++round) {
        const std::string name = random.one_in(2)
                                     ? std::string(1, static_cast<char>(random.between('!', '~')))
                                     : random.pick(std::array{"shift", "right alt", "keypad +",
                                                              "keypad enter", "space", "f11", "ö"});
        const SDL_Keysym key = key_named(name).value_or(SDL_Keysym{});
        const auto text =
            random.one_in(4) ? std::optional(random.pick(std::array{"é", "#", "\"", ";"})) : std::nullopt;
        for (const SDL_Event& event : hands.press(key, text)) play(event);
        if (!random.one_in(20) || modifier_of(key.sym)) play(hands.release(key));
        play(hands.move({random.between(0, 99), 7},
                        random.one_in(2) ? std::optional(Point{3, -4}) : std::nullopt));
        play(hands.set_button(random.between(1, 5), random.one_in(2)));
    }
    assert_string_equal(reading_of(read_file(folder.file("play.txt"), 1 << 20)).c_str(),
                        std::string(trimmed(played)).c_str());
}

void comparison_counts_pixels_past_the_tolerance(void** /*state*/) {
    const Image actual({3, 1}, 0xff808080);
    Image expected = actual;
    expected.pixels = {0xff808083, 0xff7c8080, 0x00000000};
    const Difference difference = compare(actual, expected, 3);
    assert_int_equal(difference.pixels, 1);
    assert_int_equal(difference.largest, 4);
    assert_true(
        (difference.picture.pixels == std::vector<std::uint32_t>{0xff303030, 0xffff0000, 0xff303030}));
    assert_int_equal(compare(actual, Image({2, 2}, 0xff808080), 0).pixels, 3);
}

Image noise() {
    test::Random random;
    Image image({random.between(40, 80), random.between(40, 80)});
    for (std::uint32_t& colour : image.pixels) colour = random.bits() | 0xff000000;
    return image;
}

// Few colours make many near misses.
void the_search_agrees_with_comparing_at_every_place(void** /*state*/) {
    test::Random random;
    const auto picture_of = [&](Size size, std::uint32_t second_colour) {
        Image picture(size);
        for (std::uint32_t& colour : picture.pixels)
            colour = random.pick(std::array{0xff000000U, 0xff000005U, second_colour});
        return picture;
    };
    for (int round = 0; round < 300; ++round) {
        const Image picture = picture_of({random.between(1, 12), random.between(1, 12)}, 0xff800000);
        const Image sought = picture_of({random.between(1, 3), random.between(1, 3)}, 0);
        const int tolerance = random.between(3, 5), spare = random.between(0, 2);
        std::optional<Point> first;
        for (int y = picture.size.h - sought.size.h; y >= 0; --y)
            for (int x = picture.size.w - sought.size.w; x >= 0; --x)
                if (compare(cropped(picture, {x, y, sought.size.w, sought.size.h}), sought, tolerance)
                        .pixels <= spare)
                    first = {x, y};
        assert_true(find(picture, sought, tolerance, spare) == first);
    }
}

void a_new_png_never_replaces_another(void** /*state*/) {
    const test::ScratchFolder folder;
    const Image image = noise();
    assert_true(save_new_png(image, folder.file("a")) == folder.file("a.png"));
    assert_true(save_new_png(Image({1, 1}), folder.file("a")) == folder.file("a-2.png"));
    assert_true(load_png(folder.file("a.png")).pixels == image.pixels);
}

void a_full_disk_leaves_the_old_png_and_no_other(void** /*state*/) {
    const test::ScratchFolder folder;
    const Image image = noise();
    save_png(Image({1, 1}), folder.file("a.png"));
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string replacing = failure_of([&] { save_png(image, folder.file("a.png")); });
    const std::string adding = failure_of([&] { save_new_png(image, folder.file("a")); });
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(replacing.ends_with("a.png: File too large") && adding.ends_with("a-2.png: File too large"));
    assert_int_equal(load_png(folder.file("a.png")).size.w, 1);
    assert_int_equal(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

void a_truncated_png_is_refused(void** /*state*/) {
    const test::ScratchFolder folder;
    save_png(noise(), folder.file("a.png"));
    for (const int size : {2000, 40, 0}) {
        std::filesystem::resize_file(folder.file("a.png"), size);
        assert_true(failure_of([&] { load_png(folder.file("a.png")); }).starts_with("cannot read"));
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(commands_become_steps),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(a_script_reads_the_same_however_it_is_typed),
        cmocka_unit_test(a_recording_plays_back_the_same_events),
        cmocka_unit_test(comparison_counts_pixels_past_the_tolerance),
        cmocka_unit_test(the_search_agrees_with_comparing_at_every_place),
        cmocka_unit_test(a_new_png_never_replaces_another),
        cmocka_unit_test(a_full_disk_leaves_the_old_png_and_no_other),
        cmocka_unit_test(a_truncated_png_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
