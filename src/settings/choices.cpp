#include "settings/choices.h"

#include <unistd.h>

#include <algorithm>

#include "settings/known_games.h"
#include "settings/profile.h"
#include "support/error.h"
#include "support/file.h"
#include "support/lasting.h"
#include "support/privilege.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid {
namespace {

std::string full_path(const std::string& path, const std::string& file) {
    if (path.starts_with("~/")) return environment_text("HOME") + path.substr(1);
    return absolute_path(path_beside(file, path));
}

std::string setting_names() {
    std::string names;
    for (const Setting& setting : setting_table())
        names += (names.empty() ? "" : ", ") + std::string(setting.name);
    return names;
}

std::vector<std::string> sections_for(const std::vector<std::string>& programs) {
    std::vector<std::string> sections{kGlobalSection};
    for (const std::string& program : programs)
        if (std::count(sections.begin(), sections.end(), section_for(program)) == 0)
            sections.push_back(section_for(program));
    return sections;
}

void add_known_games(Choices& choices, const std::vector<std::string>& programs) {
    static const Lasting<std::vector<ProfileLine>> rows(parse_profile(known_games(), "known games"));
    for (const std::string& section : sections_for(programs))
        for (const ProfileLine& row : rows.object)
            if (row.kind == ProfileLine::Kind::setting && row.section == section)
                choices.add(*find_setting(row.name), row.value, std::string(kKnownGame) + row.comment);
}

}  // namespace

void Choices::add(const Setting& setting, std::string_view value, const std::string& origin,
                  const std::string& file) {
    std::string text(unquoted(trimmed(value)));
    if (text.empty()) text = setting.default_value;
    if (!text.empty() && setting.means_path(text)) {
        if (privileged())
            return add_mistake(origin + ": a setuid or setgid program takes no path from its user");
        text = full_path(text, file);
    }
    if (Settings trial; !setting.parse(text, trial))
        return add_mistake(format("%s: \"%.80s\" is no value for %s; the choices are %s", origin.c_str(),
                                  text.c_str(), setting.name, setting.choices));
    chosen_[&setting] = {text, origin};
}

bool Choices::has(const Setting& setting) const {
    return chosen_.contains(&setting) && !of(setting).origin.starts_with(kKnownGame);
}

Choices::Choice Choices::of(const Setting& setting) const {
    const auto found = chosen_.find(&setting);
    return found == chosen_.end() ? Choice{setting.default_value, "default"} : found->second;
}

Settings Choices::settings() const {
    Settings result;
    for (const Setting& setting : setting_table()) setting.parse(of(setting).value, result);
    return result;
}

std::string profile_path() {
    if (privileged()) return "";
    if (std::string named = environment_text(kProfileVariable); !named.empty()) return named;
    const std::string within = "/sdl-hybrid/config.ini";
    if (const std::string folder = environment_text("XDG_CONFIG_HOME"); !folder.empty())
        return folder + within;
    const std::string home = environment_text("HOME");
    return home.empty() ? "" : home + "/.config" + within;
}

void add_profile(Choices& choices, std::string_view text, const std::string& path,
                 const std::vector<std::string>& programs) {
    const std::vector<ProfileLine> lines = parse_profile(text, path);
    for (const std::string& section : sections_for(programs)) {
        int number = 0;
        const auto origin = [&] { return format("%s:%d", path.c_str(), number); };
        for (const ProfileLine& line : lines) {
            ++number;
            if (line.kind == ProfileLine::Kind::malformed && section == kGlobalSection)
                choices.add_mistake(origin() + ": expected [program] or name = value");
            if (line.kind != ProfileLine::Kind::setting || line.section != section) continue;
            if (const Setting* setting = find_setting(line.name))
                choices.add(*setting, line.value, origin(), path);
            else
                choices.add_mistake(format("%s: there is no setting \"%.80s\"; the choices are %s",
                                           origin().c_str(), line.name.c_str(), setting_names().c_str()));
        }
    }
}

Choices gather_choices(const std::vector<std::string>& programs) {
    Choices choices;
    add_known_games(choices, programs);
    const std::string path = profile_path();
    try {
        if (access(path.c_str(), F_OK) == 0)
            add_profile(choices, read_file(path, kLargestProfile), path, programs);
    } catch (const Error& error) {
        choices.add_mistake(error.what());
    }
    for (const Setting& setting : setting_table()) {
        const std::string name = setting.variable();
        if (const std::string value = environment_text(name.c_str()); !value.empty())
            choices.add(setting, value, name);
    }
    return choices;
}

}  // namespace hybrid
