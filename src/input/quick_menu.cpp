#include "input/quick_menu.h"

#include <array>
#include <utility>

#include "automation/keys.h"
#include "host/characters.h"
#include "input/screenshot.h"
#include "menu/pages.h"
#include "overlay/touch_art.h"
#include "support/notice.h"

namespace hybrid::input {
namespace {

using controls::GamepadMap;
using menu::Command;

constexpr Uint32 kFirstRepeatMs = 400;
constexpr Uint32 kRepeatMs = 90;

// Some games look at the keys once a frame, and would miss a stroke that took no time.
constexpr Uint32 kStrokeMs = 60;

constexpr int kLinesPerPage = 8;

std::optional<Command> command_for_key(SDL_Keycode key) {
    switch (key) {
        case SDLK_UP: return Command::up;
        case SDLK_DOWN: return Command::down;
        case SDLK_LEFT: return Command::left;
        case SDLK_RIGHT: return Command::right;
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
        case SDLK_SELECT: return Command::accept;
        case SDLK_ESCAPE:
        case SDLK_AC_BACK: return Command::back;
        default: return {};
    }
}

std::optional<Command> command_for_control(int control) {
    constexpr std::array kWays{Command::up, Command::down, Command::left, Command::right};
    if (control >= GamepadMap::kButtonCount)
        return kWays[(control - GamepadMap::kButtonCount) % kWays.size()];
    if (control == SDL_CONTROLLER_BUTTON_A) return Command::accept;
    if (control == SDL_CONTROLLER_BUTTON_B) return Command::back;
    return {};
}

// Modifiers, Back and Start may be the beginning of a chord.
bool ends_pause(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN)
        return !event.key.repeat && script::modifier_of(event.key.keysym.sym) == KMOD_NONE;
    return event.type == SDL_FINGERDOWN ||
           (event.type == SDL_MOUSEBUTTONDOWN && event.button.which != SDL_TOUCH_MOUSEID);
}

bool ends_pause(int pad_control) {
    return pad_control != SDL_CONTROLLER_BUTTON_BACK && pad_control != SDL_CONTROLLER_BUTTON_START &&
           pad_control != SDL_CONTROLLER_BUTTON_GUIDE;
}

}  // namespace

bool QuickMenu::holds_game() const {
    return paused_ || (is_open() && menu_.page().dock == overlay::PanelContent::Dock::centre);
}

void QuickMenu::move_to(Screen* screen) {
    if (screen == screen_) return;
    if (screen_) {
        dismiss();
        erase();
    }
    screen_ = screen;
}

void QuickMenu::toggle() {
    if (is_open()) return menu_.close();
    menu_.push(menu::main_page(menu_));
}

void QuickMenu::open_keyboard() { menu_.push(menu::typing_page(menu_)); }

void QuickMenu::dismiss() {
    menu_.close();
    paused_ = false;
}

void QuickMenu::take(const SDL_Event& event) {
    if (!is_open()) {
        if (ends_pause(event)) paused_ = false;
    } else if (event.type == SDL_KEYDOWN) {
        take_key(event.key);
    } else if (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL) {
        if (event.motion.which != SDL_TOUCH_MOUSEID) take_mouse(event);
    } else if (event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION) {
        if (event.tfinger.touchId != SDL_MOUSE_TOUCHID) take_finger(event.tfinger);
    }
}

void QuickMenu::follow_pads(controls::PadControls held) {
    const controls::PadControls fresh = held & ~std::exchange(pad_controls_, held);
    if (repeat_ && !held[repeat_->pad_control]) repeat_.reset();
    if (fresh.none() || !takes_input()) return;
    if (is_open() && controls::holds_menu_chord(held)) return menu_.close();
    for (int control = 0; control < int(fresh.size()); ++control) {
        if (!fresh[control]) continue;
        if (is_open())
            take_control(control);
        else if (ends_pause(control))
            paused_ = false;
    }
}

void QuickMenu::advance(Pointer& pointer, Events& out) {
    if (repeat_ && is_open()) repeat(*repeat_);
    if (!strokes_.empty()) type_next(pointer, out);
    if (std::exchange(quit_asked_, false)) out.push_back(event_of_type(SDL_QUIT));
    if (is_open() || drawn_) draw();
    if (std::optional text = take_notice(); text && shows_messages_) messages_.show(std::move(*text));
    messages_.advance(*screen_,
                      paused_ && !is_open() && shows_messages_ ? "Paused: press anything to go on" : "");
}

void QuickMenu::type(const controls::Actions& keys) {
    strokes_.push_back(keys);
    strokes_.emplace_back();
}

void QuickMenu::save_screenshot() {
    erase();
    input::save_screenshot(*screen_);
}

void QuickMenu::quit() {
    dismiss();
    quit_asked_ = true;
}

void QuickMenu::take_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = latin_key(event.keysym);
    if (const auto command = command_for_key(key)) {
        if (!event.repeat || *command < Command::accept) menu_.command(*command);
        return;
    }
    // A chord's modifiers are not for the page.
    if (event.repeat || script::modifier_of(key) != KMOD_NONE) return;
    if (menu_.offer_key({controls::Action::Kind::key, key, event.keysym.scancode})) return;
    if (key == SDLK_SPACE) menu_.command(Command::accept);
    if (key == SDLK_BACKSPACE) menu_.command(Command::back);
    if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        menu_.scroll(key == SDLK_PAGEUP ? -kLinesPerPage : kLinesPerPage);
}

void QuickMenu::take_mouse(const SDL_Event& event) {
    const Window& window = screen_->window();
    if (event.type == SDL_MOUSEWHEEL) return menu_.scroll(-event.wheel.y);
    if (!sdl2().GetRelativeMouseMode()) {
        const bool moves = event.type == SDL_MOUSEMOTION;
        mouse_ = window.to_pixels(moves ? Point{event.motion.x, event.motion.y}
                                        : Point{event.button.x, event.button.y});
    } else {
        const Size size = window.viewport().window;
        const Point from = mouse_.value_or(Point{size.w / 2, size.h / 2});
        Point step = event.type == SDL_MOUSEMOTION ? Point{event.motion.xrel, event.motion.yrel} : Point{};
        window.viewport().rotation.inverse().turn(step.x, step.y);
        mouse_ = {std::clamp(from.x + step.x, 0, size.w - 1), std::clamp(from.y + step.y, 0, size.h - 1)};
    }
    if (event.type == SDL_MOUSEMOTION) return menu_.move(*mouse_);
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT) down ? menu_.press(*mouse_) : menu_.release();
    if (event.button.button == SDL_BUTTON_RIGHT && down) menu_.command(Command::back);
}

void QuickMenu::take_finger(const SDL_TouchFingerEvent& event) {
    const Size window = screen_->window().viewport().window;
    const Point place{int(event.x * window.w), int(event.y * window.h)};
    if (event.type == SDL_FINGERDOWN) {
        finger_ = event.fingerId;
        mouse_.reset();
        menu_.press(place);
    } else if (finger_ == event.fingerId) {
        event.type == SDL_FINGERUP ? menu_.release() : menu_.move(place);
    }
}

void QuickMenu::take_control(int pad_control) {
    if (menu_.offer_control(pad_control)) return;
    if (const auto command = command_for_control(pad_control)) {
        if (*command < Command::accept) repeat_ = {pad_control, kFirstRepeatMs};
        return menu_.command(*command);
    }
    if (pad_control == SDL_CONTROLLER_BUTTON_GUIDE) menu_.close();
    if (pad_control == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) menu_.scroll(-kLinesPerPage);
    if (pad_control == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) menu_.scroll(kLinesPerPage);
}

// A step may take long, as when it compiles a shader, and the release is seen only at the next pump. So the
// delay counts from when it is done.
void QuickMenu::repeat(Repeat& held) {
    const Uint32 now_ms = sdl2().GetTicks();
    if (!held.since_ms) held.since_ms = now_ms;
    if (now_ms - *held.since_ms < held.delay_ms) return;
    held = {held.pad_control, kRepeatMs};
    if (const auto command = command_for_control(held.pad_control)) menu_.command(*command);
}

void QuickMenu::type_next(Pointer& pointer, Events& out) {
    if (sdl2().GetTicks() - stroke_ms_ < kStrokeMs) return;
    stroke_ms_ = sdl2().GetTicks();
    typed_.hold(strokes_.front(), pointer, out);
    strokes_.pop_front();
}

// The mouse gets a ring of its own, since the game may have hidden the cursor.
void QuickMenu::draw() {
    if (!is_open()) {
        drawn_.reset();
        mouse_.reset();
        finger_.reset();
        panel_ = {};
        return screen_->set_decals(DecalLayer::menu, {});
    }
    const overlay::PanelContent& content = menu_.content();
    if (drawn_ == content && drawn_mouse_ == mouse_) return;
    if (drawn_ != content) panel_ = overlay::Panel(content).draw();
    drawn_ = content;
    drawn_mouse_ = mouse_;
    std::vector<Decal> decals{panel_};
    if (mouse_) decals.push_back(overlay::draw_pointer_ring(*mouse_, content.window));
    screen_->set_decals(DecalLayer::menu, std::move(decals));
}

void QuickMenu::erase() {
    if (std::exchange(drawn_, std::nullopt)) screen_->set_decals(DecalLayer::menu, {});
    messages_.hide();
    messages_.advance(*screen_);
}

}  // namespace hybrid::input
