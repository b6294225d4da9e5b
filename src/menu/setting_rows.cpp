#include "menu/setting_rows.h"

#include <array>

#include "settings/choices.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid::menu {
namespace {

using Values = std::vector<std::string>;

// For a setting that takes numbers: those worth offering beside the table's words, and their unit.
struct Numbers {
    std::string_view setting;
    std::string_view values;
    const char* unit;
};

constexpr auto kNumbers = std::to_array<Numbers>({
    {"aspect", "4:3 5:4 3:2 16:10 16:9", ""},
    {"rotate", "", "\u00b0"},
    {"window", "1 2 3 4", "x"},
    {"max-fps", "15 20 25 30 35 40 50 60 70 120", " fps"},
    {"speed", "10 25 33 50 67 75 90 100 125 150 200 300 400 800", "%"},
    {"touch-size", "50 60 70 80 90 100 110 120 135 150 175 200", "%"},
    {"touch-opacity", "10 20 30 40 50 60 70 80 90 100", "%"},
});

Numbers numbers_for(const Setting& setting) {
    for (const Numbers& numbers : kNumbers)
        if (numbers.setting == setting.name) return numbers;
    return {"", "", ""};
}

std::optional<int> number_of(const std::string& value) { return number_in(value, 0, 100000); }

std::string as_listed(const Setting& setting, const std::string& value) {
    return setting.means_path(value) ? value : lower_case(value);
}

// The user's own value, such as a shader's file, has a place among them too.
Values values_of(const Setting& setting, const std::string& present, const Screen& screen) {
    Values values = setting.words();
    for (std::string_view rest = numbers_for(setting).values; !rest.empty();)
        values.emplace_back(take_word(rest));
    for (const std::string& own : {as_listed(setting, configured_choices().of(setting).value), present}) {
        if (std::count(values.begin(), values.end(), own) > 0) continue;
        const auto larger = [&](const std::string& value) {
            return number_of(own) && number_of(value) > number_of(own);
        };
        values.insert(std::find_if(values.begin(), values.end(), larger), own);
    }
    std::erase_if(values, [&](const std::string& value) {
        Settings trial;
        setting.parse(value, trial);
        return value != present && trial.filter == Filter::custom && !screen.runs_shaders();
    });
    return values;
}

std::string label_of(const Setting& setting) {
    std::string label = setting.name;
    std::replace(label.begin(), label.end(), '-', ' ');
    label[0] += 'A' - 'a';
    return label;
}

std::string value_of(const Setting& setting) {
    const std::string value = as_listed(setting, current_choices().of(setting).value);
    if (setting.means_path(value)) return value.substr(0, value.rfind('.')).substr(value.rfind('/') + 1);
    return number_of(value) ? value + numbers_for(setting).unit : value;
}

// The rest of the help is about how the value is written.
std::string first_clause(std::string_view help) {
    return std::string(help.substr(0, std::min({help.find(". "), help.find("; "), help.size() - 1}))) + ".";
}

}  // namespace

void step_setting(const char* name, int way, const Screen& screen) {
    const Setting& setting = *find_setting(name);
    const std::string present = as_listed(setting, current_choices().of(setting).value);
    const Values values = values_of(setting, present, screen);
    const auto count = std::ssize(values);
    const auto next = std::find(values.begin(), values.end(), present) - values.begin() + way;
    // An amount stops at its ends, and a list of choices goes round.
    const bool is_amount = setting.words().empty();
    change_setting(
        name, values[is_amount ? std::clamp<std::ptrdiff_t>(next, 0, count - 1) : (next + count) % count]);
}

std::string describe_setting(const char* name) {
    const Setting& setting = *find_setting(name);
    return label_of(setting) + ": " + value_of(setting);
}

Item setting_row(const char* name, const Screen& screen) {
    const Setting& setting = *find_setting(name);
    return stepper(label_of(setting), value_of(setting), first_clause(setting.help),
                   [name, &screen](int way) { step_setting(name, way, screen); });
}

}  // namespace hybrid::menu
