#pragma once

#include <string>
#include <string_view>

namespace hybrid::input {

// Linux lists every input device here. Reading it opens none of them, and needs no permission.
inline constexpr const char* kDeviceList = "/proc/bus/input/devices";

struct Devices {
    bool has_joystick = false;
    std::string mapper;  // The name of a virtual keyboard on which another program presses a gamepad's keys.
};

// `list` is the text of kDeviceList.
Devices devices_in(std::string_view list);

}  // namespace hybrid::input
