#include "sdl12/input/pump.h"

#include <poll.h>

#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <thread>
#include <utility>

#include "clock/clock.h"
#include "host/app_preview.h"
#include "sdl12/input/cursor.h"
#include "sdl12/input/focus.h"
#include "sdl12/input/joystick.h"
#include "sdl12/input/keyboard.h"
#include "sdl12/input/mouse.h"
#include "sdl12/input/signals.h"
#include "sdl12/input/x11.h"
#include "sdl12/subsystems.h"
#include "sdl12/window/window.h"
#include "video/schedule/presenter_thread.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;
using hybrid::input::Events;
using namespace std::chrono_literals;

// Waits are short, since other threads read the X connection too, and not all input has a descriptor.
constexpr int kLongestWaitMs = 10;

constexpr std::uint8_t kEveryType = 0xff;

struct Pump {
    hybrid::input::Router router;
    Events gathered;
    std::deque<SDL_Event> inbox;
    std::future<void> thread_ended;
};

// Not destroyed at exit, when SDL2 may be gone and the game's threads are not.
constinit Pump* pump = nullptr;
constinit std::atomic<bool> game_is_held = false;

// Each SDL_INIT_EVENTTHREAD thread gets a new number, and runs while this holds it. Zero means none.
constinit std::atomic<unsigned> event_thread = 0;

void dispatch(const SDL_Event& event, const SDL_Event* next) {
    if (event.type == SDL_QUIT) queue::post({kQuit});
    keyboard::handle(event, next);
    mouse::handle(event);
    focus::handle(event);
    joystick::handle(event);
}

void gather() {
    focus::follow_cursor();
    sdl2().PumpEvents();
    x11::post_messages();
    Events& gathered = pump->gathered;
    gathered.clear();
    if (signals::take_quit_request()) pump->router.route(hybrid::input::event_of_type(SDL_QUIT), gathered);
    SDL_Event event;
    while (sdl2().PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        hybrid::make_finger_of_mouse(event);
        pump->router.route(event, gathered);
    }
    pump->router.advance(gathered);
    game_is_held = pump->router.holds_game();
    // Hotkeys resize the picture with no event to show for it.
    cursor::apply();
    pump->inbox.insert(pump->inbox.end(), gathered.begin(), gathered.end());
}

// Handles one event at a time, so that the filter sees the state that belongs to its event.
bool dispatch_next() {
    if (pump->inbox.empty()) {
        keyboard::finish_pump();
        return false;
    }
    const SDL_Event event = pump->inbox.front();
    pump->inbox.pop_front();
    dispatch(event, pump->inbox.empty() ? nullptr : &pump->inbox.front());
    return true;
}

void run_pump() {
    bool more = with_input(false, [] {
        if (pump) gather();
        return pump && dispatch_next();
    });
    while (more) more = with_input(false, [] { return pump && dispatch_next(); });
}

void wait_while_held() {
    if (!game_is_held) return;
    guarded([] {
        hybrid::clock::pause_while([] {
            pump_events();
            return game_is_held.load();
        });
    });
}

void poll_for_game() {
    wait_while_held();
    guarded([] {
        hybrid::PresenterThread::game_pauses(hybrid::Sign::polled);
        hybrid::clock::events_polled();
    });
    pump_events();
}

void run_event_thread(unsigned number) {
    while (event_thread == number) {
        run_pump();
        pollfd source{x11::descriptor(), POLLIN, 0};
        poll(&source, 1, kLongestWaitMs / 2);
    }
}

void start_event_thread() {
    static unsigned started = 0;
    event_thread = ++started;
    std::packaged_task<void(unsigned)> task(run_event_thread);
    pump->thread_ended = task.get_future();
    std::thread(std::move(task), started).detach();
}

// The wait is limited, since the caller may be that thread, or hold a lock that its filter wants.
void stop_event_thread() {
    if (event_thread.exchange(0) != 0 && pump->thread_ended.valid()) pump->thread_ended.wait_for(200ms);
}

void discard_events() {
    pump_events();
    queue::clear();
}

}  // namespace

hybrid::input::Router* router() { return pump ? &pump->router : nullptr; }

hybrid::input::Pointer* current_pointer() {
    return pump && window::screen() ? &pump->router.pointer(*window::screen()) : nullptr;
}

void dispatch(const Events& events) {
    for (const SDL_Event& event : events) dispatch(event, nullptr);
}

void pump_events() {
    if (event_thread == 0) run_pump();
}

bool set_event_state(std::uint8_t type, int state) {
    const bool changing = state == 0 || state == 1;
    bool was_enabled = false;
    for (unsigned each = 0; each < kEventTypeCount; ++each) {
        if (type != each && type != kEveryType) continue;
        was_enabled |= queue::is_enabled(each);
        if (changing) queue::set_enabled(each, state);
    }
    if (!changing) return was_enabled;
    with_input([] {
        if (pump) sdl2().EventState(SDL_SYSWMEVENT, queue::is_enabled(kSysWmEvent));
    });
    discard_events();
    return was_enabled;
}

void start_events(bool with_thread) {
    const std::lock_guard lock(video_mutex());
    if (pump) return;
    sdl2().SetHintWithPriority(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0", SDL_HINT_OVERRIDE);
    sdl2().SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    joystick::set_hints();
    pump = new Pump;
    try {
        queue::open();
        keyboard::start();
        cursor::start();
        focus::start();
        signals::start();
        joystick::tell_router();
        if (with_thread) start_event_thread();
    } catch (...) {
        stop_events();
        throw;
    }
}

void stop_events() {
    stop_event_thread();
    const std::lock_guard lock(video_mutex());
    if (!pump) return;
    queue::close();
    signals::stop();
    focus::stop();
    cursor::stop();
    mouse::stop();
    keyboard::stop();
    x11::stop();
    game_is_held = false;
    delete std::exchange(pump, nullptr);
}

SDL12_EXPORT(void, SDL_PumpEvents, ()) { poll_for_game(); }

SDL12_EXPORT(int, SDL_PollEvent, (Event * event)) {
    poll_for_game();
    return queue::take(event) == 1;
}

SDL12_EXPORT(int, SDL_WaitEvent, (Event * event)) {
    for (poll_for_game();; pump_events()) {
        wait_while_held();
        if (const int found = queue::take(event)) return found == 1;
        guarded([] { hybrid::PresenterThread::game_pauses(hybrid::Sign::slept); });
        if (hybrid::clock::is_virtual())
            guarded([] { hybrid::clock::sleep_ms(kLongestWaitMs); });
        else
            queue::wait(event_thread == 0 ? x11::descriptor() : -1, kLongestWaitMs);
    }
}

SDL12_EXPORT(void, SDL_SetEventFilter, (queue::Filter filter)) {
    queue::set_filter(filter);
    discard_events();
}

SDL12_EXPORT(std::uint8_t, SDL_EventState, (std::uint8_t type, int state)) {
    return set_event_state(type, state);
}

}  // namespace sdl12
