// Writing settings into the user's profile.
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <map>

#include "menu/player.h"
#include "settings/choices.h"
#include "settings/profile.h"
#include "settings/profile_writer.h"
#include "support/file.h"
#include "support/text.h"

namespace test {
namespace {

using namespace hybrid;
namespace fs = std::filesystem;

bool setgid_process = false;

std::vector<ProfileEntry> one(const char* name, const std::string& value) {
    return {{find_setting(name), value}};
}

std::string failure_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

// A line of a profile, as the generator knows it and without help from the parser.
struct Line {
    std::string before;  // All of it, unless it is a setting.
    std::string value{};
    std::string after{};
    std::string section{};
    std::string setting{};
};

constexpr std::array kNames{"max-fps", "gamepad", "touch-controls"};
constexpr std::array kSections{"global", "heroes", "my game"};

std::vector<Line> random_profile(Random& random) {
    const auto blank = [&] {
        return std::string(random.pick(std::array{"", "", " ", "\t ", "\u00a0", "\u200b", "\u3000"}));
    };
    const auto comment = [&] {
        return random.pick(std::array{"", "", " # a = b", "\t; [x]", "\u00a0#\u201c"}) + blank();
    };
    std::vector<Line> lines;
    std::string section = "global";
    for (int count = random.between(0, 12); count > 0; --count) {
        Line line;
        switch (random.between(0, 6)) {
            case 0:
                line = {blank() + random.pick(std::array{"", "# max-fps = 1", ";[heroes]", "nonsense",
                                                         "colour = red"})};
                break;
            case 1: {
                const auto [spelling, name] = random.pick(
                    std::to_array<std::pair<const char*, const char*>>({{"[global]", "global"},
                                                                        {"[]", "global"},
                                                                        {"[ Heroes ]", "heroes"},
                                                                        {"[/usr/games/heroes]", "heroes"},
                                                                        {"[\"My Game\"]", "my game"},
                                                                        {"[other]", "other"},
                                                                        {"[broken", ""}}));
                section = name;
                line = {blank() + spelling + comment()};
                break;
            }
            default: {
                const auto [spelling, name] = random.pick(std::to_array<std::pair<const char*, const char*>>(
                    {{"max-fps", "max-fps"},
                     {"MAX_FPS", "max-fps"},
                     {"SDL_HYBRID_MAX_FPS", "max-fps"},
                     {"Max Fps", "max-fps"},
                     {"gamepad", "gamepad"},
                     {"Touch_Controls", "touch-controls"}}));
                line = {blank() + spelling + blank() + random.pick(std::array{"=", ":"}) + blank(),
                        random.pick(std::array{"30", "'40'", "\"5\"", "\u201c6\u201d", "7\u200b0"}),
                        comment(), section, name};
            }
        }
        lines.push_back(line);
    }
    return lines;
}

void saving_changes_only_the_lines_that_it_should(void**) {
    Random random;
    for (int round = 0; round < 3000; ++round) {
        std::vector<Line> lines = random_profile(random);
        const std::string ending = random.pick(std::array{"\n", "\r\n", "\r"});
        const std::string start = random.one_in(3) ? "\ufeff" : "";
        const bool last_is_ended = !random.one_in(3);
        const auto text = [&] {
            std::string bytes = start;
            for (const Line& line : lines)
                bytes += line.before + line.value + line.after +
                         (&line != &lines.back() || last_is_ended ? ending : "");
            return bytes;
        };
        const std::string name = random.pick(kNames);
        const std::string section = random.pick(kSections);
        const auto wanted = name == "max-fps"
                                ? std::pair{"99", "99"}
                                : random.pick(std::to_array<std::pair<const char*, const char*>>(
                                      {{"a=z, b=x", "a=z, b=x"}, {"a = ;", "\"a = ;\""}, {"", "\"\""}}));
        const char* value = wanted.first;
        const char* spelling = wanted.second;
        const std::string before = text();
        const std::string after = with_entries(before, "p", section, one(name.c_str(), value));

        const auto old = std::find_if(lines.rbegin(), lines.rend(), [&](const Line& line) {
            return line.section == section && line.setting == name;
        });
        if (old != lines.rend()) {
            old->value = spelling;
            assert_gives(after, text().c_str());
        } else {
            // One run of bytes is inserted, with the line, a heading if need be, and line ends.
            const std::size_t same =
                std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first - before.rbegin();
            assert_true(after.starts_with(before.substr(0, before.size() - same)) &&
                        after.starts_with(start));
            std::vector<std::string> kept = lines_of(after, "p");
            std::vector<std::string> had = lines_of(before, "p");
            for (auto* each : {&kept, &had})
                std::erase_if(*each, [&](const std::string& line) {
                    return line.empty() || line == name + " = " + spelling || line == "[" + section + "]";
                });
            assert_true(kept == had);
            assert_true(lines.empty() || (lines.size() == 1 && !last_is_ended) ||
                        after.contains(spelling + ending));
        }

        // Every program reads what it did, but for that one setting.
        for (const char* program : {"heroes", "my game", "other", "unnamed"}) {
            Choices then, now;
            add_profile(then, before, "p", {program});
            add_profile(now, after, "p", {program});
            for (const char* each : kNames) {
                const Setting& setting = *find_setting(each);
                const bool has_own = std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
                    return line.section == program && line.setting == name;
                });
                const bool applies =
                    each == name && (section == program || (section == "global" && !has_own));
                assert_gives(now.of(setting).value, applies ? value : then.of(setting).value.c_str());
            }
        }
    }
}

void new_lines_go_where_a_user_would_put_them(void**) {
    const auto saved = [](const char* text, const char* section) {
        return with_entries(text, "p", section, one("scale", "integer"));
    };
    assert_gives(saved("", "a"), "[a]\nscale = integer\n");
    assert_gives(saved("[a]\nlog = info\n\n# On b\n[b]", "a"),
                 "[a]\nlog = info\nscale = integer\n\n# On b\n[b]");
    assert_gives(saved("# Mine\n\n# On b\n[b]\n", "global"), "# Mine\n\nscale = integer\n# On b\n[b]\n");
    assert_gives(saved("scale = # later\r\n", "global"), "scale = integer # later\r\n");
}

void games_that_save_at_once_lose_nothing(void**) {
    const ScratchFolder folder;
    const std::string path = folder.file("new/config.ini");
    constexpr int kGames = 4, kSaves = 10;
    for (int game = 0; game < kGames; ++game) {
        if (fork() != 0) continue;
        const std::string failure = failure_of([&] {
            for (int save = 0; save < kSaves; ++save)
                save_to_profile(path, format("game%d-%d", game, save), one("max-fps", "50"));
        });
        _exit(!failure.empty());
    }
    for (int status = 0; wait(&status) > 0;) assert_int_equal(status, 0);
    const std::string text = read_file(path, kLargestProfile);
    assert_int_equal(std::count(text.begin(), text.end(), '='), kGames * kSaves);
    assert_int_equal(std::distance(fs::directory_iterator(folder.file("new")), {}), 1);
}

void a_link_and_the_permissions_stay(void**) {
    const ScratchFolder folder;
    replace_file(folder.file("real.ini"), "");
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.file("real.ini"), own);
    fs::create_symlink("real.ini", folder.file("config.ini"));
    save_to_profile(folder.file("config.ini"), "global", one("scale", "fit"));
    assert_gives(read_file(folder.file("real.ini"), 99), "scale = fit\n");
    assert_true(fs::is_symlink(folder.file("config.ini")) &&
                fs::status(folder.file("real.ini")).permissions() == own);
}

void a_failure_names_its_cause_and_loses_nothing(void**) {
    const ScratchFolder folder;
    const std::string path = folder.file("config.ini");
    const auto fails = [&](const std::string& where, const std::string& value, const char* cause) {
        return failure_of([&] { save_to_profile(where, "global", one("cdrom", value)); }).find(cause) !=
               std::string::npos;
    };
    setgid_process = true;
    const bool refused = fails(path, "/a", "setgid");
    setgid_process = false;
    assert_true(refused && fs::is_empty(folder.path()));

    const std::string utf16("\xff\xfe[\0", 4);
    replace_file(path, utf16);
    assert_true(fails(path, "/a", "UTF-16"));
    assert_true(read_file(path, 99) == utf16);
    replace_file(path, "log = info\n");
    assert_true(fails(path, "/a\n[b]", "cannot write"));
    assert_true(fails(path + "/inside", "/a", "Not a directory"));
    assert_gives(read_file(path, 99), "log = info\n");
}

}  // namespace

int run_saving_tests() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(saving_changes_only_the_lines_that_it_should),
        cmocka_unit_test(new_lines_go_where_a_user_would_put_them),
        cmocka_unit_test(games_that_save_at_once_lose_nothing),
        cmocka_unit_test(a_link_and_the_permissions_stay),
        cmocka_unit_test(a_failure_names_its_cause_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

}  // namespace test

extern "C" unsigned long __real_getauxval(unsigned long type);
extern "C" unsigned long __wrap_getauxval(unsigned long type) {
    return type == AT_SECURE ? test::setgid_process : __real_getauxval(type);
}
