#include "settings/known_games.h"

namespace hybrid {

std::string_view known_games() {
    return R"(
[airstrike]
depth = 32  # its sky is banded in 16 bits
[asylum]
quirks = clear-heap  # it takes a sprite's size from memory that it never filled, and may overrun a buffer
[boswars]
depth = 32  # its glows are banded in 16 bits
[dosbox]
depth = 32  # 16 bits tint the VGA greys
[dosbox-debug]
depth = 32  # 16 bits tint the VGA greys
[dosbox_i686]
depth = 32  # 16 bits tint the VGA greys
[dosbox_x86_64]
depth = 32  # 16 bits tint the VGA greys
[gltron]
quirks = exit-after-quit  # it goes on drawing after SDL_Quit, and counts on a crash to end it
[hdb]
max-depth = 16  # Hyperspace Delivery Boy's colour keys match only in 16 bits
[kobodl]
depth = 32  # it dithers its fonts' marks away in 16 bits, and shows no text
[laserboy]
depth = 32  # it writes 32-bit colours at any depth, so green is red in 16 bits
[mousetrap]
depth = 32  # it writes a 32-bit colour at any depth
[mplayer]
quirks = backend-name  # it opens a window only on the drivers that it knows by name
[multiwinia.bin.x86]
quirks = keep-video  # it stops video, and then uses it without starting it again
[rockdodger]
quirks = wipe-stack  # it reads past the end of a string, into old stack contents
[sof-bin]
max-fps = 120  # Soldier of Fortune's player slides at higher frame rates
vsync = on  # an even frame rate keeps its speed steady
[trine-launcher32]
backend = x11  # it calls Xlib itself
[trine-launcher64]
backend = x11  # it calls Xlib itself
[tucnak]
backend = x11  # it calls Xlib itself
[ut-bin]
max-fps = 120  # Unreal Tournament runs too fast at higher frame rates
vsync = on  # an even frame rate keeps its speed steady
)";
}

}  // namespace hybrid
