#include "menu/player.h"

#include "controls/touch_layout.h"
#include "support/notice.h"
#include "support/text.h"
#include "video/hybrid/driver.h"

namespace test {
namespace {

using namespace hybrid;
using overlay::Panel;
using Part = Panel::Hit::Part;

std::unique_ptr<Player> player;

Point centre_of(Rect area) { return {area.x + area.w / 2, area.y + area.h / 2}; }

std::string word_for(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return format("+%s", sdl2().GetKeyName(event.key.keysym.sym));
        case SDL_KEYUP: return format("-%s", sdl2().GetKeyName(event.key.keysym.sym));
        case SDL_TEXTINPUT: return format("'%s'", event.text.text);
        case SDL_MOUSEBUTTONDOWN: return format("+%d", event.button.button);
        case SDL_MOUSEBUTTONUP: return format("-%d", event.button.button);
        case SDL_JOYBUTTONDOWN: return format("+joy%d", event.jbutton.button);
        case SDL_JOYBUTTONUP: return format("-joy%d", event.jbutton.button);
        case SDL_QUIT: return "quit";
        default: return "";
    }
}

}  // namespace

Player& Player::fresh(Driver driver, Hand hand, Variables settings) {
    remove(nullptr);
    player.reset(new Player(hand));
    Player& made = *player;
    static Variables earlier;
    settings.insert(settings.begin(), {{"WINDOW", "480x360"},
                                       {"CONFIG", made.folder.file("config.ini")},
                                       {"SCREENSHOTS", made.folder.path()}});
    for (const auto& [name, value] : std::exchange(earlier, settings))
        unsetenv(("SDL_HYBRID_" + name).c_str());
    for (const auto& [name, value] : settings) setenv(("SDL_HYBRID_" + name).c_str(), value.c_str(), 1);
    reload_settings();
    undo_setting_changes();
    take_notice();
    sdl2().SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (!sdl2().WasInit(SDL_INIT_VIDEO)) start_backend("offscreen");

    const SoftwareScreen::Mode mode{{.game_size = kGame, .position = {}}, pixel::ScreenFormat::xrgb8888};
    made.screen = std::make_unique<SoftwareScreen>(mode, "menu", driver);
    assert_true(made.screen->driver() == driver);
    pixel::Image picture(kGame);
    for (int i = 0; i < kGame.area(); ++i) picture.pixels[i] = 0xff808080 | i * 0x030507U;
    const Rect whole = Rect::of(kGame);
    made.screen->update(picture.view(), {&whole, 1}, Update::whole);
    made.router = std::make_unique<input::Router>();
    made.router->attach(*made.screen);

    assert_int_equal(sdl2().InitSubSystem(SDL_INIT_JOYSTICK), 0);
    made.pad_ = sdl2().JoystickOpen(sdl2().JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0,
                                                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    assert_non_null(made.pad_);
    made.pump();
    made.pump();
    return made;
}

int Player::remove(void**) {
    if (!player) return 0;
    sdl2().JoystickClose(player->pad_);
    player.reset();
    sdl2().QuitSubSystem(SDL_INIT_JOYSTICK);
    sdl2().FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return 0;
}

void Player::open() {
    if (hand == Hand::pad && !std::exchange(has_used_guide_, true)) {
        tap_button(SDL_CONTROLLER_BUTTON_GUIDE);
    } else if (hand == Hand::pad) {
        // SDL2 keeps Guide down for a quarter of a second, however short the press.
        button(SDL_CONTROLLER_BUTTON_BACK, true);
        tap_button(SDL_CONTROLLER_BUTTON_START);
        button(SDL_CONTROLLER_BUTTON_BACK, false);
    } else if (hand != Hand::finger) {
        tap_key(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LALT);
    } else {
        // The button appears at the first touch.
        const Viewport viewport = screen->window().viewport();
        drag(centre_of(viewport.picture), {viewport.window.w / 2, viewport.window.h / 3});
        controls::TouchMap map = controls::parse_touch_map(settings().touch_controls);
        map.add_menu_button();
        const Point place =
            centre_of(controls::lay_out(map, viewport, settings().touch_size_percent).buttons.back());
        drag(place, place);
    }
    assert_gives(page().title, "Menu");
    take_input();
}

void Player::back() {
    if (hand <= Hand::pad) return steer(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B);
    tap({page().has_back ? Part::back : Part::close});
}

void Player::close() {
    for (int level = 0; level < 9 && router->menu().is_open(); ++level) back();
    assert_false(router->menu().shown().has_value());
}

void Player::choose(const std::string& label, const std::string& value) {
    const Point cell = find(label, value);
    reach(cell);
    hand <= Hand::pad ? steer(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A) : tap({Part::cell, cell});
}

void Player::adjust(const std::string& label, int way) {
    const Point cell = find(label);
    reach(cell);
    if (hand > Hand::pad) return tap({way < 0 ? Part::lower : Part::cell, cell});
    if (way < 0) return steer(SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    steer(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
}

std::string Player::value_of(const std::string& label) const {
    const Point cell = find(label);
    return page().lines[cell.y][cell.x].value;
}

const overlay::PanelContent& Player::page() const {
    const std::optional<overlay::PanelContent>& shown = router->menu().shown();
    if (!shown) throw Error("The menu is not shown");
    return *shown;
}

void Player::pump() {
    sdl2().PumpEvents();
    for (SDL_Event event; sdl2().PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
        router->route(event, input_);
    router->advance(input_);
}

void Player::key(SDL_Scancode scancode, bool down, Uint16 modifiers) {
    const SDL_Keysym keysym{scancode, sdl2().GetKeyFromScancode(scancode), modifiers, 0};
    route({.key = {down ? SDL_KEYDOWN : SDL_KEYUP, 0, window_id(), down, 0, 0, 0, keysym}});
}

void Player::tap_key(SDL_Scancode scancode, Uint16 modifiers) {
    for (const bool down : {true, false}) key(scancode, down, modifiers);
}

void Player::button(int button, bool down) {
    sdl2().JoystickSetVirtualButton(pad_, button, down);
    pump();
}

// In one pump of ours, so that a busy machine cannot make it repeat.
void Player::tap_button(int tapped) {
    sdl2().JoystickSetVirtualButton(pad_, tapped, SDL_PRESSED);
    sdl2().PumpEvents();
    button(tapped, false);
}

void Player::drag(Point from, Point to) {
    if (hand == Hand::finger) {
        finger(SDL_FINGERDOWN, from);
        finger(SDL_FINGERMOTION, to);
        return finger(SDL_FINGERUP, to);
    }
    const Viewport viewport = screen->window().viewport();
    for (const auto& [type, upright] : {std::pair{SDL_MOUSEBUTTONDOWN, from}, {SDL_MOUSEBUTTONUP, to}}) {
        const Point place = viewport.rotation.of(upright, viewport.window);
        route({.motion = {SDL_MOUSEMOTION, 0, window_id(), 0, 0, place.x, place.y, 0, 0}});
        route({.button = {type, 0, window_id(), 0, SDL_BUTTON_LEFT, type == SDL_MOUSEBUTTONDOWN, 1, 0,
                          place.x, place.y}});
    }
}

void Player::finger(Uint32 type, Point place) {
    const Viewport viewport = screen->window().viewport();
    const Size window = viewport.real_window();
    place = viewport.rotation.of(place, viewport.window);
    route({.tfinger = {type, sdl2().GetTicks(), 1, 1, (place.x + 0.5F) / window.w,
                       (place.y + 0.5F) / window.h, 0, 0, 1, window_id()}});
}

std::string Player::take_input() {
    std::string words;
    for (const SDL_Event& event : std::exchange(input_, {})) {
        // Front ends drop these unless the game has opened the joystick.
        if (event.type >= SDL_JOYAXISMOTION && event.type <= SDL_JOYBUTTONUP && !game_has_joystick) continue;
        if (const std::string word = word_for(event); !word.empty())
            words += (words.empty() ? "" : " ") + word;
    }
    return words;
}

bool Player::game_gets(const std::string& words) {
    std::string got;
    eventually([&] {
        pump();
        if (const std::string more = take_input(); !more.empty()) got += (got.empty() ? "" : " ") + more;
        return got.size() >= words.size();
    });
    if (got != words) print_error("The game got \"%s\"\n", got.c_str());
    return got == words;
}

Point Player::find(const std::string& label, const std::string& value) const {
    const auto& lines = page().lines;
    for (int y = 0; y < int(lines.size()); ++y)
        for (int x = 0; x < int(lines[y].size()); ++x)
            if (lines[y][x].label == label && (value.empty() || lines[y][x].value == value)) return {x, y};
    fail_msg("The page \"%s\" has no \"%s\"", page().title.c_str(), label.c_str());
    return {};
}

// Selects the cell, or for a pointer scrolls until it shows.
void Player::reach(Point cell) {
    for (int step = 0; step < 100; ++step) {
        const Panel panel(page());
        const Point at = page().selected;
        const int first = page().first_line;
        const int way = cell.y < first ? -1 : 1;
        if (hand <= Hand::pad ? at == cell : cell.y >= first && cell.y < first + panel.visible_lines())
            return;
        const Point middle = centre_of(panel.area());
        if (hand == Hand::mouse)
            route({.wheel = {SDL_MOUSEWHEEL, 0, window_id(), 0, 0, -way, 0, 0, 0, 0, 0}});
        else if (hand == Hand::finger)
            drag(middle, {middle.x, middle.y - 2 * way * panel.row_height()});
        else if (at.y > cell.y)
            steer(SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP);
        else if (at.y < cell.y)
            steer(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        else
            steer(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    fail_msg("Line %d of the page \"%s\" cannot be reached", cell.y, page().title.c_str());
}

void Player::tap(Panel::Hit hit) {
    const Rect area = Panel(page()).area_of(hit);
    const Point place = hit.part == Part::cell ? Point{area.right() - 4, centre_of(area).y} : centre_of(area);
    drag(place, place);
}

void Player::steer(SDL_Scancode key, int button) { hand == Hand::pad ? tap_button(button) : tap_key(key); }

void Player::route(const SDL_Event& event) {
    router->route(event, input_);
    pump();
}

Uint32 Player::window_id() const { return sdl2().GetWindowID(screen->window().handle()); }

}  // namespace test
