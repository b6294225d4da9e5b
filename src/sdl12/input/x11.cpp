#include "sdl12/input/x11.h"

#include "sdl12/abi.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <atomic>
#include <cstring>
#include <utility>
#include <vector>

#include "sdl12/input/keys.h"
#include "sdl12/input/pump.h"
#include "sdl12/window/window.h"
#include "support/lasting.h"
#include "support/shared_library.h"

// Last, for their macros.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

#include "host/native_window.h"

namespace sdl12::x11 {

struct WmInfo {
    std::array<std::uint8_t, 3> version;
    int subsystem;
    Display* display;
    ::Window window;
    void (*lock)();
    void (*unlock)();
    ::Window fullscreen_window;  // This and the next since 1.0.2.
    ::Window managed_window;
    Display* graphics_display;  // Since 1.2.12.
};

namespace {

using hybrid::sdl2;
using Version = std::array<std::uint8_t, 3>;

constexpr int kSubsystemX11 = 0;

struct Xlib {
    hybrid::SharedLibrary library{"libX11.so.6"};
    decltype(&XSync) sync = HYBRID_FUNCTION_IN(library, XSync);
    decltype(&XkbKeycodeToKeysym) keycode_to_keysym = HYBRID_FUNCTION_IN(library, XkbKeycodeToKeysym);
    decltype(&XKeysymToKeycode) keysym_to_keycode = HYBRID_FUNCTION_IN(library, XKeysymToKeycode);
    decltype(&XLookupString) lookup_string = HYBRID_FUNCTION_IN(library, XLookupString);
};

const Xlib& xlib() {
    static const Xlib functions;
    return functions;
}

constinit Display* display = nullptr;
constinit std::atomic<int> connection = -1;

// Stands in when a game asks before it has set a mode. It stays, since the game may keep its handle.
constinit SDL_Window* hidden_window = nullptr;

SDL_Window* some_window() {
    if (window::screen()) return window::screen()->window().handle();
    if (!hidden_window && router() && std::strcmp(sdl2().GetCurrentVideoDriver(), "x11") == 0) {
        hidden_window = sdl2().CreateWindow("", 0, 0, 32, 32, SDL_WINDOW_HIDDEN);
        connect(hidden_window);
    }
    return hidden_window;
}

// Games call these two directly, so their stack may be as loosely aligned as for an export.
#ifdef __i386__
[[gnu::force_align_arg_pointer]] void lock_display();
[[gnu::force_align_arg_pointer]] void unlock_display();
#endif

void lock_display() { video_mutex().plain().lock(); }

void unlock_display() {
    guarded([] {
        if (display) xlib().sync(display, False);
    });
    video_mutex().plain().unlock();
}

// SDL2's raw input counts too. It would fill the queue, and its data is gone by the time that a game looks.
bool is_kept_by_classic(const XEvent& event) {
    if (event.type == GenericEvent) return true;
    if (event.type >= KeyPress && event.type <= Expose) return true;
    return event.type == MapNotify || event.type == UnmapNotify || event.type == ConfigureNotify ||
           event.type == MappingNotify;
}

std::vector<WmMessage>& messages() {
    static hybrid::Lasting<std::vector<WmMessage>> waiting;
    return waiting.object;
}

// A watch, since on sdl2-compat the message of a queued event lies in a stack frame that has gone.
int keep_message(void* /*data*/, SDL_Event* event) {
    if (event->type != SDL_SYSWMEVENT) return 0;
    const SDL_SysWMmsg& message = *event->syswm.msg;
    if (message.subsystem != SDL_SYSWM_X11 || is_kept_by_classic(message.msg.x11.event)) return 0;
    WmMessage translated{{1, 2, 15}, kSubsystemX11, {}};
    static_assert(sizeof translated.xevent == sizeof(XEvent));
    std::memcpy(translated.xevent.data(), &message.msg.x11.event, sizeof(XEvent));
    guarded([&] { messages().push_back(translated); });
    return 0;
}

}  // namespace

void connect(SDL_Window* window) {
    if (const auto info = hybrid::native_window(window, SDL_SYSWM_X11)) {
        if (!display) sdl2().AddEventWatch(keep_message, nullptr);
        display = info->info.x11.display;
        connection = ConnectionNumber(display);
    }
}

void stop() {
    if (hidden_window) sdl2().DestroyWindow(std::exchange(hidden_window, nullptr));
    sdl2().DelEventWatch(keep_message, nullptr);
    messages().clear();
    display = nullptr;
    connection = -1;
}

int descriptor() { return connection; }

void post_messages() {
    for (WmMessage& message : std::exchange(messages(), {})) queue::post({.syswm = {kSysWmEvent, &message}});
}

std::optional<unsigned> key_sdl2_hides(const SDL_Keysym& keysym) {
    if (!display) return std::nullopt;
    const KeySym symbol = xlib().keycode_to_keysym(display, key::x_keycode(keysym.scancode), 0, 0);
    const bool number_row = keysym.scancode >= SDL_SCANCODE_1 && keysym.scancode <= SDL_SCANCODE_0;
    if (number_row && symbol != NoSymbol && symbol <= XK_ydiaeresis) return symbol;
    if (symbol == XK_ISO_Level3_Shift) return key::kMode;
    if (symbol == XK_dead_circumflex) return '^';
    if (symbol == XK_Multi_key || (symbol >= XK_dead_grave && symbol <= XK_dead_horn)) return key::kCompose;
    return std::nullopt;
}

std::optional<std::uint16_t> character_of(unsigned key, unsigned modifiers) {
    if (key < XK_space || key == SDLK_DELETE || key > XK_ydiaeresis || !some_window() || !display)
        return std::nullopt;
    XKeyEvent event{};
    event.display = display;
    event.keycode = xlib().keysym_to_keycode(display, key);
    event.state = (modifiers & KMOD_SHIFT ? ShiftMask : 0) | (modifiers & KMOD_CAPS ? LockMask : 0) |
                  (modifiers & KMOD_CTRL ? ControlMask : 0) | (modifiers & KMOD_MODE ? Mod5Mask : 0);
    std::array<char, 8> text{};
    KeySym symbol = NoSymbol;
    xlib().lookup_string(&event, text.data(), text.size(), &symbol, nullptr);
    // The text is in the locale's encoding, whereas a keysym in this range is the character itself.
    return symbol >= XK_nobreakspace && symbol <= XK_ydiaeresis ? symbol
                                                                : static_cast<unsigned char>(text[0]);
}

SDL12_EXPORT(int, SDL_GetWMInfo, (WmInfo * info)) {
    if (!info) return fail(-1, "Passed a NULL SDL_SysWMinfo");
    return with_input(-1, [&] {
        const auto found = hybrid::native_window(some_window(), SDL_SYSWM_X11);
        if (!found) return fail(0, "Window information is only available on X11");
        if (info->version[0] > 1) return fail(-1, "Application not compiled with SDL 1.2");
        info->subsystem = kSubsystemX11;
        info->display = display;
        info->window = found->info.x11.window;
        info->lock = lock_display;
        info->unlock = unlock_display;
        if (info->version >= Version{1, 0, 2}) info->fullscreen_window = info->managed_window = info->window;
        if (info->version >= Version{1, 2, 12}) info->graphics_display = display;
        return 1;
    });
}

}  // namespace sdl12::x11

#else

namespace sdl12::x11 {

void connect(SDL_Window*) {}
void stop() {}
int descriptor() { return -1; }
void post_messages() {}
std::optional<unsigned> key_sdl2_hides(const SDL_Keysym&) { return std::nullopt; }
std::optional<std::uint16_t> character_of(unsigned, unsigned) { return std::nullopt; }

SDL12_EXPORT(int, SDL_GetWMInfo, (void*)) { return fail(0, "Window information is only available on X11"); }

}  // namespace sdl12::x11

#endif
