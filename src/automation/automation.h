#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/sdl2.h"
#include "settings/settings.h"

namespace hybrid {

class Screen;

// Plays a script, or records one. Positions are in game pixels. For the thread that pumps events.
class Automation {
public:
    // Takes SDL_KEYDOWN and UP, SDL_TEXTINPUT (just after its key went down, as SDL2 sends it),
    // SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN and UP, SDL_MOUSEWHEEL and SDL_QUIT. Their windowID is zero.
    using EventSink = std::function<void(const SDL_Event&)>;

    // Null when the settings name neither a script nor a recording. A process has one, which is never
    // destroyed, so that it carries on when a game quits SDL and starts it again.
    static Automation* of_process(const Settings& settings);

    // Call it at every pump, and every few ms of clock::sleep_ms() while a game waits for an event. `screen`
    // is null if there is none. Soon after a script ends or fails, this ends the process.
    virtual void pump(Screen* screen, const EventSink& sink) = 0;

    // A recording holds the player's input back until a pump at which a replay could give it. Offer each
    // event before it is routed, and after pump() take them back if they are admitted.
    virtual bool hold_back(const SDL_Event& /*event*/) { return false; }
    [[nodiscard]] virtual bool admits_input() const { return true; }
    virtual std::vector<SDL_Event> take_held_back() { return {}; }

    // Call it with each real event of the kinds above that is on its way to the game. Others are ignored.
    virtual void record(const SDL_Event& /*event*/) {}

    // The program has a window whose picture we cannot have, so steps that need a screen fail at once.
    virtual void note_unseen_window(const std::string& /*cause*/) {}

    // Adds a check of the present picture to a recording. Returns false if this is no recording.
    virtual bool add_check(Screen& /*screen*/) { return false; }

protected:
    ~Automation() = default;
};

}  // namespace hybrid
