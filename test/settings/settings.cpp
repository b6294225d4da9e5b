#include "settings/settings.h"

#include <sys/auxv.h>

#include <cstdlib>

#include "settings/choices.h"
#include "settings/known_games.h"
#include "settings/profile.h"
#include "support/error.h"
#include "support/file.h"
#include "support/test.h"
#include "support/text.h"

namespace {

using namespace hybrid;

bool setgid_process = false;
std::vector<std::string> warnings;

Choices profile(const std::string& text, const std::vector<std::string>& programs = {"/usr/games/heroes"}) {
    Choices choices;
    add_profile(choices, text, "/etc/config.ini", programs);
    return choices;
}

Settings clean_profile(const std::string& text) {
    const Choices choices = profile(text);
    if (!choices.mistakes().empty()) fail_msg("%s in %s", choices.mistakes()[0].c_str(), text.c_str());
    return choices.settings();
}

int reset(void** /*state*/) {
    for (const Setting& setting : setting_table()) unsetenv(setting.variable().c_str());
    unsetenv(kProfileVariable);
    setgid_process = false;
    warnings.clear();
    log::set_sink([](log::Level, const char* message) { warnings.emplace_back(message); });
    return 0;
}

void the_tables_defaults_are_the_structs(void** /*state*/) {
    for (const Setting& setting : setting_table()) {
        Settings parsed;
        assert_true(setting.parse(setting.default_value, parsed));
        assert_true(parsed == Settings{});
    }
}

void each_variable_reaches_its_field(void** /*state*/) {
    for (const Setting& setting : setting_table()) {
        std::vector<std::string> values = setting.words();
        const std::string_view choices = setting.choices;
        if (choices.contains('W')) values.emplace_back(" 800X600 ");
        if (choices.starts_with("NAME="))
            values = {"A=1"};
        else if (const std::size_t range = choices.find(".."); range != choices.npos)
            values.push_back(std::to_string(std::stoi(std::string(choices.substr(range + 2))) - 1));
        if (values.empty()) values.emplace_back("/some text");
        // Each value is accepted, and they do not all mean the default.
        bool has_effect = false;
        for (const std::string& value : values) {
            setenv(setting.variable().c_str(), value.c_str(), 1);
            reload_settings();
            has_effect |= settings() != Settings{};
        }
        unsetenv(setting.variable().c_str());
        if (!has_effect || !warnings.empty()) fail_msg("%s", setting.name);
    }
}

// The sample uses every setting and spelling of format 1.
void a_profile_of_format_1_opens_whole(void** /*state*/) {
    const Settings read = clean_profile(read_file(test::source_file("test/settings/format1.ini"), 1 << 20));
    assert_true(read.scale == Scale::integer && read.aspect == (Size{4, 3}));
    assert_true(read.filter == Filter::custom && read.shader_path == "/etc/shaders/Crt.GLSL");
    assert_true((read.window == WindowSetting{WindowSetting::Kind::exact, 1, {800, 600}}));
    assert_true(read.depth == 15 && read.texture == TextureSetting::rgb565);
    assert_true(read.prescale == Prescale::power_of_two && !read.vsync && read.max_fps == 35);
    assert_true(read.max_mode == (Size{640, 480}) && read.backend == "x11" && read.log == log::Level::info);
    assert_true(read.cdrom_folder == "/etc/CD #2" && !read.hotkeys && read.screenshot_folder == "/shots");
    assert_true(read.gamepad_map == "a=x, b=y" && read.touch == TouchMode::trackpad);
    assert_true(read.touch_controls == "pad, fire=ctrl" && read.script_path == "/play");
    assert_true(read.record_path == "/log" && read.virtual_clock && read.timeout_s == 0);
}

void a_section_may_have_a_name_of_any_length(void** /*state*/) {
    for (const std::size_t length : {49, 50, 64, 255}) {
        const std::string name(length, 'g');
        const std::string text = format("[%s]\ndepth = 8\n[%sx]\ndepth = 15", name.c_str(), name.c_str());
        assert_true(profile(text, {"/games/" + name}).settings().depth == 8);
    }
}

void every_known_games_row_is_sound_and_has_a_reason(void** /*state*/) {
    for (const ProfileLine& row : parse_profile(known_games(), "")) {
        assert_true(row.kind != ProfileLine::Kind::malformed);
        if (row.kind != ProfileLine::Kind::setting) continue;
        assert_non_null(find_setting(row.name));
        assert_false(row.comment.empty() || row.section == kGlobalSection);
        const Choices choices = gather_choices({"/opt/" + row.section});
        assert_true(choices.mistakes().empty());
        assert_true(choices.of(*find_setting(row.name)).origin.ends_with(row.comment));
    }
}

void the_user_overrides_a_known_games_row(void** /*state*/) {
    assert_int_equal(gather_choices({"ut-bin"}).settings().max_fps, 120);
    Choices choices = gather_choices({"ut-bin"});
    add_profile(choices, "max-fps = off", "/etc/config.ini", {"ut-bin"});
    assert_int_equal(choices.settings().max_fps, 0);
    setenv("SDL_HYBRID_QUIRKS", "None", 1);
    assert_true(gather_choices({"gltron"}).settings().quirks == Quirks{});
}

void a_change_in_the_game_beats_all_and_outlasts_a_reload(void** /*state*/) {
    setenv("SDL_HYBRID_SCALE", "stretch", 1);
    reload_settings();
    const unsigned revision = settings_revision();
    change_setting("scale", "integer");
    reload_settings();
    assert_true(settings().scale == Scale::integer && settings_revision() == revision + 1);
    bool refused = false;
    try {
        change_setting("scale", "big");
    } catch (const Error&) {
        refused = true;
    }
    assert_true(refused && settings().scale == Scale::integer);
    undo_setting_changes();
    assert_true(settings().scale == Scale::stretch);
}

void a_bad_value_changes_nothing(void** /*state*/) {
    for (const char* line :
         {"scale=big", "aspect=4:0", "aspect=1.33", "window=0", "window=99999x1", "window=x", "depth=77",
          "max-fps=-1", "max-fps=99999999999", "backend=../x", "filter=a.png"}) {
        const Choices choices = profile(line);
        assert_int_equal(choices.mistakes().size(), 1);
        assert_true(choices.settings() == Settings{});
    }
}

void a_bad_variable_warns_once_with_the_choices(void** /*state*/) {
    setenv("SDL_HYBRID_SCALE", "big", 1);
    reload_settings();
    reload_settings();
    assert_int_equal(warnings.size(), 1);
    assert_string_equal(
        warnings[0].c_str(),
        "SDL_HYBRID_SCALE: \"big\" is no value for scale; the choices are fit, integer, stretch");
}

void a_programs_section_beats_the_global_one_wherever_it_stands(void** /*state*/) {
    const Settings parsed =
        clean_profile("[heroes]\ndepth=8\n[other]\nvsync=off\n[global]\ndepth=32\nmax-fps=5");
    assert_true(parsed.depth == 8 && parsed.vsync && parsed.max_fps == 5);
}

void mistakes_name_their_line_and_spare_the_rest(void** /*state*/) {
    const Choices choices = profile("\nscale integer\nscael = fit\ndepth = 8\n[other\ndepth = 32\n");
    assert_int_equal(choices.mistakes().size(), 3);
    assert_true(choices.mistakes()[0].starts_with("/etc/config.ini:2: expected"));
    assert_true(choices.mistakes()[1].starts_with("/etc/config.ini:3: there is no setting \"scael\""));
    assert_true(choices.mistakes()[2].starts_with("/etc/config.ini:5: expected"));
    assert_true(choices.settings().depth == 8);
}

void values_may_be_long_quoted_or_paths_beside_the_profile(void** /*state*/) {
    const std::string mapping(1000, 'x');
    assert_true(clean_profile("gamepad = " + mapping).gamepad_map == mapping);
    assert_string_equal(clean_profile("cdrom = \"CD #2\" # Two").cdrom_folder.c_str(), "/etc/CD #2");
    setenv("HOME", "/home/me", 1);
    assert_string_equal(clean_profile("filter: ~/A.glsl").shader_path.c_str(), "/home/me/A.glsl");
}

void a_profile_reads_the_same_however_it_is_typed(void** /*state*/) {
    const Settings wanted = clean_profile("max-fps=50\n[heroes]\naspect=4:3\nfilter=crt");
    test::Random random;
    for (int round = 0; round < 300; ++round) {
        const char* line_end = random.pick(std::array{"\n", "\r\n", "\r"});
        std::string text = random.one_in(2) ? "\ufeff" : "";
        for (const char letter :
             std::string_view("_max-fps_=_50_\n_[_heroes_]_\n_aspect_=_4_:_3_\n_filter_=_crt")) {
            if (letter == '_')
                text += random.pick(std::array{"", " ", "\t ", "\u00a0"});
            else if (letter == '\n')
                text.append(random.pick(std::array{"", " ; a=b", " # [c]"}))
                    .append(line_end)
                    .append(random.one_in(2) ? line_end : "");
            else
                text += random.one_in(2) ? static_cast<char>(std::toupper(letter)) : letter;
        }
        assert_true(clean_profile(text) == wanted);
    }
}

void an_unreadable_profile_gets_a_warning_with_the_cause(void** /*state*/) {
    setenv(kProfileVariable, "/", 1);
    assert_string_equal(gather_choices({}).mistakes().at(0).c_str(), "cannot read /: Is a directory");
    setenv(kProfileVariable, "/dev/zero", 1);
    assert_true(gather_choices({}).mistakes().at(0).ends_with("larger than the limit of 1024 KiB"));
}

void a_setgid_process_takes_no_path_and_reads_no_profile(void** /*state*/) {
    setgid_process = true;
    for (const char* name : {"FILTER", "CDROM", "SCREENSHOTS", "SCRIPT", "RECORD", "CONFIG"})
        setenv(format("SDL_HYBRID_%s", name).c_str(), "/tmp/x.glsl", 1);
    setenv("SDL_HYBRID_SCALE", "stretch", 1);
    reload_settings();
    Settings wanted;
    wanted.scale = Scale::stretch;
    assert_true(settings() == wanted);
    assert_true(profile_path().empty());
}

void the_manual_has_the_table(void** /*state*/) {
    std::string rows = "|---|---|---|---|\n";
    for (const Setting& setting : setting_table())
        rows += format("| `%s` | %s | %s | %s |\n", setting.name, setting.choices, setting.default_value,
                       setting.help);
    if (read_file(test::source_file("docs/settings.md"), 1 << 20).contains(rows + "\n")) return;
    std::fputs(rows.c_str(), stderr);
    fail_msg("docs/settings.md should have the rows above");
}

}  // namespace

extern "C" unsigned long __real_getauxval(unsigned long type);
extern "C" unsigned long __wrap_getauxval(unsigned long type) {
    return type == AT_SECURE ? setgid_process : __real_getauxval(type);
}

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_tables_defaults_are_the_structs, reset),
        cmocka_unit_test_setup(each_variable_reaches_its_field, reset),
        cmocka_unit_test_setup(a_profile_of_format_1_opens_whole, reset),
        cmocka_unit_test_setup(a_section_may_have_a_name_of_any_length, reset),
        cmocka_unit_test_setup(every_known_games_row_is_sound_and_has_a_reason, reset),
        cmocka_unit_test_setup(the_user_overrides_a_known_games_row, reset),
        cmocka_unit_test_setup(a_change_in_the_game_beats_all_and_outlasts_a_reload, reset),
        cmocka_unit_test_setup(a_bad_value_changes_nothing, reset),
        cmocka_unit_test_setup(a_bad_variable_warns_once_with_the_choices, reset),
        cmocka_unit_test_setup(a_programs_section_beats_the_global_one_wherever_it_stands, reset),
        cmocka_unit_test_setup(mistakes_name_their_line_and_spare_the_rest, reset),
        cmocka_unit_test_setup(values_may_be_long_quoted_or_paths_beside_the_profile, reset),
        cmocka_unit_test_setup(a_profile_reads_the_same_however_it_is_typed, reset),
        cmocka_unit_test_setup(an_unreadable_profile_gets_a_warning_with_the_cause, reset),
        cmocka_unit_test_setup(a_setgid_process_takes_no_path_and_reads_no_profile, reset),
        cmocka_unit_test_setup(the_manual_has_the_table, reset),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
