#pragma once

#include <memory>
#include <string>
#include <vector>

#include "input/quick_menu.h"
#include "input/router.h"
#include "support/test.h"
#include "video/hybrid/software_screen.h"

namespace test {

enum class Hand { keys, pad, mouse, finger };

// A game on a real screen, and someone who works the menu with one kind of input, by reading what it shows.
class Player {
public:
    using Variables = std::vector<std::pair<std::string, std::string>>;
    static constexpr hybrid::Size kGame{160, 100};

    // Replaces the player before. The settings are named without SDL_HYBRID_.
    static Player& fresh(hybrid::Driver driver, Hand hand, Variables settings = {});
    static int remove(void**);

    void open();
    void back();
    void close();
    void choose(const std::string& label, const std::string& value = "");
    void adjust(const std::string& label, int way);
    [[nodiscard]] std::string value_of(const std::string& label) const;
    [[nodiscard]] const hybrid::overlay::PanelContent& page() const;

    void pump();
    void key(SDL_Scancode scancode, bool down, Uint16 modifiers = KMOD_NONE);
    void tap_key(SDL_Scancode scancode, Uint16 modifiers = KMOD_NONE);
    void button(int button, bool down);
    void tap_button(int button);
    void drag(hybrid::Point from, hybrid::Point to);  // By finger, or else by mouse.
    void finger(Uint32 type, hybrid::Point place);

    // What the game has got since the last call, such as "+Space -Space".
    std::string take_input();
    bool game_gets(const std::string& words);

    const Hand hand;
    bool game_has_joystick = false;
    const ScratchFolder folder;  // With the profile and the screenshots.
    std::unique_ptr<hybrid::SoftwareScreen> screen;
    std::unique_ptr<hybrid::input::Router> router;

private:
    explicit Player(Hand chosen) : hand(chosen) {}

    [[nodiscard]] hybrid::Point find(const std::string& label, const std::string& value = "") const;
    void reach(hybrid::Point cell);
    void tap(hybrid::overlay::Panel::Hit hit);
    void steer(SDL_Scancode key, int button);
    void route(const SDL_Event& event);
    [[nodiscard]] Uint32 window_id() const;

    SDL_Joystick* pad_ = nullptr;
    bool has_used_guide_ = false;
    hybrid::input::Events input_;
};

int run_saving_tests();

#define assert_gives(words, expected) assert_string_equal(std::string(words).c_str(), expected)

}  // namespace test
