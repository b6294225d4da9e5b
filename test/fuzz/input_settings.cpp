#include <cstdlib>

#include "controls/touch_layout.h"
#include "overlay/touch_art.h"

using namespace hybrid;
using namespace hybrid::controls;

namespace {

void draw_controls(const TouchMap& map) {
    const TouchLayout layout = lay_out(map, {{320, 200}, {200, 100}, {20, 0, 160, 100}});
    for (std::size_t i = 0; i < map.buttons.size(); ++i)
        overlay::draw_button(layout.buttons.at(i), map.buttons[i].label, overlay::Sign::none, true, 1);
}

// A mistake is refused with a message.
template <typename Parse>
void try_to(Parse parse) {
    try {
        parse();
    } catch (const Error& error) {
        if (!*error.what()) std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    try_to([&] { parse_gamepad_map(text); });
    try_to([&] { draw_controls(parse_touch_map(text)); });
    return 0;
}
