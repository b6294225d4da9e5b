#include "sdl12/input/joystick.h"

#include <string>
#include <utility>
#include <vector>

#include "input/gate.h"
#include "sdl12/input/pump.h"
#include "sdl12/subsystems.h"
#include "settings/settings.h"
#include "support/text.h"

namespace sdl12 {

struct Joystick {
    std::uint8_t index;
    std::string name;
    SDL_JoystickID id;
    hybrid::Sdl2Owner<SDL_Joystick, &hybrid::Sdl2::JoystickClose> opened{};
    int references = 0;
    // Only while the game sees it in the standard layout.
    hybrid::Sdl2Owner<SDL_GameController, &hybrid::Sdl2::GameControllerClose> controller{};
    std::uint8_t reported_hat = SDL_HAT_CENTERED;
};

namespace joystick {
namespace {

using hybrid::sdl2;
using hybrid::Sdl2;
using hybrid::input::joysticks_are_withheld;

constexpr int kMostJoysticks = 255;
constexpr std::array kEventTypes{kJoyAxisMotion, kJoyBallMotion, kJoyHatMotion, kJoyButtonDown, kJoyButtonUp};

// The standard layout has SDL2's numbers for a game controller's axes and buttons. Its one hat is the D-pad
// again, since a hat is what most old games expect.
constexpr int kStandardAxes = SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1;
constexpr int kStandardButtons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;

// From SDL_CONTROLLER_BUTTON_DPAD_UP on.
constexpr std::array<std::uint8_t, 4> kHatBits{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

struct Part {
    const char* name;
    int (*Sdl2::*raw_count)(SDL_Joystick*);
    int standard_count;
};

constexpr Part kAxes{"axes", &Sdl2::JoystickNumAxes, kStandardAxes};
constexpr Part kBalls{"balls", &Sdl2::JoystickNumBalls, 0};
constexpr Part kHats{"hats", &Sdl2::JoystickNumHats, 1};
constexpr Part kButtons{"buttons", &Sdl2::JoystickNumButtons, kStandardButtons};

// Those that were there when the subsystem started; null while it is stopped.
constinit std::vector<Joystick>* devices = nullptr;
constinit bool controllers_started = false;

int device_count() { return devices ? static_cast<int>(devices->size()) : 0; }

Joystick& device_at(int index) {
    if (index < 0 || index >= device_count())
        throw hybrid::Error(hybrid::format("There are %d joysticks available", device_count()));
    return (*devices)[index];
}

template <typename Predicate>
Joystick* find_open(Predicate matches) {
    for (int index = 0; index < device_count(); ++index)
        if (Joystick& device = device_at(index); device.opened && matches(device)) return &device;
    return nullptr;
}

Joystick& checked(const Joystick* handle) {
    Joystick* found = find_open([&](const Joystick& device) { return &device == handle; });
    if (!found) throw hybrid::Error("Joystick hasn't been opened yet");
    return *found;
}

// A device that SDL2 has no mapping for, such as a flight stick, stays as it is.
void use_standard_layout(Joystick& device, int sdl2_index) {
    if (!controllers_started) controllers_started = sdl2().InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (controllers_started && sdl2().IsGameController(sdl2_index))
        device.controller.reset(sdl2().GameControllerOpen(sdl2_index));
    if (!device.controller)
        hybrid::log::warn("%s keeps its own layout, since SDL_GAMECONTROLLERCONFIG has no mapping for it",
                          device.name.c_str());
}

// SDL2's indices shift as devices come and go.
void open(Joystick& device) {
    for (int index = 0; index < sdl2().NumJoysticks() && !device.opened; ++index) {
        if (sdl2().JoystickGetDeviceInstanceID(index) != device.id) continue;
        device.opened.reset(sdl2().JoystickOpen(index));
        if (device.opened && hybrid::settings().joystick == hybrid::JoystickLayout::standard)
            use_standard_layout(device, index);
    }
    if (!device.opened) throw hybrid::Error("Unable to open " + device.name);
}

void close(Joystick& device) {
    device.controller.reset();
    device.opened.reset();
    device.reported_hat = SDL_HAT_CENTERED;
}

int count_in(const Joystick& device, const Part& part) {
    return device.controller ? part.standard_count : (sdl2().*part.raw_count)(device.opened.get());
}

int count_of(const Joystick* handle, const Part& part) {
    return with_input(-1, [&] { return count_in(checked(handle), part); });
}

const Joystick& having(const Joystick* handle, const Part& part, int number) {
    const Joystick& device = checked(handle);
    const int count = count_in(device, part);
    if (number < 0 || number >= count)
        throw hybrid::Error(hybrid::format("Joystick only has %d %s", count, part.name));
    return device;
}

std::uint8_t standard_button(const Joystick& device, int button) {
    return sdl2().GameControllerGetButton(device.controller.get(), SDL_GameControllerButton(button));
}

std::uint8_t standard_hat(const Joystick& device) {
    std::uint8_t hat = SDL_HAT_CENTERED;
    for (std::size_t way = 0; way < kHatBits.size(); ++way)
        if (standard_button(device, SDL_CONTROLLER_BUTTON_DPAD_UP + int(way))) hat |= kHatBits[way];
    return hat;
}

void post_raw(const Joystick& device, const SDL_Event& event) {
    const std::uint8_t type = kEventTypes[event.type - SDL_JOYAXISMOTION];
    const std::uint8_t which = device.index;
    switch (type) {
        case kJoyAxisMotion:
            return queue::post({.joy_motion = {type, which, event.jaxis.axis, event.jaxis.value, 0}});
        case kJoyBallMotion:
            return queue::post(
                {.joy_motion = {type, which, event.jball.ball, event.jball.xrel, event.jball.yrel}});
        case kJoyHatMotion:
            return queue::post({.joy_switch = {type, which, event.jhat.hat, event.jhat.value}});
        default: return queue::post({.joy_switch = {type, which, event.jbutton.button, event.jbutton.state}});
    }
}

void post_standard(Joystick& device, const SDL_Event& event) {
    const std::uint8_t which = device.index;
    if (event.type == SDL_CONTROLLERAXISMOTION)
        return queue::post({.joy_motion = {kJoyAxisMotion, which, event.caxis.axis, event.caxis.value, 0}});
    const std::uint8_t button = event.cbutton.button;
    if (button >= kStandardButtons) return;
    const std::uint8_t pressed = event.cbutton.state;
    queue::post({.joy_switch = {pressed ? kJoyButtonDown : kJoyButtonUp, which, button, pressed}});
    if (button < SDL_CONTROLLER_BUTTON_DPAD_UP) return;
    const std::uint8_t bit = kHatBits[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
    device.reported_hat = pressed ? device.reported_hat | bit : device.reported_hat & ~bit;
    queue::post({.joy_switch = {kJoyHatMotion, which, 0, device.reported_hat}});
}

void take_events(Uint32 first_type, Uint32 last_type) {
    SDL_Event event;
    while (sdl2().PeepEvents(&event, 1, SDL_GETEVENT, first_type, last_type) > 0)
        if (!joysticks_are_withheld()) handle(event);
}

}  // namespace

void set_hints() {
    sdl2().SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // SDL2's own drivers would renumber axes and buttons.
    sdl2().SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    sdl2().SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
    // Only a game that has an event queue can be asked to quit.
    sdl2().SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

void tell_router() {
    if (router()) router()->set_game_uses_joystick(find_open([](const Joystick&) { return true; }));
}

void handle(const SDL_Event& event) {
    const bool raw = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_JOYBUTTONUP;
    if (!raw && (event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERBUTTONUP)) return;
    Joystick* device = find_open([&](const Joystick& each) { return each.id == event.jaxis.which; });
    if (!device) return;
    if (raw && !device->controller) post_raw(*device, event);
    if (!raw && device->controller) post_standard(*device, event);
}

SDL12_EXPORT(int, SDL_NumJoysticks, ()) { return with_input(0, device_count); }

SDL12_EXPORT(const char*, SDL_JoystickName, (int index)) {
    return with_input(nullptr, [&] { return device_at(index).name.c_str(); });
}

SDL12_EXPORT(Joystick*, SDL_JoystickOpen, (int index)) {
    return with_input(nullptr, [&] {
        Joystick& device = device_at(index);
        open(device);
        ++device.references;
        tell_router();
        return &device;
    });
}

SDL12_EXPORT(void, SDL_JoystickClose, (Joystick * handle)) {
    with_input([&] {
        Joystick& device = checked(handle);
        if (--device.references == 0) close(device);
        tell_router();
    });
}

SDL12_EXPORT(int, SDL_JoystickOpened, (int index)) {
    return with_input(0,
                      [&] { return int{index >= 0 && index < device_count() && device_at(index).opened}; });
}

SDL12_EXPORT(int, SDL_JoystickIndex, (Joystick * handle)) {
    return with_input(-1, [&] { return int{checked(handle).index}; });
}

SDL12_EXPORT(int, SDL_JoystickNumAxes, (Joystick * handle)) { return count_of(handle, kAxes); }

SDL12_EXPORT(int, SDL_JoystickNumBalls, (Joystick * handle)) { return count_of(handle, kBalls); }

SDL12_EXPORT(int, SDL_JoystickNumHats, (Joystick * handle)) { return count_of(handle, kHats); }

SDL12_EXPORT(int, SDL_JoystickNumButtons, (Joystick * handle)) { return count_of(handle, kButtons); }

SDL12_EXPORT(std::int16_t, SDL_JoystickGetAxis, (Joystick * handle, int axis)) {
    return with_input(0, [&] {
        const Joystick& device = having(handle, kAxes, axis);
        if (joysticks_are_withheld()) return Sint16{0};
        return device.controller
                   ? sdl2().GameControllerGetAxis(device.controller.get(), SDL_GameControllerAxis(axis))
                   : sdl2().JoystickGetAxis(device.opened.get(), axis);
    });
}

SDL12_EXPORT(int, SDL_JoystickGetBall, (Joystick * handle, int ball, int* dx, int* dy)) {
    return with_input(
        -1, [&] { return sdl2().JoystickGetBall(having(handle, kBalls, ball).opened.get(), ball, dx, dy); });
}

SDL12_EXPORT(std::uint8_t, SDL_JoystickGetHat, (Joystick * handle, int hat)) {
    return with_input(0, [&] {
        const Joystick& device = having(handle, kHats, hat);
        if (joysticks_are_withheld()) return Uint8{SDL_HAT_CENTERED};
        return device.controller ? standard_hat(device) : sdl2().JoystickGetHat(device.opened.get(), hat);
    });
}

SDL12_EXPORT(std::uint8_t, SDL_JoystickGetButton, (Joystick * handle, int button)) {
    return with_input(0, [&] {
        const Joystick& device = having(handle, kButtons, button);
        if (joysticks_are_withheld()) return Uint8{SDL_RELEASED};
        return device.controller ? standard_button(device, button)
                                 : sdl2().JoystickGetButton(device.opened.get(), button);
    });
}

SDL12_EXPORT(void, SDL_JoystickUpdate, ()) {
    with_input([] {
        if (!devices) return;
        sdl2().JoystickUpdate();
        // Without video nobody else empties SDL2's queue.
        take_events(SDL_JOYAXISMOTION, SDL_JOYBUTTONUP);
        if (controllers_started) take_events(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    });
}

SDL12_EXPORT(int, SDL_JoystickEventState, (int state)) {
    bool was_enabled = false;
    for (const EventType type : kEventTypes) was_enabled |= set_event_state(type, state);
    return state == SDL_QUERY ? was_enabled : state;
}

}  // namespace joystick

void start_joysticks() {
    using hybrid::sdl2;
    const std::lock_guard lock(video_mutex());
    if (joystick::devices) return;
    joystick::set_hints();
    if (sdl2().InitSubSystem(SDL_INIT_JOYSTICK) < 0) throw hybrid::sdl2_error("Cannot start joysticks");
    try {
        joystick::devices = new std::vector<Joystick>;
        const bool hidden = hybrid::settings().joystick == hybrid::JoystickLayout::hidden;
        for (int index = 0; index < std::min(sdl2().NumJoysticks(), hidden ? 0 : joystick::kMostJoysticks);
             ++index) {
            const char* name = sdl2().JoystickNameForIndex(index);
            joystick::devices->push_back(
                {std::uint8_t(index), name ? name : "Joystick", sdl2().JoystickGetDeviceInstanceID(index)});
        }
    } catch (...) {
        delete std::exchange(joystick::devices, nullptr);
        sdl2().QuitSubSystem(SDL_INIT_JOYSTICK);
        throw;
    }
}

void stop_joysticks() {
    const std::lock_guard lock(video_mutex());
    if (!joystick::devices) return;
    delete std::exchange(joystick::devices, nullptr);
    if (std::exchange(joystick::controllers_started, false))
        hybrid::sdl2().QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    hybrid::sdl2().QuitSubSystem(SDL_INIT_JOYSTICK);
    joystick::tell_router();
}

bool joysticks_running() {
    const std::lock_guard lock(video_mutex());
    return joystick::devices;
}

}  // namespace sdl12
