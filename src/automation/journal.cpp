#include "automation/journal.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "clock/time_base.h"
#include "support/log.h"
#include "support/privilege.h"
#include "support/text.h"

namespace hybrid::script {
namespace {

constexpr const char* kRunVariable = "SDL_HYBRID_RUN";

std::string journal_in(const std::string& folder) { return folder + "/journal"; }

}  // namespace

RunOptions RunOptions::from_environment() {
    RunOptions options;
    std::istringstream fields(privileged() ? "" : environment_text(kRunVariable));
    fields.imbue(std::locale::classic());
    fields >> options.start_ms >> options.update >> options.film >> options.explore >> std::ws;
    std::getline(fields, options.folder, '\0');
    return options;
}

void RunOptions::export_to_environment() const {
    const std::string fields =
        format("%lld %d %d %d %s", static_cast<long long>(start_ms), update, film, explore, folder.c_str());
    setenv(kRunVariable, fields.c_str(), 1);
}

std::int64_t steady_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

// An entry is "<kind> <line> <ms> <text>", and ends with the one byte that no path holds.
void note(Note kind, int line, std::string_view text) try {
    static const int file = [] {
        const std::string folder = RunOptions::from_environment().folder;
        return folder.empty()
                   ? -1
                   : open(journal_in(folder).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    }();
    if (file < 0) return;
    const long long ms = clock::time_has_started() ? clock::game_time() / std::chrono::milliseconds(1) : 0;
    const std::string entry = format("%c %d %lld ", static_cast<char>(kind), line, ms).append(text) + '\0';
    if (write(file, entry.data(), entry.size()) < 0) log::warn("cannot write the run's journal");
} catch (const std::exception& error) {
    log::warn("%s", error.what());
}

Journal::Journal(const std::string& folder) {
    std::ifstream file(journal_in(folder), std::ios::binary);
    Entry entry{Note::started, 0, 0, {}};
    for (char kind = 0; file >> kind >> entry.line >> entry.game_ms && file.ignore() &&
                        std::getline(file, entry.text, '\0') && !file.eof();) {
        entry.kind = static_cast<Note>(kind);
        entries_.push_back(entry);
    }
}

const Entry* Journal::last(Note kind) const {
    const auto found = std::find_if(entries_.rbegin(), entries_.rend(),
                                    [&](const Entry& entry) { return entry.kind == kind; });
    return found == entries_.rend() ? nullptr : &*found;
}

int Journal::last_number(Note kind) const {
    const Entry* entry = last(kind);
    return entry ? std::atoi(entry->text.c_str()) : 0;
}

}  // namespace hybrid::script
