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

    // Follows the controllers. Returns whether the event was a button or an axis of one of them.
    bool observe(const SDL_Event& event);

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
        std::array<Directions, GamepadMap::kStickCount> directions{};

        [[nodiscard]] Push push_of(int stick) const;
    };

    [[nodiscard]] bool mapper_runs() const { return yields_to_mapper_ && !devices_.mapper.empty(); }
    void survey_devices(Uint32 now_ms);
    void start_if_needed();
    void open(int device_index);

    std::string device_list_;
    Devices devices_;
    bool yields_to_mapper_;
    bool off_ = false;
    bool started_ = false;
    std::optional<GamepadMap> map_;
    std::optional<Uint32> last_search_ms_;
    Uint32 last_advance_ms_ = 0;
    std::map<SDL_JoystickID, Pad> pads_;
    HeldActions held_;
};

}  // namespace hybrid::input
