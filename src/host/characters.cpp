#include "host/characters.h"

#include <string_view>

namespace hybrid {
namespace {

constexpr std::u32string_view kUnshifted = U"`1234567890-=[]\\;',./";
constexpr std::u32string_view kShifted = U"~!@#$%^&*()_+{}|:\"<>?";

char32_t keypad_character(SDL_Keycode key, unsigned modifiers) {
    constexpr std::u32string_view kOperators = U"/*-+\r";
    constexpr std::u32string_view kDigits = U"1234567890.";
    const bool digits = (modifiers & KMOD_NUM) && !(modifiers & KMOD_SHIFT);
    if (key >= SDLK_KP_DIVIDE && key <= SDLK_KP_ENTER) return kOperators[key - SDLK_KP_DIVIDE];
    if (key >= SDLK_KP_1 && key <= SDLK_KP_PERIOD && digits) return kDigits[key - SDLK_KP_1];
    return key == SDLK_KP_EQUALS ? '=' : 0;
}

char32_t with_case(char32_t character, unsigned modifiers) {
    const bool shift = modifiers & KMOD_SHIFT;
    const bool letter = (character >= 'a' && character <= 'z') ||
                        (character >= U'à' && character <= U'þ' && character != U'÷');
    if (letter) return shift != bool(modifiers & KMOD_CAPS) ? character - ('a' - 'A') : character;
    const std::size_t sign = kUnshifted.find(character);
    return shift && sign != std::u32string_view::npos ? kShifted[sign] : character;
}

// The convention of terminals, which Xlib follows.
char32_t with_control(char32_t character) {
    if ((character >= '@' && character <= '~') || character == ' ') return character & 0x1f;
    if (character >= '3' && character <= '7') return character - '3' + 0x1b;
    switch (character) {
        case '2': return 0;
        case '8': return 0x7f;
        case '/': return 0x1f;
        default: return character;
    }
}

}  // namespace

SDL_Keycode us_key_at(SDL_Scancode scancode) {
    return sdl2().GetKeyFromName(sdl2().GetScancodeName(scancode));
}

SDL_Keycode latin_key(const SDL_Keysym& key) {
    return key.sym <= 0xff || (key.sym & SDLK_SCANCODE_MASK) ? key.sym : us_key_at(key.scancode);
}

char32_t character_of(SDL_Keycode key, unsigned modifiers) {
    if (key == SDLK_TAB && (modifiers & KMOD_SHIFT)) return 0;
    const char32_t character =
        key & SDLK_SCANCODE_MASK ? keypad_character(key, modifiers) : with_case(key, modifiers);
    return modifiers & KMOD_CTRL ? with_control(character) : character;
}

}  // namespace hybrid
