#include "sdl12/input/keyboard.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "clock/clock.h"
#include "host/characters.h"
#include "sdl12/input/keys.h"
#include "sdl12/input/pump.h"
#include "sdl12/input/x11.h"

namespace sdl12::keyboard {
namespace {

using hybrid::character_of;
using hybrid::is_printable;
using hybrid::sdl2;

constexpr unsigned kLocks = KMOD_CAPS | KMOD_NUM;

struct Repeat {
    Event event;
    std::uint64_t due_ms;
    bool delaying;
};

struct Keyboard {
    unsigned switches = kLocks;  // The lock keys that are down while they are on.
    bool locks_unknown = false;
    int unicode = 0;
    int repeat_delay_ms = 0;
    int repeat_interval_ms = 0;
    std::optional<Repeat> repeat;

    // What each held key was when it went down, since the layout may change before it comes up.
    std::array<std::uint16_t, SDL_NUM_SCANCODES> pressed_as{};

    // The next text belongs to the key before it.
    bool text_taken = false;

    // Characters that went out with their keys before any text came. Android's soft keyboard sends a word's
    // keys first, and then its text.
    std::array<char16_t, 64> foreseen{};
    std::size_t foreseen_count = 0;
};

constinit Keyboard state;

// Games read these with no lock.
constinit std::array<std::uint8_t, key::kCount> key_states{};
constinit std::atomic<unsigned> modifiers = 0;

std::u16string utf16_of(const char* text) {
    const std::unique_ptr<char, void (*)(void*)> converted(
        sdl2().iconv_string("UTF-16LE", "UTF-8", text, std::strlen(text) + 1), sdl2().free);
    return converted ? reinterpret_cast<const char16_t*>(converted.get()) : u"";
}

void post_key(bool down, Keysym keysym) {
    if (keysym.sym != key::kUnknown) key_states[keysym.sym] = down;
    const Event event{.key = {down ? kKeyDown : kKeyUp, 0, down, keysym}};
    if (!down && state.repeat && state.repeat->event.key.keysym.sym == keysym.sym) state.repeat.reset();
    const bool repeats = down && keysym.sym != key::kUnknown && !key::modifier_of(keysym.sym);
    if (repeats && state.repeat_delay_ms != 0 && queue::is_enabled(kKeyDown))
        state.repeat = {event, hybrid::clock::ticks_ms() + state.repeat_delay_ms, true};
    queue::post(event);
}

void press(Keysym keysym) {
    const unsigned bit = key::modifier_of(keysym.sym);
    if (bit & state.switches) {
        keysym.mod = modifiers ^= bit;
        return post_key(keysym.mod & bit, keysym);
    }
    if (key_states[keysym.sym]) return;
    keysym.mod = bit & kLocks ? modifiers.fetch_xor(bit) : modifiers.fetch_or(bit);
    post_key(true, keysym);
}

void release(Keysym keysym) {
    const unsigned bit = key::modifier_of(keysym.sym);
    if ((bit & state.switches) || (keysym.sym != key::kUnknown && !key_states[keysym.sym])) return;
    keysym.mod = modifiers &= ~(bit & ~kLocks);
    post_key(false, keysym);
}

// Characters that no key accounts for, as an input method gives them.
void type(std::u16string_view text) {
    for (const char16_t unit : text) press({0, key::kUnknown, 0, unit});
}

void type_unforeseen(const std::u16string& text) {
    std::u16string_view foreseen(state.foreseen.data(), std::exchange(state.foreseen_count, 0));
    for (const char16_t unit : text) {
        const std::size_t place = foreseen.find(unit);
        if (place == std::u16string_view::npos)
            type({&unit, 1});
        else
            foreseen.remove_prefix(place + 1);
    }
}

// For a key that came with no text.
char16_t foresee_character(unsigned sym) {
    const auto character = static_cast<char16_t>(character_of(key::to_sdl2(sym), modifiers));
    if (!is_printable(character)) return character;
    if (modifiers & KMOD_MODE) return 0;
    if (state.foreseen_count == state.foreseen.size()) state.foreseen_count = 0;
    return state.foreseen[state.foreseen_count++] = character;
}

unsigned sym_of(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& keysym = event.keysym;
    if (keysym.unused == hybrid::input::kVirtualKey) return key::from_sdl2(keysym);
    std::uint16_t& sym = state.pressed_as[keysym.scancode % SDL_NUM_SCANCODES];
    if (event.type == SDL_KEYUP) return std::exchange(sym, key::kUnknown);
    return sym = x11::key_sdl2_hides(keysym).value_or(key::from_sdl2(keysym));
}

Keysym keysym_of(const SDL_KeyboardEvent& event) {
    return {key::x_keycode(event.keysym.scancode), sym_of(event), 0, 0};
}

void handle_key_down(const SDL_KeyboardEvent& event, const SDL_Event* next) {
    state.text_taken = next && next->type == SDL_TEXTINPUT;
    if (event.repeat) return;
    Keysym keysym = keysym_of(event);
    if (state.unicode) {
        const std::u16string text = state.text_taken ? utf16_of(next->text.text) : u"";
        if (text.size() > 1) type({text.data(), text.size() - 1});
        keysym.unicode = text.empty() ? foresee_character(keysym.sym) : text.back();
    }
    press(keysym);
}

// The locks may have been toggled in another window.
void read_locks() {
    const unsigned locks = sdl2().GetModState() & kLocks;
    modifiers = (modifiers & ~kLocks) | locks;
    for (const unsigned lock : {key::kCapsLock, key::kNumLock})
        if (state.switches & key::modifier_of(lock)) key_states[lock] = bool(locks & key::modifier_of(lock));
}

unsigned switches_from_environment() {
    const char* disabled = std::getenv("SDL_DISABLE_LOCK_KEYS");
    switch (disabled ? std::strtol(disabled, nullptr, 10) : 0) {
        case 1: return KMOD_NONE;
        case 2: return KMOD_NUM;
        case 3: return KMOD_CAPS;
        default: return kLocks;
    }
}

}  // namespace

void start() {
    stop();
    state.switches = switches_from_environment();
    read_locks();
}

void stop() {
    state = {};
    key_states = {};
    modifiers = 0;
}

void handle(const SDL_Event& event, const SDL_Event* next) {
    if (event.type == SDL_KEYDOWN) {
        handle_key_down(event.key, next);
    } else if (event.type == SDL_KEYUP) {
        release(keysym_of(event.key));
    } else if (event.type == SDL_TEXTINPUT) {
        if (!std::exchange(state.text_taken, false) && state.unicode)
            type_unforeseen(utf16_of(event.text.text));
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        state.locks_unknown = true;
    }
}

void finish_pump() {
    if (std::exchange(state.locks_unknown, false)) read_locks();
    if (!state.repeat) return;
    const std::uint64_t now_ms = hybrid::clock::ticks_ms();
    if (now_ms <= state.repeat->due_ms) return;
    state.repeat->due_ms = now_ms + state.repeat_interval_ms;
    if (!std::exchange(state.repeat->delaying, false)) queue::post(state.repeat->event);
}

void release_all() {
    for (unsigned sym = 0; sym < key::kCount; ++sym)
        if (key_states[sym]) release({0, sym, 0, 0});
    state.repeat.reset();
}

void restore_held_keys() {
    for (const unsigned sym : state.pressed_as) {
        if (sym == key::kUnknown || (key::modifier_of(sym) & kLocks)) continue;
        key_states[sym] = 1;
        modifiers |= key::modifier_of(sym);
    }
}

SDL12_EXPORT(int, SDL_EnableUNICODE, (int enable)) {
    return with_input(0, [&] { return enable < 0 ? state.unicode : std::exchange(state.unicode, enable); });
}

SDL12_EXPORT(int, SDL_EnableKeyRepeat, (int delay_ms, int interval_ms)) {
    if (delay_ms < 0 || interval_ms < 0) return fail(-1, "keyboard repeat value less than zero");
    return with_input(-1, [&] {
        state.repeat_delay_ms = delay_ms;
        state.repeat_interval_ms = interval_ms;
        state.repeat.reset();
        return 0;
    });
}

SDL12_EXPORT(void, SDL_GetKeyRepeat, (int* delay_ms, int* interval_ms)) {
    with_input([&] {
        if (delay_ms) *delay_ms = state.repeat_delay_ms;
        if (interval_ms) *interval_ms = state.repeat_interval_ms;
    });
}

SDL12_EXPORT(std::uint8_t*, SDL_GetKeyState, (int* count)) {
    if (count) *count = key::kCount;
    return key_states.data();
}

SDL12_EXPORT(unsigned, SDL_GetModState, ()) { return modifiers; }

SDL12_EXPORT(void, SDL_SetModState, (unsigned new_modifiers)) { modifiers = new_modifiers; }

SDL12_EXPORT(std::uint16_t, X11_KeyToUnicode, (unsigned sym, unsigned held)) {
    return with_input(
        0, [&] { return x11::character_of(sym, held).value_or(character_of(key::to_sdl2(sym), held)); });
}

}  // namespace sdl12::keyboard
