#include "input/gamepads.h"

#include <cmath>
#include <utility>

#include "support/file.h"
#include "support/log.h"
#include "support/notice.h"
#include "support/text.h"

namespace hybrid::input {
namespace {

using controls::Directions;
using controls::GamepadMap;
using controls::PadControls;

// Of full travel. A pushed stick lets go later, so that one resting on the threshold does not chatter.
constexpr double kPressedFrom = 0.5;
constexpr double kReleasedBelow = 0.35;
constexpr double kPointerDeadZone = 0.2;

constexpr double kWindowHeightsPerSecond = 1.2;
constexpr Uint32 kLongestStepMs = 100;
constexpr Uint32 kTapMs = 60;
constexpr Uint32 kSearchIntervalMs = 1000;

constexpr std::size_t kLongestDeviceListBytes = 1 << 20;

// Android, and some containers, keep the list to themselves. SDL2 must then look for joysticks itself.
Devices read_devices(const std::string& path) try {
    return devices_in(read_file(path, kLongestDeviceListBytes));
} catch (const Error&) {
    return {.has_joystick = true, .mapper = {}};
}

}  // namespace

Gamepads::Push Gamepads::Pad::push_of(int stick) const {
    if (stick == GamepadMap::kLeftStick)
        return {axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]};
    if (stick == GamepadMap::kRightStick)
        return {axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]};
    return {double(buttons[SDL_CONTROLLER_BUTTON_DPAD_RIGHT] - buttons[SDL_CONTROLLER_BUTTON_DPAD_LEFT]),
            double(buttons[SDL_CONTROLLER_BUTTON_DPAD_DOWN] - buttons[SDL_CONTROLLER_BUTTON_DPAD_UP])};
}

void Gamepads::Pad::follow_sticks() {
    for (int stick = 0; stick < GamepadMap::kStickCount; ++stick) {
        const auto [x, y] = push_of(stick);
        Directions& pushed = directions[stick];
        pushed = controls::directions_of(x, y, pushed == Directions{} ? kPressedFrom : kReleasedBelow);
    }
}

bool Gamepads::ChordButton::presses(bool held, Uint32 now_ms) {
    if (down_ms && !held && !pressed) tapped_ms = now_ms;
    down_ms = held ? down_ms.value_or(now_ms) : std::optional<Uint32>();
    pressed = held && now_ms - down_ms.value_or(now_ms) >= patience_ms;
    return pressed || (tapped_ms && now_ms - *tapped_ms < kTapMs);
}

Gamepads::Gamepads(const std::string& mapping, std::string device_list)
    : device_list_(std::move(device_list)) {
    set_mapping(mapping);
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (started_) sdl2().QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::set_mapping(const std::string& mapping) {
    if (std::exchange(mapping_, mapping) == mapping) return;
    yields_to_mapper_ = mapping.empty();
    try {
        map_ = controls::parse_gamepad_map(mapping);
    } catch (const Error& error) {
        log::warn("GAMEPAD: %s; using the default", error.what());
        notify("The gamepad setting has a mistake, so the default is used");
        map_ = controls::default_gamepad_map();
    }
    off_ = !map_;
}

bool Gamepads::observe(const SDL_Event& event) {
    if (!started_ || event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERDEVICEREMOVED)
        return false;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open(event.cdevice.which);
        return false;
    }
    const auto found = pads_.find(event.cdevice.which);
    if (found == pads_.end()) return false;
    Pad& pad = found->second;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(found);
        return false;
    }
    if (event.type != SDL_CONTROLLERAXISMOTION) {
        if (event.cbutton.button < pad.buttons.size())
            pad.buttons[event.cbutton.button] = event.cbutton.state;
    } else if (event.caxis.axis < pad.axes.size()) {
        pad.axes[event.caxis.axis] = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
    }
    pad.follow_sticks();
    return true;
}

PadControls Gamepads::held() const {
    PadControls held;
    for (const auto& [id, pad] : pads_) {
        for (int button = 0; button < GamepadMap::kLeftTrigger; ++button)
            if (pad.buttons[button]) held.set(button);
        for (int trigger = 0; trigger < 2; ++trigger)
            if (pad.axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT + trigger] > kPressedFrom)
                held.set(GamepadMap::kLeftTrigger + trigger);
        for (int stick = 0; stick < GamepadMap::kStickCount; ++stick)
            for (int way = 0; way < 4; ++way)
                if (pad.directions[stick][way]) held.set(GamepadMap::control_of(stick, way));
    }
    return held;
}

Requests Gamepads::take_requests() {
    const PadControls now = held();
    const PadControls earlier = std::exchange(held_at_last_request_, now);
    bool asked = controls::holds_menu_chord(now) && !controls::holds_menu_chord(earlier);
    for (int control = 0; map_ && control < int(now.size()); ++control)
        asked |= now[control] && !earlier[control] &&
                 map_->action_of(control).kind == controls::Action::Kind::menu;
    return {asked && !off_, held_.take_requests().keyboard};
}

void Gamepads::press(bool heeded, Pointer& pointer, Events& out) {
    if (!started_) return;
    heeded &= !mapper_runs();
    PadControls pressed = held();
    ignored_ &= pressed;
    pressed &= ~ignored_;
    for (ChordButton& each : chord_) {
        if (heeded && menu_is_on_)
            pressed[each.button] = each.presses(pressed[each.button], sdl2().GetTicks());
        else
            each = {each.button, each.patience_ms};
    }
    controls::Actions wanted;
    for (int control = 0; heeded && map_ && pressed.any() && control < int(pressed.size()); ++control)
        if (pressed[control]) wanted.push_back(map_->action_of(control));
    held_.hold(wanted, pointer, out);
}

void Gamepads::advance(bool heeded, Pointer& pointer, Events& out) {
    if (off_) return press(false, pointer, out);
    const Uint32 now_ms = sdl2().GetTicks();
    survey_devices(now_ms);
    if (!started_) start_if_needed();
    const double seconds =
        std::min(now_ms - std::exchange(last_advance_ms_, now_ms), kLongestStepMs) / 1000.0;
    press(heeded, pointer, out);
    if (!heeded || mapper_runs() || !map_ || seconds == 0) return;
    for (const auto& [id, pad] : pads_) {
        for (int stick = 0; stick < GamepadMap::kStickCount; ++stick) {
            const auto [x, y] = pad.push_of(stick);
            const double length = std::hypot(x, y);
            if (!map_->sticks[stick].moves_pointer || length <= kPointerDeadZone) continue;
            // The square leaves most of the travel for fine aim.
            const double strength =
                std::pow((std::min(length, 1.0) - kPointerDeadZone) / (1 - kPointerDeadZone), 2);
            const double pixels = strength * seconds * kWindowHeightsPerSecond * pointer.window_size().h;
            pointer.nudge(pixels * x / length, pixels * y / length, out);
        }
    }
}

// A port's script starts its mapper just before the game, so the mapper's keyboard may come late.
void Gamepads::survey_devices(Uint32 now_ms) {
    if (last_search_ms_ && now_ms - *last_search_ms_ < kSearchIntervalMs) return;
    last_search_ms_ = now_ms;
    const bool ran = mapper_runs();
    devices_ = read_devices(device_list_);
    devices_.has_joystick |= !environment_text("SDL_JOYSTICK_DEVICE").empty();
    if (mapper_runs() && !ran)
        log::info("gamepad: leaving the keys to the mapper behind \"%s\"", devices_.mapper.c_str());
}

// Starting SDL2's joysticks opens every input device, and makes each pump poll for new ones. So that waits
// until there is something to find.
void Gamepads::start_if_needed() {
    if (sdl2().WasInit(SDL_INIT_JOYSTICK) ? sdl2().NumJoysticks() <= 0 : !devices_.has_joystick) return;
    if (!map_) map_ = controls::default_gamepad_map();
    started_ = sdl2().InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    off_ = !started_;
    if (off_) return log::info("No gamepads: %s", sdl2().GetError());
    for (int index = 0; index < sdl2().NumJoysticks(); ++index) open(index);
}

void Gamepads::open(int device_index) {
    const SDL_JoystickID id = sdl2().JoystickGetDeviceInstanceID(device_index);
    if (pads_.contains(id) || !sdl2().IsGameController(device_index)) return;
    Pad pad;
    pad.controller.reset(sdl2().GameControllerOpen(device_index));
    if (pad.controller) pads_.emplace(id, std::move(pad));
}

}  // namespace hybrid::input
