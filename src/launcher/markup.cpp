#include "launcher/markup.h"

#include <array>
#include <bit>
#include <cstdint>

#include "support/text.h"

namespace hybrid::launcher {
namespace {

// The length of the UTF-8 sequence at the start, or zero unless it is a character that XML allows.
std::size_t sequence_length(std::string_view bytes) {
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const std::size_t length = std::countl_one(static_cast<std::uint8_t>(bytes[0]));
    if (length < 2 || length > 4 || length > bytes.size()) return 0;
    char32_t character = bytes[0] & (0x7f >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80) return 0;
        character = character << 6 | (byte & 0x3f);
    }
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    const bool allowed = !is_surrogate && character != 0xfffe && character != 0xffff && character <= 0x10ffff;
    return character >= kLeast[length] && allowed ? length : 0;
}

}  // namespace

std::string escaped(std::string_view bytes) {
    constexpr int kFirstControlPicture = 0x2400;
    std::string text;
    for (std::size_t length = 0; !bytes.empty(); bytes.remove_prefix(std::max<std::size_t>(length, 1))) {
        const auto byte = static_cast<std::uint8_t>(bytes[0]);
        length = byte < 0x80 ? 1 : sequence_length(bytes);
        if (length == 0)
            text += "\ufffd";
        else if (std::string_view("<>&\"'\r").contains(bytes[0]))
            text += format("&#%d;", byte);
        else if (byte < ' ' && byte != '\n' && byte != '\t')
            text += format("&#%d;", kFirstControlPicture + byte);
        else
            text += bytes.substr(0, length);
    }
    return text;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) bits = bits << 8 | (i < group.size() ? group[i] & 0xff : 0);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace hybrid::launcher
