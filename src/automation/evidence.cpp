#include "automation/evidence.h"

#include <cstdio>
#include <cstring>
#include <filesystem>
#include <set>
#include <span>

#include "sound/wav.h"
#include "support/file.h"
#include "support/text.h"
#include "video/hybrid/screen.h"
#include "video/pixel/png.h"

namespace hybrid::script {
namespace {

// Snapshots take at most a twentieth of the run's time.
constexpr int kLeastSnapshotGapMs = 200;
constexpr int kGapPerSnapshotCost = 20;

// The gap doubles after each so many frames, so that a long run's report stays small.
constexpr int kFirstFilmGapMs = 200;
constexpr int kFilmFramesPerGap = 60;
constexpr int kWidestFilm = 400;

constexpr std::size_t kLargestSnapshot = (1uz << 28) + sizeof(Size);

template <typename Action>
void warn_on_failure(Action action) {
    try {
        action();
    } catch (const std::exception& error) {
        log::warn("%s", error.what());
    }
}

pixel::Image halved(const pixel::Image& picture) {
    pixel::Image half({picture.size.w / 2, picture.size.h / 2});
    const auto quarter = [&](int x, int y) { return picture.at(x, y) >> 2 & 0x3f3f3f3f; };
    for (int y = 0; y < 2 * half.size.h; y += 2)
        for (int x = 0; x < 2 * half.size.w; x += 2)
            half.at(x / 2, y / 2) =
                quarter(x, y) + quarter(x + 1, y) + quarter(x, y + 1) + quarter(x + 1, y + 1);
    return half;
}

}  // namespace

std::string evidence_path(const std::string& named_after, const char* ending) {
    return std::filesystem::path(named_after).replace_extension(ending);
}

void remove_evidence(const std::string& script_path, const std::vector<Step>& steps) {
    std::set<std::string> stale{evidence_path(script_path, kLastPicture),
                                evidence_path(script_path, kActualSound)};
    std::set<std::string> named;
    for (const Step& step : steps) {
        if (const auto* picture = std::get_if<Expect>(&step.action);
            picture && named.insert(picture->path).second)
            stale.insert(
                {evidence_path(picture->path, kActualPicture), evidence_path(picture->path, kDifference)});
        if (const auto* sound = std::get_if<ExpectSound>(&step.action);
            sound && !sound->path.empty() && named.insert(sound->path).second)
            stale.insert(evidence_path(sound->path, kActualSound));
    }
    for (const std::string& path : stale)
        if (!named.contains(path)) std::remove(path.c_str());
}

// A snapshot is its Size and then its pixels, as they lie in memory.
std::optional<pixel::Image> load_snapshot(const RunOptions& options) try {
    const std::string bytes = read_file(options.snapshot_path(), kLargestSnapshot);
    Size size;
    bytes.copy(reinterpret_cast<char*>(&size), sizeof size);
    if (size.area() <= 0 || bytes.size() != sizeof size + size.area() * sizeof(std::uint32_t)) return {};
    pixel::Image picture(size);
    bytes.copy(reinterpret_cast<char*>(picture.pixels.data()), bytes.size(), sizeof size);
    return picture;
} catch (const Error&) {
    return {};
}

Evidence::Evidence(std::string script_path, RunOptions options)
    : script_path_(std::move(script_path)), options_(std::move(options)) {}

void Evidence::see(Screen& screen, bool is_new_frame, int line) {
    snapshot_is_old_ |= is_new_frame;
    film_is_old_ |= is_new_frame && options_.film;
    if (film_is_old_ && clock::game_time() >= std::chrono::milliseconds(next_film_ms_))
        warn_on_failure([&] { add_film_frame(screen, line); });
    if (!snapshot_is_old_ || options_.folder.empty()) return;
    const std::int64_t start_ms = steady_ms();
    if (start_ms < next_snapshot_ms_) return;

    take_snapshot(screen);
    warn_on_failure([&] {
        if (!snapshot_) return;
        std::string bytes(reinterpret_cast<const char*>(&snapshot_->size), sizeof(Size));
        bytes.append(reinterpret_cast<const char*>(snapshot_->pixels.data()),
                     std::span(snapshot_->pixels).size_bytes());
        replace_file(options_.snapshot_path(), bytes);
    });
    next_snapshot_ms_ = start_ms + std::max<std::int64_t>(kLeastSnapshotGapMs,
                                                          (steady_ms() - start_ms) * kGapPerSnapshotCost);
}

void Evidence::take_snapshot(Screen& screen) try {
    snapshot_is_old_ = false;
    snapshot_ = screen.capture();
} catch (const std::exception& error) {
    log::info("no snapshot: %s", error.what());
}

std::string Evidence::leave(Note kind, int line, const pixel::Image& picture, const std::string& path) const {
    warn_on_failure([&] { save_png(picture, path); });
    if (!options_.folder.empty())
        warn_on_failure([&] { note(kind, line, save_new_png(picture, options_.folder + "/evidence")); });
    return path;
}

std::string Evidence::leave(int line, const sound::Samples& sound, const std::string& path) const {
    warn_on_failure([&] { sound::save_wav(sound, path); });
    if (!options_.folder.empty())
        warn_on_failure([&] {
            const std::string copy = options_.folder + "/evidence.wav";
            sound::save_wav(sound, copy);
            note(Note::actual, line, copy);
        });
    return path;
}

void Evidence::leave_last_picture(int line) const {
    if (!snapshot_) return;
    const std::string path =
        leave(Note::last_picture, line, *snapshot_, evidence_path(script_path_, kLastPicture));
    // The monkey's script is a passing file, and the launcher moves what it leaves.
    if (!options_.explore) log::warn("the last picture is in %s", path.c_str());
}

void Evidence::add_film_frame(Screen& screen, int line) {
    film_is_old_ = false;
    next_film_ms_ = clock::game_time() / std::chrono::milliseconds(1) +
                    (std::int64_t{kFirstFilmGapMs} << film_frames_ / kFilmFramesPerGap);
    pixel::Image picture = screen.capture();
    while (picture.size.w > kWidestFilm && picture.size.h > 1) picture = halved(picture);
    note(Note::film_frame, line,
         save_new_png(picture, format("%s/film-%d", options_.folder.c_str(), ++film_frames_)));
}

}  // namespace hybrid::script
