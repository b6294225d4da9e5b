#include "input/rig.h"

#include <memory>

#include "support/text.h"

namespace test {
namespace {

using namespace hybrid;

std::unique_ptr<Rig> rig;

std::string word_for(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return format("+%s", sdl2().GetKeyName(event.key.keysym.sym));
        case SDL_KEYUP: return format("-%s", sdl2().GetKeyName(event.key.keysym.sym));
        case SDL_TEXTINPUT: return format("'%s'", event.text.text);
        case SDL_MOUSEMOTION: return format("@%d,%d", event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN: return format("+%d", event.button.button);
        case SDL_MOUSEBUTTONUP: return format("-%d", event.button.button);
        case SDL_MOUSEWHEEL: return format("wheel%+d", event.wheel.y);
        case SDL_CONTROLLERBUTTONDOWN: return "controller";
        default: return "";
    }
}

}  // namespace

NotingScreen::NotingScreen(Size game, Size window) : window_({.game_size = game, .position = {}}, "", 0) {
    resize(window);
}

void NotingScreen::resize(Size size) {
    sdl2().SetWindowSize(window_.handle(), size.w, size.h);
    window_.refit();
}

std::vector<std::string>& warnings() {
    static std::vector<std::string> given;
    return given;
}

Rig& Rig::fresh(Size game, Size window, const Variables& settings) {
    remove(nullptr);
    for (const auto& [name, value] : settings)
        setenv(format("SDL_HYBRID_%s", name).c_str(), value.c_str(), 1);
    reload_settings();
    undo_setting_changes();
    for (const auto& [name, value] : settings) unsetenv(format("SDL_HYBRID_%s", name).c_str());
    warnings().clear();
    log::set_sink([](log::Level, const char* message) { warnings().emplace_back(message); });
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    sdl2().SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(sdl2().InitSubSystem(SDL_INIT_VIDEO), 0);
    rig.reset(new Rig{{game, window}, {}, {}});
    rig->router.attach(rig->screen);
    rig->pump();
    return *rig;
}

int Rig::remove(void**) {
    rig.reset();
    sdl2().Quit();
    return 0;
}

std::string Rig::route(const SDL_Event& event) {
    out.clear();
    router.route(event, out);
    return describe();
}

std::string Rig::advance() {
    out.clear();
    router.advance(out);
    return describe();
}

std::string Rig::pump() {
    out.clear();
    sdl2().PumpEvents();
    for (SDL_Event event; sdl2().PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
        router.route(event, out);
    router.advance(out);
    return describe();
}

std::string Rig::describe() {
    std::string words;
    for (const SDL_Event& event : out)
        if (const std::string word = word_for(event); !word.empty())
            words += (words.empty() ? "" : " ") + word;
    return words;
}

}  // namespace test
