#include <cmath>
#include <filesystem>

#include "host/backend.h"
#include "menu/pages.h"
#include "menu/setting_rows.h"
#include "settings/choices.h"
#include "support/file.h"
#include "support/text.h"
#include "video/passes/filters.h"

namespace hybrid::menu {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntries = 2000;

// Empty if there is none, as in a setgid process.
std::string presets_folder() {
    if (std::string named = settings().presets_folder; !named.empty()) return named;
    const std::string profile = profile_path();
    return profile.empty() ? "" : path_beside(profile, "presets");
}

struct Entry {
    bool is_file;
    std::string sort_name;
    fs::path path;
};

// Folders first, then what the filter setting takes.
std::vector<Entry> entries_in(const fs::path& folder) {
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder, error);
         !error && each != fs::end(each) && entries.size() < kMostEntries; each.increment(error)) {
        const std::string name = each->path().filename();
        std::error_code ignored;
        const bool is_folder = each->is_directory(ignored);
        if (!name.starts_with('.') && (is_folder || find_setting("filter")->means_path(name)))
            entries.push_back({!is_folder, lower_case(name), fs::absolute(each->path(), ignored)});
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.is_file, a.sort_name) < std::tie(b.is_file, b.sort_name);
    });
    return entries;
}

Page folder_page(Menu& menu, const std::string& title, const fs::path& folder) {
    return {
        title, [&menu, folder, entries = entries_in(folder)] {
            const fs::path in_use = current_choices().of(*find_setting("filter")).value;
            std::vector<Item> rows;
            for (const Entry& entry : entries) {
                const std::string name = entry.path.filename();
                if (entry.is_file) {
                    const auto mark =
                        entry.path == in_use ? overlay::Cell::Mark::chosen : overlay::Cell::Mark::none;
                    rows.push_back({{entry.path.stem(), "", mark},
                                    "Use " + name + " as the filter.",
                                    [path = entry.path] { change_setting("filter", path.string()); }});
                } else {
                    rows.push_back(menu.link(name, "", "", [name, path = entry.path](Menu& into) {
                        return folder_page(into, name, path);
                    }));
                }
            }
            if (rows.empty())
                rows.push_back(button("No presets here", "Put libretro's GLSL presets in " + folder.string(),
                                      [&menu] { menu.pop(); }));
            return list_of(std::move(rows));
        }};
}

// To five places, and with a point whatever locale the game has set.
std::string text_of(double number) {
    constexpr long long kScale = 100000;
    const long long scaled = std::llround(std::abs(number) * kScale);
    std::string text =
        format("%s%lld.%05lld", number < 0 && scaled > 0 ? "-" : "", scaled / kScale, scaled % kScale);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

// One setting has the parameters of all filters.
void set_parameters(const ParameterValues& values) {
    std::string text;
    for (const auto& [name, value] : values) text += (text.empty() ? "" : " ") + name + "=" + text_of(value);
    change_setting("parameters", text);
}

Item parameter_row(const passes::Parameter& parameter, const ParameterValues& values) {
    const auto chosen = values.find(parameter.name);
    const float value = chosen == values.end() ? parameter.value : chosen->second;
    const std::string label(trimmed(parameter.label));
    return stepper(label, text_of(value),
                   label + ": " + text_of(parameter.least) + " to " + text_of(parameter.most) + ".",
                   [parameter, value](int way) {
                       ParameterValues next = settings().parameters;
                       next[parameter.name] =
                           std::max(std::min(value + way * parameter.step, parameter.most), parameter.least);
                       set_parameters(next);
                   });
}

Page parameters_page(Menu& menu) {
    const Settings now = settings();
    return {"Parameters", [&menu, parameters = passes::parameters_of(now.filter, now.shader_path)] {
                if (parameters.empty())
                    return list_of({button("This filter has none", "Try smooth, crt, lcd or a preset.",
                                           [&menu] { menu.pop(); })});
                const ParameterValues values = settings().parameters;
                std::vector<Item> rows;
                rows.reserve(parameters.size() + 1);
                for (const passes::Parameter& parameter : parameters)
                    rows.push_back(parameter_row(parameter, values));
                rows.push_back(button("Restore the defaults", "", [parameters] {
                    ParameterValues others = settings().parameters;
                    for (const passes::Parameter& parameter : parameters) others.erase(parameter.name);
                    set_parameters(others);
                }));
                return list_of(std::move(rows));
            }};
}

}  // namespace

Page picture_page(Menu& menu) {
    return {
        "Picture", [&menu] {
            const Screen& screen = menu.host().screen();
            std::vector<Item> rows{setting_row("filter", screen)};
            if (const std::string folder = presets_folder(); screen.runs_shaders() && !folder.empty())
                rows.push_back(
                    menu.link("Presets", "", "Use a libretro shader preset as the filter.",
                              [folder](Menu& into) { return folder_page(into, "Presets", folder); }));
            rows.push_back(menu.link("Parameters", "", "Tune the filter or the preset.", parameters_page));
            for (const char* name : {"scale", "aspect", "rotate"}) rows.push_back(setting_row(name, screen));
            if (!current_backend().fills_display) rows.push_back(setting_row("window", screen));
            return list_of(std::move(rows));
        }};
}

}  // namespace hybrid::menu
