#include "sdl2/events.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <utility>

#include "clock/clock.h"
#include "host/backend.h"
#include "host/event_queue.h"
#include "host/hidden_window.h"
#include "sdl2/hooks.h"
#include "sdl2/joysticks.h"
#include "sdl2/session.h"
#include "sdl2/sound.h"
#include "sdl2/virtual_time.h"

namespace hybrid::plugin {
namespace {

using input::Events;

// Waits are short: the presenter reads the X connection too, and sticks, fingers and scripts depend on time.
constexpr int kLongestWaitMs = 10;

// Ends SDL2's wait when an event has been set aside.
constexpr Uint32 kWakeUp = SDL_POLLSENTINEL + 1;

// We need these even if the program ignores them.
constexpr std::array<Uint32, 6> kNeededTypes{SDL_WINDOWEVENT, SDL_KEYDOWN,         SDL_KEYUP,
                                             SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP};

struct Filter {
    SDL_EventFilter function = nullptr;
    void* data = nullptr;
};

// Its lock is never held while another is taken.
struct Inbox {
    std::mutex mutex;
    Events events;
    Filter programs_filter;
};

Inbox& inbox() {
    static auto* const instance = new Inbox;
    return *instance;
}

constinit std::atomic<bool> intercepting = false;
constinit std::atomic<bool> poll_cycle_open = false;
constinit std::atomic<bool> our_events_queued = false;

enum class Hold { ours, all, all_and_wake };
thread_local Hold hold = Hold::ours;
// The type of the event that is on its way to our filter from push_event(). Its address would not tell,
// since sdl2-compat gives filters a copy.
thread_local Uint32 being_pushed = SDL_FIRSTEVENT;

bool is_size_event(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                             event.window.event == SDL_WINDOWEVENT_RESIZED);
}

// The queued size events that we made for scaled windows.
Events queued_announcements() {
    Events found;
    const auto note = [](void* list, SDL_Event* event) -> int {
        if (is_size_event(*event) && GameWindow::is_scaled(event->window.windowID))
            static_cast<Events*>(list)->push_back(*event);
        return 1;
    };
    sdl2().FilterEvents(note, &found);
    return found;
}

class Holding {
public:
    explicit Holding(Hold what) : earlier_(std::exchange(hold, what)) {}
    Holding(const Holding&) = delete;
    Holding& operator=(const Holding&) = delete;

    // When the real window is resized, SDL2 takes our size events out of the queue as outdated.
    ~Holding() {
        hold = earlier_;
        if (announced_.empty()) return;
        for (const SDL_Event& event : queued_announcements())
            std::erase_if(announced_, [&](const SDL_Event& each) {
                return each.window.windowID == event.window.windowID;
            });
        sdl2().PeepEvents(announced_.data(), announced_.size(), SDL_ADDEVENT, 0, 0);
    }

private:
    Events announced_ = queued_announcements();
    Hold earlier_;
};

void enqueue(Uint32 type) {
    SDL_Event event = input::event_of_type(type);
    sdl2().PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

Filter programs_filter() {
    const std::lock_guard lock(inbox().mutex);
    return inbox().programs_filter;
}

Events take_inbox() {
    const std::lock_guard lock(inbox().mutex);
    return std::exchange(inbox().events, {});
}

// SDL2 needs to see these, and the program must not.
bool is_only_ours(const SDL_Event& event) { return is_for_our_gamepads(event) || is_of_hidden_window(event); }

bool is_held(const SDL_Event& event) {
    // These cannot wait. SDL_SYSWMEVENT's message is valid only during this call, and SDL2's own controllers
    // and renderers watch for joystick and window events.
    const bool urgent = is_of_hidden_window(event) || event.type == SDL_SYSWMEVENT ||
                        event.type == SDL_POLLSENTINEL ||
                        (event.type >= SDL_JOYAXISMOTION && event.type < SDL_CONTROLLERAXISMOTION);
    // These point to their text, and sdl2-compat cannot take them back.
    const bool has_pointer =
        event.type == SDL_TEXTEDITING_EXT || (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE);
    if (urgent || (has_pointer && sdl2_library().has_sdl3_events) || is_sdl3_event(event)) return false;
    const bool has_window = event.type >= SDL_WINDOWEVENT && event.type <= SDL_MOUSEWHEEL;
    return hold != Hold::ours || (has_window && GameWindow::is_scaled(event.window.windowID));
}

int filter_event(void* /*data*/, SDL_Event* event) {
    const bool pushed = event->type == being_pushed;
    if (pushed) being_pushed = SDL_FIRSTEVENT;
    if (pushed || !is_held(*event)) {
        if (!pushed && is_only_ours(*event)) return our_events_queued = true;
        restamp(*event);
        const Filter filter = programs_filter();
        return !filter.function || filter.function(filter.data, event);
    }
    if (hold == Hold::all_and_wake) enqueue(kWakeUp);
    const std::lock_guard lock(inbox().mutex);
    inbox().events.push_back(*event);
    return 0;
}

template <typename Test>
void drop_queued(Test is_unwanted) {
    const auto keep = [](void* test, SDL_Event* event) -> int {
        return !(*static_cast<Test*>(test))(*event);
    };
    sdl2().FilterEvents(keep, &is_unwanted);
}

void follow_windows(Session& current, Events& out) {
    for (auto& [handle, window] : current.windows) {
        if (!window.screen()) continue;
        window.follow(out);
        current.router->pointer(*window.screen())
            .set_mode(sdl2().GetRelativeMouseMode() ? input::PointerMode::relative
                                                    : input::PointerMode::absolute);
    }
    for (const auto& [handle, renderer] : current.renderers)
        if (const GameWindow* window = current.scaled(renderer->window())) renderer->resize(window->size());
}

// SDL2 sends SDL_QUIT when its only window is closed, and counts our hidden ones too.
void add_missing_quit(const Session& current, Events& out) {
    const auto has = [&](auto is_wanted) { return std::any_of(out.begin(), out.end(), is_wanted); };
    const auto closes = [](const SDL_Event& event) {
        return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
    };
    if (current.windows.size() == 1 && has(closes) &&
        !has([](const SDL_Event& event) { return event.type == SDL_QUIT; }) &&
        sdl2().GetHintBoolean(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, SDL_TRUE))
        out.push_back(input::event_of_type(SDL_QUIT));
}

// SDL2 gives no travel to the first motion in a window, or a game that steers by the mouse would jump.
bool is_arrival(const SDL_Event& event) {
    return event.type == SDL_MOUSEMOTION && event.motion.xrel == 0 && event.motion.yrel == 0;
}

bool is_motion_in(Uint32 window_id, const SDL_Event& event) {
    return event.type == SDL_MOUSEMOTION && event.motion.windowID == window_id;
}

// X11 sends no motion when a window moves or grows under a pointer that lies still. Ours waits for the
// program's own pump, by when its renderer has a logical size.
void find_pointer(GameWindow& window) {
    if (!std::exchange(window.pointer_is_lost, false) || sdl2().GetMouseFocus() != window.handle() ||
        sdl2().GetRelativeMouseMode())
        return;
    Point on_desktop, corner;
    sdl2().GetGlobalMouseState(&on_desktop.x, &on_desktop.y);
    sdl2().GetWindowPosition(window.handle(), &corner.x, &corner.y);
    SDL_Event motion = input::event_of_type(SDL_MOUSEMOTION);
    motion.motion.windowID = window.id();
    motion.motion.x = on_desktop.x - corner.x;
    motion.motion.y = on_desktop.y - corner.y;
    const std::lock_guard lock(inbox().mutex);
    Events& held = inbox().events;
    const auto is_newer = [&](const SDL_Event& event) { return is_motion_in(motion.motion.windowID, event); };
    if (std::none_of(held.begin(), held.end(), is_newer)) held.insert(held.begin(), motion);
}

// Routing may resize a window, and so fill the inbox again.
void route_inbox(Session& current, Events& out) {
    follow_windows(current, out);
    for (Events held = take_inbox(); !held.empty(); held = take_inbox()) {
        for (const SDL_Event& event : held) {
            const std::size_t first = out.size();
            current.router->route(event, out);
            if (is_arrival(event)) clear_travel(std::span(out).subspan(first));
            if (is_size_event(event) && GameWindow::is_scaled(event.window.windowID)) out.pop_back();
            follow_windows(current, out);
        }
    }
}

// Updates the keyboard and mouse state that the program can ask for, and applies a renderer's logical size.
void remember(SDL_Event& event) {
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) &&
        std::exchange(event.key.keysym.unused, 0) == input::kVirtualKey) {
        // SDL2 hands out the very array that it keeps, and has no call to press a key.
        const_cast<Uint8*>(sdl2().GetKeyboardState(nullptr))[event.key.keysym.scancode] = event.key.state;
        sdl2().SetModState(static_cast<SDL_Keymod>(event.key.keysym.mod));
    }
    const Locked current = session();
    if (!current) return;
    current->mouse.follow(event);
    // The mouse's state stays in the window's coordinates, as in SDL2.
    for (const auto& [handle, renderer] : current->renderers) renderer->to_logical(event);
}

int push_event(SDL_Event* event) {
    // sdl2-compat keeps the time that it is given, and ignores what a filter writes.
    restamp(*event);
    const Uint32 outer = std::exchange(being_pushed, event->type);
    const int result = push_any_event(event);
    being_pushed = outer;
    return result;
}

// Runs one of SDL2's calls that gather events, and delivers them.
template <typename Gather>
void gather(Hold what, Gather call) {
    std::vector<Uint32> ignored;
    for (const Uint32 type : kNeededTypes)
        if (sdl2().EventState(type, SDL_ENABLE) == SDL_DISABLE) ignored.push_back(type);
    {
        const Holding holding(what);
        call();
    }
    for (const Uint32 type : ignored) sdl2().EventState(type, SDL_DISABLE);
    if (what == Hold::all_and_wake) sdl2().FlushEvent(kWakeUp);

    Events out;
    if (const Locked current = session(); current && current->router) {
        const Holding holding(Hold::all);
        current->router->set_game_uses_joystick(program_uses_joystick());
        for (auto& [handle, window] : current->windows) find_pointer(window);
        route_inbox(*current, out);
        current->router->advance(out);
        route_inbox(*current, out);
        add_missing_quit(*current, out);
        current->show_cursor();
    }
    if (our_events_queued.exchange(false)) drop_queued(is_only_ours);
    deliver(out);
}

bool game_is_held() {
    const Locked current = session();
    return current && current->router && current->router->holds_game();
}

void wait_while_held() {
    if (!game_is_held()) return;
    in_silence([] {
        clock::pause_while([] {
            gather(Hold::all, sdl2().PumpEvents);
            return game_is_held();
        });
    });
}

void pump_events() {
    if (!intercepting) return sdl2().PumpEvents();
    wait_while_held();
    PresenterThread::game_pauses(Sign::polled);
    clock::events_polled();
    gather(Hold::all, sdl2().PumpEvents);
}

// SDL_PollEvent pumps only when no SDL_POLLSENTINEL is queued. We pump by ourselves and queue a sentinel, so
// that SDL2 does not pump a second time.
int poll_event(SDL_Event* event) {
    if (intercepting && !poll_cycle_open) {
        pump_events();
        poll_cycle_open = sdl2().EventState(SDL_POLLSENTINEL, SDL_QUERY) == SDL_ENABLE;
        if (poll_cycle_open) enqueue(SDL_POLLSENTINEL);
    }
    const int found = sdl2().PollEvent(event);
    if (!found) poll_cycle_open = false;
    return found;
}

int wait_event_timeout(SDL_Event* event, int timeout_ms) {
    if (timeout_ms == 0) return poll_event(event);
    if (!intercepting) return sdl2().WaitEventTimeout(event, timeout_ms);
    poll_cycle_open = false;
    const std::uint64_t start_ms = clock::ticks_ms();
    for (pump_events();; wait_while_held()) {
        const int found = sdl2().PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (found != 0) return found > 0;
        const auto passed_ms = static_cast<std::int64_t>(clock::ticks_ms() - start_ms);
        const int step_ms =
            timeout_ms < 0 ? kLongestWaitMs : std::min<std::int64_t>(kLongestWaitMs, timeout_ms - passed_ms);
        if (step_ms <= 0) return 0;
        if (clock::is_virtual()) {
            clock::sleep_ms(step_ms);
            gather(Hold::all, sdl2().PumpEvents);
        } else {
            gather(Hold::all_and_wake, [&] { sdl2().WaitEventTimeout(nullptr, step_ms); });
        }
    }
}

int wait_event(SDL_Event* event) { return wait_event_timeout(event, -1); }

// SDL_PollEvent and SDL_WaitEvent report failure as 0, where guarded() gives -1.
template <auto Wait, typename... Arguments>
int zero_on_failure(Arguments... arguments) {
    return std::max(guarded<Wait, int>(arguments...), 0);
}

void set_filter(SDL_EventFilter function, void* data) {
    if (!intercepting) return sdl2().SetEventFilter(function, data);
    {
        const std::lock_guard lock(inbox().mutex);
        inbox().programs_filter = {function, data};
    }
    sdl2().FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

SDL_bool get_filter(SDL_EventFilter* function, void** data) {
    if (!intercepting) return sdl2().GetEventFilter(function, data);
    const Filter filter = programs_filter();
    if (function) *function = filter.function;
    if (data) *data = filter.data;
    return filter.function ? SDL_TRUE : SDL_FALSE;
}

}  // namespace

void intercept_events() {
    sdl2().GetEventFilter(&inbox().programs_filter.function, &inbox().programs_filter.data);
    replace_event_filter(guarded<filter_event>, nullptr);
    poll_cycle_open = false;
    intercepting = true;
}

void stop_intercepting_events() {
    if (!intercepting.exchange(false)) return;
    const Filter filter = programs_filter();
    replace_event_filter(filter.function, filter.data);
    take_inbox();
}

void holding_events(const std::function<void(Session&)>& action) {
    Events out;
    if (const Locked current = session(); current && current->router) {
        const Holding holding(Hold::all);
        action(*current);
        route_inbox(*current, out);
    }
    deliver(out);
}

void clear_travel(std::span<SDL_Event> events) {
    for (SDL_Event& event : events)
        if (event.type == SDL_MOUSEMOTION) event.motion.xrel = event.motion.yrel = 0;
}

void lose_pointer(GameWindow& window) {
    if (!current_backend().is_x11 || sdl2().GetRelativeMouseMode()) return;
    sdl2().PumpEvents();
    window.pointer_is_lost = true;
    const auto is_stale = [id = window.id()](const SDL_Event& event) { return is_motion_in(id, event); };
    // sdl2-compat queues motion as it opens a window, before that is ours.
    drop_queued(is_stale);
    const std::lock_guard lock(inbox().mutex);
    std::erase_if(inbox().events, is_stale);
}

void deliver(const Events& events) {
    for (SDL_Event event : events) {
        remember(event);
        if (sdl2().EventState(event.type, SDL_QUERY) == SDL_DISABLE || is_only_ours(event)) continue;
        // As in SDL2, only the latest size waits in the queue.
        if (is_size_event(event) && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED &&
            GameWindow::is_scaled(event.window.windowID))
            drop_queued([&](const SDL_Event& queued) {
                return is_size_event(queued) && queued.window.windowID == event.window.windowID;
            });
        push_event(&event);
    }
}

void hook_events(JumpTable table) {
    HYBRID_HOOK(table, PumpEvents, pump_events);
    HYBRID_HOOK(table, PollEvent, zero_on_failure<poll_event>);
    HYBRID_HOOK(table, WaitEvent, zero_on_failure<wait_event>);
    HYBRID_HOOK(table, WaitEventTimeout, zero_on_failure<wait_event_timeout>);
    HYBRID_HOOK(table, PushEvent, push_event);
    HYBRID_HOOK(table, SetEventFilter, set_filter);
    HYBRID_HOOK(table, GetEventFilter, get_filter);
}

}  // namespace hybrid::plugin
