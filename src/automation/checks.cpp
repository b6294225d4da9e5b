#include "automation/checks.h"

#include <algorithm>
#include <filesystem>

#include "automation/camera.h"
#include "automation/compare.h"
#include "sound/wav.h"
#include "support/text.h"
#include "video/hybrid/screen.h"
#include "video/pixel/png.h"

namespace hybrid::script {
namespace {

using pixel::Image;

Image picture_of(Screen& screen, const std::optional<Part>& part, std::optional<Size> usual_size = {}) {
    if (!part) return screen.capture();
    const Image whole = game_picture(screen);
    const Size rest{whole.size.w - part->corner.x, whole.size.h - part->corner.y};
    const Size size = part->size.value_or(usual_size.value_or(rest));
    if (size.w <= 0 || size.h <= 0 || size.w > rest.w || size.h > rest.h)
        throw Error(format("the part at %d %d does not lie within the game's %dx%d picture", part->corner.x,
                           part->corner.y, whole.size.w, whole.size.h));
    return cropped(whole, {part->corner.x, part->corner.y, size.w, size.h});
}

// What a file holds, or nothing if it is missing or damaged and is going to be written.
template <typename Content>
std::optional<Content> golden(Content (*load)(const std::string&), const std::string& path,
                              bool writable) try {
    return load(path);
} catch (const Error&) {
    if (!writable) throw;
    return {};
}

// Half the span of the samples of a channel, so that a constant offset is silence too.
int loudness(const sound::Samples& samples) {
    int loudest = 0;
    for (std::size_t channel = 0; channel < sound::kChannels && !samples.empty(); ++channel) {
        int least = INT16_MAX, most = INT16_MIN;
        for (std::size_t i = channel; i < samples.size(); i += sound::kChannels) {
            least = std::min<int>(least, samples[i]);
            most = std::max<int>(most, samples[i]);
        }
        loudest = std::max(loudest, (most - least + 1) / 2);
    }
    return loudest;
}

long long ms_of(std::size_t samples) { return samples * 1000LL / (sound::kRate * sound::kChannels); }

// Empty if they match.
std::string mismatch(const sound::Samples& heard, const sound::Samples& expected, int tolerance) {
    if (heard.size() != expected.size())
        return format("it lasts %lld ms, and the game's sound %lld", ms_of(expected.size()),
                      ms_of(heard.size()));
    const auto [first, other] = std::mismatch(heard.begin(), heard.end(), expected.begin(),
                                              [&](int a, int b) { return std::abs(a - b) <= tolerance; });
    if (first == heard.end()) return "";
    return format("it differs after %lld ms, by %d", ms_of(first - heard.begin()), std::abs(*first - *other));
}

}  // namespace

Checks::Checks(std::string script_path, bool update, const Evidence& evidence)
    : script_path_(std::move(script_path)), update_(update), evidence_(evidence) {}

void Checks::begin(int line) {
    line_ = line;
    expected_.reset();
}

bool Checks::may_write(const std::string& path) { return update_ && settled_.insert(path).second; }

void Checks::prepare_to_write(const std::string& path, Note kind) {
    if (update_) create_directories(std::filesystem::absolute(path).parent_path());
    settled_.insert(path);
    note(kind, line_, path);
}

void Checks::save(const Save& save, Screen& screen) {
    prepare_to_write(save.path, Note::saved);
    save_png(picture_of(screen, save.part), save.path);
}

std::optional<Point> Checks::expect(const Expect& expect, Screen& screen, bool last_look) {
    const bool writable = !expect.patient && !expect.anywhere && may_write(expect.path);
    if (!expected_) {
        note(Note::expected, line_, expect.path);
        expected_ = golden(load_png, expect.path, writable);
    }
    const std::optional size = expected_ ? std::optional(expected_->size) : std::nullopt;
    Image actual = expect.anywhere ? game_picture(screen) : picture_of(screen, expect.part, size);
    if (expected_ && (expect.anywhere || actual.size == size))
        if (const auto corner = find(actual, *expected_, expect.tolerance, expect.spare_pixels))
            return Point{corner->x + expected_->size.w / 2, corner->y + expected_->size.h / 2};
    if (expect.patient && !last_look) return {};
    if (!writable) fail(expect, actual);
    update(expect, std::move(actual));
    return Point{};
}

// The pixels that someone has made transparent stay so.
void Checks::update(const Expect& expect, Image actual) {
    const bool keeps_mask = expected_ && expected_->size == actual.size;
    for (std::size_t i = 0; i < actual.pixels.size(); ++i)
        actual.pixels[i] = keeps_mask && is_masked(expected_->pixels[i]) ? 0 : actual.pixels[i] | 0xff000000;
    prepare_to_write(expect.path, Note::updated);
    const bool has_mask = std::any_of(actual.pixels.begin(), actual.pixels.end(), is_masked);
    (has_mask ? save_png_with_alpha : save_png)(actual, expect.path);
}

void Checks::fail(const Expect& expect, const Image& actual) const {
    const Image expected = expected_.value_or(Image());
    const std::string actual_path =
        evidence_.leave(Note::actual, line_, actual, evidence_path(expect.path, kActualPicture));
    if (expect.anywhere)
        throw Error(format("%s is nowhere in the picture; see %s", expect.path.c_str(), actual_path.c_str()));

    const Difference difference = compare(actual, expected, expect.tolerance);
    const std::string difference_path =
        evidence_.leave(Note::difference, line_, difference.picture, evidence_path(expect.path, kDifference));
    const std::string cause =
        actual.size == expected.size
            ? format("%lld pixels differ, by up to %d", static_cast<long long>(difference.pixels),
                     difference.largest)
            : format("it is %dx%d and the %s is %dx%d", expected.size.w, expected.size.h,
                     expect.part ? "part" : "window", actual.size.w, actual.size.h);
    throw Error(format("%s does not match: %s; see %s and %s", expect.path.c_str(), cause.c_str(),
                       actual_path.c_str(), difference_path.c_str()));
}

void Checks::hear(const sound::Samples& samples) {
    if (samples.empty()) return;
    if (stretch_is_used_) listen();
    heard_too_much_ |= heard_.size() + samples.size() > sound::kMostWavSamples;
    if (!heard_too_much_) heard_.insert(heard_.end(), samples.begin(), samples.end());
}

void Checks::listen() {
    heard_.clear();
    heard_too_much_ = stretch_is_used_ = false;
}

const sound::Samples& Checks::stretch() {
    if (heard_too_much_) throw Error("a step can take ten minutes of sound; put a listen step nearer to it");
    stretch_is_used_ = true;
    return heard_;
}

void Checks::save(const SaveSound& save) {
    prepare_to_write(save.path, Note::saved);
    sound::save_wav(stretch(), save.path);
}

void Checks::expect(const ExpectSound& expect) {
    const sound::Samples& heard = stretch();
    std::string cause;
    if (expect.kind == ExpectSound::Kind::match) {
        const bool writable = may_write(expect.path);
        note(Note::expected, line_, expect.path);
        const std::optional expected = golden(sound::load_wav, expect.path, writable);
        cause = expected ? mismatch(heard, *expected, expect.tolerance) : "it is missing";
        if (cause.empty()) return;
        if (writable) {
            prepare_to_write(expect.path, Note::updated);
            return sound::save_wav(heard, expect.path);
        }
        cause = expect.path + " does not match: " + cause;
    } else {
        if (heard.empty()) throw Error("there has been no time to hear anything; wait first");
        const int level = loudness(heard);
        if ((level > expect.tolerance) == (expect.kind == ExpectSound::Kind::sound)) return;
        cause = format("expected %s, but the last %lld ms reach a level of %d",
                       level > expect.tolerance ? "silence" : "sound", ms_of(heard.size()), level);
    }
    const std::string path = evidence_path(expect.path.empty() ? script_path_ : expect.path, kActualSound);
    throw Error(cause + "; see " + evidence_.leave(line_, heard, path));
}

}  // namespace hybrid::script
