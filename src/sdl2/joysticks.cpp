#include "sdl2/joysticks.h"

#include <atomic>
#include <cstdlib>

#include "input/gate.h"
#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "settings/settings.h"

namespace hybrid::plugin {
namespace {

constexpr Uint32 kSubsystems = SDL_INIT_JOYSTICK | SDL_INIT_GAMECONTROLLER;

constinit std::atomic<Uint32> programs_subsystems = 0;
constinit std::atomic<int> open_devices = 0;

bool are_hidden() { return settings().joystick == JoystickLayout::hidden; }

// SDL2 announces the devices that are present only when a subsystem first starts.
void announce_devices(Uint32 subsystems) {
    input::Events added;
    const auto add = [&](Uint32 type, int index) {
        added.push_back(input::event_of_type(type));
        added.back().jdevice.which = index;
    };
    for (int index = 0; index < sdl2().NumJoysticks(); ++index) {
        if (subsystems & SDL_INIT_JOYSTICK) add(SDL_JOYDEVICEADDED, index);
        if (subsystems & SDL_INIT_GAMECONTROLLER && sdl2().IsGameController(index))
            add(SDL_CONTROLLERDEVICEADDED, index);
    }
    deliver(added);
}

Uint32 was_init(Uint32 flags) { return sdl2().WasInit(flags) & (~kSubsystems | programs_subsystems); }

int count_joysticks() { return are_hidden() ? 0 : sdl2().NumJoysticks(); }

template <auto Real, typename Device, typename Number>
auto state_of(Device* device, Number number) -> decltype((sdl2().*Real)(device, number)) {
    return input::joysticks_are_withheld() ? 0 : (sdl2().*Real)(device, number);
}

// A plain joystick's events do not pass the router, so the program must still get these.
bool returns_to_rest(const SDL_Event& event) {
    constexpr int kDeadZone = SDL_JOYSTICK_AXIS_MAX / 4;
    switch (event.type) {
        case SDL_JOYBUTTONUP:
        case SDL_CONTROLLERBUTTONUP: return true;
        case SDL_JOYHATMOTION: return event.jhat.value == SDL_HAT_CENTERED;
        case SDL_JOYAXISMOTION:
        case SDL_CONTROLLERAXISMOTION: return std::abs(event.jaxis.value) < kDeadZone;
        default: return false;
    }
}

template <auto Real>
auto open_device(int index) {
    auto* device = (sdl2().*Real)(are_hidden() ? -1 : index);
    if (device) ++open_devices;
    return device;
}

template <auto Real, typename Device>
void close_joystick(Device* device) {
    if (device && open_devices > 0) --open_devices;
    (sdl2().*Real)(device);
}

}  // namespace

void note_started_subsystems(Uint32 flags, Uint32 running) {
    if (flags & SDL_INIT_GAMECONTROLLER) flags |= SDL_INIT_JOYSTICK;
    const Uint32 earlier = programs_subsystems.fetch_or(flags & kSubsystems);
    if (const Uint32 unannounced = flags & kSubsystems & running & ~earlier) announce_devices(unannounced);
}

void forget_joysticks() {
    programs_subsystems = 0;
    open_devices = 0;
}

bool program_uses_joystick() { return open_devices > 0; }

bool is_for_our_gamepads(const SDL_Event& event) {
    if (event.type < SDL_JOYAXISMOTION || event.type >= SDL_FINGERDOWN) return false;
    const bool of_controller = event.type >= SDL_CONTROLLERAXISMOTION;
    if (!(programs_subsystems & (of_controller ? SDL_INIT_GAMECONTROLLER : SDL_INIT_JOYSTICK))) return true;
    const bool is_input = event.type < (of_controller ? SDL_CONTROLLERDEVICEADDED : SDL_JOYDEVICEADDED);
    if (!is_input)
        return (event.type == SDL_JOYDEVICEADDED || event.type == SDL_CONTROLLERDEVICEADDED) && are_hidden();
    return !program_uses_joystick() || (input::joysticks_are_withheld() && !returns_to_rest(event));
}

void hook_joysticks(JumpTable table) {
    HYBRID_HOOK(table, WasInit, was_init);
    HYBRID_HOOK(table, NumJoysticks, count_joysticks);
    HYBRID_HOOK(table, JoystickGetAxis, state_of<&Sdl2::JoystickGetAxis>);
    HYBRID_HOOK(table, JoystickGetButton, state_of<&Sdl2::JoystickGetButton>);
    HYBRID_HOOK(table, JoystickGetHat, state_of<&Sdl2::JoystickGetHat>);
    HYBRID_HOOK(table, GameControllerGetAxis, state_of<&Sdl2::GameControllerGetAxis>);
    HYBRID_HOOK(table, GameControllerGetButton, state_of<&Sdl2::GameControllerGetButton>);
    HYBRID_HOOK(table, JoystickOpen, open_device<&Sdl2::JoystickOpen>);
    HYBRID_HOOK(table, GameControllerOpen, open_device<&Sdl2::GameControllerOpen>);
    HYBRID_HOOK(table, JoystickClose, close_joystick<&Sdl2::JoystickClose>);
    HYBRID_HOOK(table, GameControllerClose, close_joystick<&Sdl2::GameControllerClose>);
}

}  // namespace hybrid::plugin
