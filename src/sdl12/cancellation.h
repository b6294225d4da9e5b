#pragma once

// Where SDL_KillThread may end a thread: in the game's own code and in a KillableWait, but nowhere else in
// this library, which may hold its own locks or Xlib's.
namespace sdl12 {

enum class KillState : unsigned char {
    foreign,   // Not a thread of SDL_CreateThread.
    running,   // In the game's code, or in an unguarded part of an export.
    shielded,  // Inside guarded().
    waiting,   // Inside a KillableWait.
};

// Read by this thread's signal handler too.
inline constinit thread_local volatile KillState kill_state = KillState::foreign;

void set_kill_state(KillState state);

// First acts on a pending cancellation, unless the thread is shielded.
void enter_kill_state(KillState state);

// Sets this thread's state while it lives. A pending cancellation may unwind from the constructor.
template <KillState State>
class KillScope {
public:
    KillScope() : outer_(kill_state) {
        if (outer_ != KillState::foreign && outer_ != State) enter_kill_state(State);
    }
    KillScope(const KillScope&) = delete;
    KillScope& operator=(const KillScope&) = delete;
    ~KillScope() {
        if (outer_ != KillState::foreign && outer_ != State) set_kill_state(outer_);
    }

private:
    KillState outer_;
};

using KillShield = KillScope<KillState::shielded>;

// For a call that may block for long, made with no lock of ours held.
using KillableWait = KillScope<KillState::waiting>;

}  // namespace sdl12
