#pragma once

#include <deque>

#include "input/held_actions.h"
#include "menu/menu.h"
#include "overlay/message_overlay.h"

namespace hybrid::input {

// Works the menu with keys, pads, the mouse and fingers, and puts it and the messages on a screen. It also
// keeps the pause. While it is closed it does nothing.
class QuickMenu final : public menu::Host {
public:
    // Messages would spoil the pictures of a script.
    explicit QuickMenu(bool shows_messages) : shows_messages_(shows_messages) {}

    [[nodiscard]] bool is_open() const { return menu_.is_open(); }
    [[nodiscard]] bool takes_input() const { return is_open() || paused_; }
    [[nodiscard]] bool holds_game() const;
    [[nodiscard]] bool edits_touch_controls() const { return is_open() && menu_.page().handle_at; }

    // What is on the screen; none while it is closed.
    [[nodiscard]] const std::optional<overlay::PanelContent>& shown() const { return drawn_; }

    // The screen that it is on. Moving it to another, or to none, closes it.
    void move_to(Screen* screen);

    // These need a screen.
    void toggle();
    void open_keyboard();
    void dismiss();  // Closes it, and ends a pause.
    void set_for_fingers(bool for_fingers) { menu_.set_for_fingers(for_fingers); }

    // While it takes input.
    void take(const SDL_Event& event);

    // Whenever the pads' controls may have changed.
    void follow_pads(controls::PadControls held);

    // At the end of each pump. `out` gets what is typed, and the request to quit.
    void advance(Pointer& pointer, Events& out);

    Screen& screen() override { return *screen_; }
    [[nodiscard]] bool paused() const override { return paused_; }
    void set_paused(bool paused) override { paused_ = paused; }
    void type(const controls::Actions& keys) override;
    void save_screenshot() override;
    void quit() override;

private:
    struct Repeat {
        int pad_control;
        Uint32 delay_ms;
        std::optional<Uint32> since_ms{};
    };

    void take_key(const SDL_KeyboardEvent& event);
    void take_mouse(const SDL_Event& event);
    void take_finger(const SDL_TouchFingerEvent& event);
    void take_control(int pad_control);
    void repeat(Repeat& held);
    void type_next(Pointer& pointer, Events& out);
    void draw();
    void erase();

    const bool shows_messages_;
    Screen* screen_ = nullptr;
    menu::Menu menu_{*this};
    overlay::MessageOverlay messages_;
    bool paused_ = false;
    bool quit_asked_ = false;

    controls::PadControls pad_controls_;
    std::optional<Repeat> repeat_;
    std::optional<SDL_FingerID> finger_;
    std::optional<Point> mouse_;  // In window pixels, once it has moved over the menu.

    std::deque<controls::Actions> strokes_;  // Each is held in turn.
    Uint32 stroke_ms_ = 0;
    HeldActions typed_;

    std::optional<overlay::PanelContent> drawn_;
    std::optional<Point> drawn_mouse_;
    Decal panel_;
};

}  // namespace hybrid::input
