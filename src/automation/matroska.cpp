#include "automation/matroska.h"

#include <bit>

#include "sound/soundtrack.h"

namespace hybrid::matroska {
namespace {

enum Id : std::uint32_t {
    kEbml = 0x1a45dfa3,
    kDocType = 0x4282,
    kSegment = 0x18538067,
    kInfo = 0x1549a966,
    kTimestampScale = 0x2ad7b1,
    kTracks = 0x1654ae6b,
    kTrackEntry = 0xae,
    kTrackNumber = 0xd7,
    kTrackType = 0x83,
    kCodecId = 0x86,
    kVideo = 0xe0,
    kPixelWidth = 0xb0,
    kPixelHeight = 0xba,
    kUncompressedFourCc = 0x2eb524,
    kAudio = 0xe1,
    kSamplingFrequency = 0xb5,
    kChannels = 0x9f,
    kBitDepth = 0x6264,
    kCluster = 0x1f43b675,
    kTimestamp = 0xe7,
    kSimpleBlock = 0xa3,
};

constexpr std::uint64_t kUnknownSize = (std::uint64_t{1} << 56) - 1;

std::string big_endian(std::uint64_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> 8 * bytes);
    return text;
}

// Sizes always take their longest form: a marker and seven bytes.
std::string opening(Id id, std::uint64_t size) {
    return big_endian(id, (std::bit_width(std::uint32_t{id}) + 7) / 8) + '\1' + big_endian(size, 7);
}

std::string element(Id id, const std::string& content) { return opening(id, content.size()) + content; }

std::string number(Id id, std::uint64_t value) { return element(id, big_endian(value, 8)); }

// Matroska's track types have the same numbers as our tracks.
std::string track_entry(Track track, const char* codec, const std::string& details) {
    const int type = static_cast<int>(track);
    return element(kTrackEntry, number(kTrackNumber, type) + number(kTrackType, type) +
                                    element(kCodecId, codec) + details);
}

}  // namespace

std::string stream_header(Size picture) {
    const std::string video = number(kPixelWidth, picture.w) + number(kPixelHeight, picture.h) +
                              element(kUncompressedFourCc, std::string("BGR\0", 4));
    const std::string audio = number(kSamplingFrequency, std::bit_cast<std::uint64_t>(double{sound::kRate})) +
                              number(kChannels, sound::kChannels) + number(kBitDepth, 16);
    return element(kEbml, element(kDocType, "matroska")) + opening(kSegment, kUnknownSize) +
           element(kInfo, number(kTimestampScale, 1'000'000)) +
           element(kTracks, track_entry(Track::picture, "V_UNCOMPRESSED", element(kVideo, video)) +
                                track_entry(Track::sound, "A_PCM/INT/LIT", element(kAudio, audio)));
}

// Each block is a key frame in a cluster of its own, so its time is the cluster's.
std::string block_header(Track track, std::int64_t time_ms, std::size_t bytes) {
    const std::string fields{static_cast<char>(0x80 | static_cast<int>(track)), 0, 0,
                             static_cast<char>(0x80)};
    const std::string inside =
        number(kTimestamp, time_ms) + opening(kSimpleBlock, fields.size() + bytes) + fields;
    return opening(kCluster, inside.size() + bytes) + inside;
}

}  // namespace hybrid::matroska
