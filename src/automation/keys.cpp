#include "automation/keys.h"

#include <array>
#include <utility>

#include "host/characters.h"
#include "support/text.h"

namespace hybrid::script {
namespace {

// Shorter names, and names for the keys that have a meaning in scripts.
constexpr auto kOtherNames = std::to_array<std::pair<std::string_view, const char*>>({
    {"enter", "Return"},
    {"esc", "Escape"},
    {"shift", "Left Shift"},
    {"ctrl", "Left Ctrl"},
    {"alt", "Left Alt"},
    {"semicolon", ";"},
    {"hash", "#"},
    {"quote", "\""},
    {"plus", "+"},
    {"keypadplus", "Keypad +"},
});

std::string as_word(std::string_view name) {
    std::string word = lower_case(name);
    if (word.size() > 1) std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_'; });
    return word;
}

}  // namespace

std::optional<SDL_Keysym> key_named(std::string_view name) {
    std::string word = as_word(name);
    for (const auto& [other, usual] : kOtherNames)
        if (word == other) word = as_word(usual);
    if (word.empty()) return {};
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        const auto scancode = static_cast<SDL_Scancode>(code);
        if (as_word(sdl2().GetScancodeName(scancode)) == word)
            return SDL_Keysym{scancode, us_key_at(scancode), KMOD_NONE, 0};
    }
    const SDL_Keycode character = sdl2().GetKeyFromName(word.c_str());
    if (character == SDLK_UNKNOWN) return {};
    return SDL_Keysym{SDL_SCANCODE_UNKNOWN, character, KMOD_NONE, 0};
}

std::string name_of(SDL_Keycode key) {
    const std::string_view name = sdl2().GetKeyName(key);
    for (const auto& [other, usual] : kOtherNames)
        if (name == usual) return std::string(other);
    return as_word(name);
}

Uint16 modifier_of(SDL_Keycode key) {
    switch (key) {
        case SDLK_LSHIFT: return KMOD_LSHIFT;
        case SDLK_RSHIFT: return KMOD_RSHIFT;
        case SDLK_LCTRL: return KMOD_LCTRL;
        case SDLK_RCTRL: return KMOD_RCTRL;
        case SDLK_LALT: return KMOD_LALT;
        case SDLK_RALT: return KMOD_RALT;
        case SDLK_LGUI: return KMOD_LGUI;
        case SDLK_RGUI: return KMOD_RGUI;
        default: return KMOD_NONE;
    }
}

std::string text_of(const SDL_Keysym& key) {
    const char32_t character = character_of(key.sym, key.mod);
    if (!is_printable(character) || key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) return "";
    // Past ASCII, a key's name is its character in UTF-8.
    if (character > 127) return sdl2().GetKeyName(static_cast<SDL_Keycode>(character));
    return {static_cast<char>(character)};
}

SDL_Keysym key_typing(const std::string& character) {
    for (const Uint16 modifier : {KMOD_NONE, KMOD_LSHIFT}) {
        for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
            const auto scancode = static_cast<SDL_Scancode>(code);
            const SDL_Keysym key{scancode, us_key_at(scancode), modifier, 0};
            if (scancode != SDL_SCANCODE_NONUSHASH && text_of(key) == character) return key;
        }
    }
    return key_named(character).value_or(SDL_Keysym{});
}

}  // namespace hybrid::script
