#include "host/app_preview.h"

#include <cstdlib>

namespace hybrid {

bool previews_app() { return std::getenv("SDL_HYBRID_PORT_PREVIEW") != nullptr; }

void make_finger_of_mouse(SDL_Event& event) {
    constexpr SDL_TouchID kTouchScreen = 1;
    const bool is_mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    const bool is_finger = event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION;
    if (is_mouse && previews_app()) event.motion.which = SDL_TOUCH_MOUSEID;
    if (is_finger && previews_app()) event.tfinger.touchId = kTouchScreen;
}

}  // namespace hybrid
