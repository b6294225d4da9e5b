#pragma once

#include <map>
#include <string>

#include "input/devices.h"
#include "input/held_actions.h"

namespace hybrid::input {

// Game controllers as keys and a pointer.
class Gamepads {
public:
    // Warns about a mistake in the mapping, and then takes the default. An empty mapping presses nothing
    // while a mapper such as gptokeyb runs, since the game would get each key twice.
    explicit Gamepads(const std::string& mapping, std::string device_list = kDeviceList);
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void set_mapping(const std::string& mapping);
    void set_menu_is_on(bool on) { menu_is_on_ = on; }

    // Follows the controllers. Returns whether the event was a button or an axis of one of them.
    bool observe(const SDL_Event& event);

    // On any of them.
    [[nodiscard]] controls::PadControls held() const;

    // What is held now presses nothing until it has been released.
    void ignore_held() { ignored_ = held(); }

    // The menu can be asked for while the controllers are not heeded.
    Requests take_requests();

    // Whether each press comes twice: from the pad, and as a key of a mapper.
    [[nodiscard]] bool are_echoed() const { return !devices_.mapper.empty() && !pads_.empty(); }

    // Presses what the controllers hold, or releases all while they are not `heeded`.
    void press(bool heeded, Pointer& pointer, Events& out);

    // Looks for controllers, and moves the pointer for the time that has passed.
    void advance(bool heeded, Pointer& pointer, Events& out);

private:
    struct Push {
        double x = 0;
        double y = 0;
    };

    struct Pad {
        Sdl2Owner<SDL_GameController, &Sdl2::GameControllerClose> controller;
        std::array<bool, SDL_CONTROLLER_BUTTON_MAX> buttons{};
        std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::array<controls::Directions, controls::GamepadMap::kStickCount> directions{};

        [[nodiscard]] Push push_of(int stick) const;
        void follow_sticks();
    };

    // Back and Start together open the menu, so each waits for the other before it presses its key.
    struct ChordButton {
        int button;
        Uint32 patience_ms;
        std::optional<Uint32> down_ms{};
        std::optional<Uint32> tapped_ms{};
        bool pressed = false;

        // One that is released while it waits is pressed then, for a moment.
        bool presses(bool held, Uint32 now_ms);
    };

    [[nodiscard]] bool mapper_runs() const { return yields_to_mapper_ && !devices_.mapper.empty(); }
    void survey_devices(Uint32 now_ms);
    void start_if_needed();
    void open(int device_index);

    std::string device_list_;
    Devices devices_;
    std::string mapping_;
    bool yields_to_mapper_ = true;
    bool off_ = false;
    bool started_ = false;
    std::optional<controls::GamepadMap> map_;
    std::optional<Uint32> last_search_ms_;
    Uint32 last_advance_ms_ = 0;
    std::map<SDL_JoystickID, Pad> pads_;
    HeldActions held_;
    controls::PadControls ignored_;
    // Back is Escape, which ends many games, so it waits longer.
    std::array<ChordButton, 2> chord_{{{SDL_CONTROLLER_BUTTON_BACK, 700}, {SDL_CONTROLLER_BUTTON_START, 80}}};
    bool menu_is_on_ = true;
    controls::PadControls held_at_last_request_;
};

}  // namespace hybrid::input
