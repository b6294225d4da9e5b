#include "sdl12/input/keys.h"

#include <linux/input-event-codes.h>

#include <array>
#include <cstdio>
#include <iterator>

#include "host/characters.h"
#include "sdl12/abi.h"

namespace sdl12::key {
namespace {

constexpr unsigned kClear = 12;
constexpr unsigned kPause = 19;
constexpr unsigned kFirstWorld = 160;
constexpr unsigned kFirstSpecial = 256;

struct Special {
    SDL_Keycode keycode;
    const char* name;
};

// clang-format off
constexpr std::array<Special, kCount - kFirstSpecial> kSpecials{{
    {SDLK_KP_0, "[0]"}, {SDLK_KP_1, "[1]"}, {SDLK_KP_2, "[2]"}, {SDLK_KP_3, "[3]"}, {SDLK_KP_4, "[4]"},
    {SDLK_KP_5, "[5]"}, {SDLK_KP_6, "[6]"}, {SDLK_KP_7, "[7]"}, {SDLK_KP_8, "[8]"}, {SDLK_KP_9, "[9]"},
    {SDLK_KP_PERIOD, "[.]"}, {SDLK_KP_DIVIDE, "[/]"}, {SDLK_KP_MULTIPLY, "[*]"}, {SDLK_KP_MINUS, "[-]"},
    {SDLK_KP_PLUS, "[+]"}, {SDLK_KP_ENTER, "enter"}, {SDLK_KP_EQUALS, "equals"}, {SDLK_UP, "up"},
    {SDLK_DOWN, "down"}, {SDLK_RIGHT, "right"}, {SDLK_LEFT, "left"}, {SDLK_INSERT, "insert"},
    {SDLK_HOME, "home"}, {SDLK_END, "end"}, {SDLK_PAGEUP, "page up"}, {SDLK_PAGEDOWN, "page down"},
    {SDLK_F1, "f1"}, {SDLK_F2, "f2"}, {SDLK_F3, "f3"}, {SDLK_F4, "f4"}, {SDLK_F5, "f5"}, {SDLK_F6, "f6"},
    {SDLK_F7, "f7"}, {SDLK_F8, "f8"}, {SDLK_F9, "f9"}, {SDLK_F10, "f10"}, {SDLK_F11, "f11"},
    {SDLK_F12, "f12"}, {SDLK_F13, "f13"}, {SDLK_F14, "f14"}, {SDLK_F15, "f15"}, {}, {}, {},
    {SDLK_NUMLOCKCLEAR, "numlock"}, {SDLK_CAPSLOCK, "caps lock"}, {SDLK_SCROLLLOCK, "scroll lock"},
    {SDLK_RSHIFT, "right shift"}, {SDLK_LSHIFT, "left shift"}, {SDLK_RCTRL, "right ctrl"},
    {SDLK_LCTRL, "left ctrl"}, {SDLK_RALT, "right alt"}, {SDLK_LALT, "left alt"},
    {SDLK_UNKNOWN, "right meta"}, {SDLK_UNKNOWN, "left meta"}, {SDLK_LGUI, "left super"},
    {SDLK_RGUI, "right super"}, {SDLK_MODE, "alt gr"}, {SDLK_UNKNOWN, "compose"}, {SDLK_HELP, "help"},
    {SDLK_PRINTSCREEN, "print screen"}, {SDLK_SYSREQ, "sys req"}, {SDLK_CANCEL, "break"},
    {SDLK_APPLICATION, "menu"}, {SDLK_POWER, "power"}, {SDLK_CURRENCYUNIT, "euro"}, {SDLK_UNDO, "undo"},
}};

// In the order of SDL2's scancodes, from SDL_SCANCODE_A and from SDL_SCANCODE_LCTRL.
constexpr std::uint8_t kLinuxKeys[] = {
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M, KEY_N, KEY_O,
    KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z, KEY_1, KEY_2, KEY_3, KEY_4,
    KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0, KEY_ENTER, KEY_ESC, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_MINUS, KEY_EQUAL, KEY_LEFTBRACE, KEY_RIGHTBRACE, KEY_BACKSLASH, KEY_BACKSLASH, KEY_SEMICOLON,
    KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_DOT, KEY_SLASH, KEY_CAPSLOCK, KEY_F1, KEY_F2, KEY_F3, KEY_F4,
    KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12, KEY_SYSRQ, KEY_SCROLLLOCK, KEY_PAUSE,
    KEY_INSERT, KEY_HOME, KEY_PAGEUP, KEY_DELETE, KEY_END, KEY_PAGEDOWN, KEY_RIGHT, KEY_LEFT, KEY_DOWN,
    KEY_UP, KEY_NUMLOCK, KEY_KPSLASH, KEY_KPASTERISK, KEY_KPMINUS, KEY_KPPLUS, KEY_KPENTER, KEY_KP1,
    KEY_KP2, KEY_KP3, KEY_KP4, KEY_KP5, KEY_KP6, KEY_KP7, KEY_KP8, KEY_KP9, KEY_KP0, KEY_KPDOT, KEY_102ND,
    KEY_COMPOSE, KEY_POWER, KEY_KPEQUAL, KEY_F13, KEY_F14, KEY_F15, KEY_F16, KEY_F17, KEY_F18, KEY_F19,
    KEY_F20, KEY_F21, KEY_F22, KEY_F23, KEY_F24, KEY_OPEN, KEY_HELP, KEY_PROPS, KEY_FRONT, KEY_STOP,
    KEY_AGAIN, KEY_UNDO, KEY_CUT, KEY_COPY, KEY_PASTE, KEY_FIND, KEY_MUTE, KEY_VOLUMEUP, KEY_VOLUMEDOWN,
    KEY_RESERVED, KEY_RESERVED, KEY_RESERVED, KEY_KPCOMMA, KEY_RESERVED, KEY_RO, KEY_KATAKANAHIRAGANA,
    KEY_YEN, KEY_HENKAN, KEY_MUHENKAN,
};
constexpr std::uint8_t kLinuxModifiers[] = {
    KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_LEFTALT, KEY_LEFTMETA, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_RIGHTALT,
    KEY_RIGHTMETA,
};
// clang-format on

using Name = std::array<char, 16>;

std::array<Name, kFirstSpecial> character_names() {
    std::array<Name, kFirstSpecial> names{};
    for (unsigned key = '!'; key <= 'z'; ++key)
        if (key != '%' && (key < 'A' || key > 'Z')) names[key][0] = static_cast<char>(key);
    for (unsigned key = kFirstWorld; key < kFirstSpecial; ++key)
        std::snprintf(names[key].data(), names[key].size(), "world %u", key - kFirstWorld);
    names['\b'] = {"backspace"};
    names['\t'] = {"tab"};
    names[kClear] = {"clear"};
    names['\r'] = {"return"};
    names[kPause] = {"pause"};
    names[SDLK_ESCAPE] = {"escape"};
    names[' '] = {"space"};
    names[SDLK_DELETE] = {"delete"};
    return names;
}

}  // namespace

unsigned from_sdl2(const SDL_Keysym& keysym) {
    const SDL_Keycode keycode = hybrid::latin_key(keysym);
    if (keycode >= 0 && keycode <= 0xff) return keycode;
    if (keycode == SDLK_CLEAR) return kClear;
    if (keycode == SDLK_PAUSE) return kPause;
    for (unsigned i = 0; i < kSpecials.size(); ++i)
        if (kSpecials[i].keycode == keycode) return kFirstSpecial + i;
    return kUnknown;
}

SDL_Keycode to_sdl2(unsigned key) {
    if (key == kPause || key >= kCount) return SDLK_UNKNOWN;
    return key < kFirstSpecial ? static_cast<SDL_Keycode>(key) : kSpecials[key - kFirstSpecial].keycode;
}

std::uint8_t x_keycode(SDL_Scancode scancode) {
    const unsigned ordinary = scancode - SDL_SCANCODE_A;
    const unsigned modifier = scancode - SDL_SCANCODE_LCTRL;
    unsigned linux_key = KEY_RESERVED;
    if (ordinary < std::size(kLinuxKeys)) linux_key = kLinuxKeys[ordinary];
    if (modifier < std::size(kLinuxModifiers)) linux_key = kLinuxModifiers[modifier];
    return linux_key == KEY_RESERVED ? 0 : linux_key + 8;
}

unsigned modifier_of(unsigned key) {
    switch (key) {
        case kNumLock: return KMOD_NUM;
        case kCapsLock: return KMOD_CAPS;
        case kRightShift: return KMOD_RSHIFT;
        case kLeftShift: return KMOD_LSHIFT;
        case kRightCtrl: return KMOD_RCTRL;
        case kLeftCtrl: return KMOD_LCTRL;
        case kRightAlt: return KMOD_RALT;
        case kLeftAlt: return KMOD_LALT;
        case kRightMeta: return KMOD_RGUI;
        case kLeftMeta: return KMOD_LGUI;
        case kMode: return KMOD_MODE;
        default: return KMOD_NONE;
    }
}

SDL12_EXPORT(const char*, SDL_GetKeyName, (unsigned key)) {
    static const auto characters = character_names();
    const char* name = nullptr;
    if (key < kCount)
        name = key < kFirstSpecial ? characters[key].data() : kSpecials[key - kFirstSpecial].name;
    return name && *name ? name : "unknown key";
}

}  // namespace sdl12::key
