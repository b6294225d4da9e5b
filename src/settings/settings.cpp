#include "settings/settings.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>

#include "settings/choices.h"
#include "settings/profile.h"
#include "support/error.h"
#include "support/lasting.h"
#include "support/text.h"

namespace hybrid {
namespace {

struct State {
    std::mutex mutex;
    Choices configured;
    std::map<const Setting*, std::string> changes;
    std::optional<Settings> current;
    std::set<std::string> warnings_given;
};

constinit std::atomic<unsigned> revision = 0;

State& state() {
    static Lasting<State> instance;
    return instance.object;
}

// In rising order of priority.
std::vector<std::string> program_names() {
    std::array<char, PATH_MAX> binary{};
    std::vector<std::string> names;
    if (readlink("/proc/self/exe", binary.data(), binary.size() - 1) > 0) names.emplace_back(binary.data());
#ifdef __BIONIC__
    names.emplace_back(getprogname());
#else
    names.emplace_back(program_invocation_short_name);
#endif
    if (const char* launched = std::getenv(kProgramVariable)) names.emplace_back(launched);
    return names;
}

Choices with_changes(const State& from) {
    Choices choices = from.configured;
    for (const auto& [setting, value] : from.changes) choices.add(*setting, value, kChangedInGame);
    return choices;
}

void publish(State& into) {
    Settings fresh = with_changes(into).settings();
    log::set_level(fresh.log);
    if (into.current == fresh) return;
    into.current = std::move(fresh);
    ++revision;
}

void reload(State& into) {
    into.configured = gather_choices(program_names());
    for (const std::string& mistake : into.configured.mistakes())
        if (into.warnings_given.insert(mistake).second) log::warn("%s", mistake.c_str());
    publish(into);
}

template <typename Action>
auto with_loaded(Action action) {
    State& shared = state();
    const std::lock_guard lock(shared.mutex);
    if (!shared.current) reload(shared);
    return action(shared);
}

}  // namespace

Settings settings() {
    return with_loaded([](const State& shared) { return *shared.current; });
}

unsigned settings_revision() { return revision; }

void reload_settings() {
    const std::lock_guard lock(state().mutex);
    reload(state());
}

void change_setting(std::string_view name, std::string_view value) {
    const Setting* setting = find_setting(name);
    if (!setting) throw Error(format("there is no setting \"%.80s\"", std::string(name).c_str()));
    Choices trial;
    trial.add(*setting, value, kChangedInGame);
    if (!trial.mistakes().empty()) throw Error(trial.mistakes().front());
    with_loaded([&](State& shared) {
        shared.changes[setting] = trial.of(*setting).value;
        publish(shared);
    });
    log::debug("setting: %s = %s", setting->name, trial.of(*setting).value.c_str());
}

void undo_setting_changes() {
    with_loaded([](State& shared) {
        shared.changes.clear();
        publish(shared);
    });
}

std::string running_games_section() { return section_for(program_names().back()); }

Choices current_choices() { return with_loaded(with_changes); }

Choices configured_choices() {
    return with_loaded([](const State& shared) { return shared.configured; });
}

}  // namespace hybrid
