#include "menu/pages.h"
#include "settings/choices.h"
#include "settings/profile.h"
#include "settings/profile_writer.h"
#include "support/notice.h"

namespace hybrid::menu {
namespace {

std::vector<ProfileEntry> changes() {
    const Choices choices = current_choices();
    std::vector<ProfileEntry> found;
    for (const Setting& setting : setting_table())
        if (const Choices::Choice choice = choices.of(setting); choice.origin == kChangedInGame)
            found.push_back({&setting, choice.value});
    return found;
}

void save(const std::string& section, const std::string& scope) {
    const std::vector<ProfileEntry> entries = changes();
    if (entries.empty()) return notify("Nothing has been changed");
    save_to_profile(profile_path(), section, entries);
    log::info("Saved the settings in %s", profile_path().c_str());
    reload_settings();
    std::string message = "Saved for " + scope;
    for (const auto& [setting, value] : entries)
        if (const Choices::Choice next_time = configured_choices().of(*setting); next_time.value != value)
            message += ", but " + next_time.origin + " overrides " + setting->name;
    notify(message);
}

}  // namespace

Page save_page(Menu& /*menu*/) {
    return {"Save settings", [] {
                std::string changed;
                for (const ProfileEntry& entry : changes())
                    changed += (changed.empty() ? "Changed: " : ", ") + std::string(entry.setting->name);
                if (changed.empty()) changed = "Nothing has been changed";
                changed += ".";
                const std::string game = running_games_section();
                return list_of({
                    {{"For this game", game}, changed, [game] { save(game, game); }},
                    button("For all games", changed, [] { save(kGlobalSection, "all games"); }),
                    button("Undo changes", "Go back to the settings that are saved.", undo_setting_changes),
                });
            }};
}

}  // namespace hybrid::menu
