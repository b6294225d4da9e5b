#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "automation/automation.h"
#include "automation/hands.h"

namespace hybrid::script {

// Writes a player's actions as a script. Every command reaches the file at once, so a crash loses none.
class Recorder final : public Automation {
public:
    // Throws Error if the file cannot be written, or has anything in it.
    explicit Recorder(const std::string& path);

    void pump(Screen* screen, const EventSink& sink) override;
    bool hold_back(const SDL_Event& event) override;
    [[nodiscard]] bool admits_input() const override { return admits_input_; }
    std::vector<SDL_Event> take_held_back() override { return std::exchange(held_back_, {}); }
    void record(const SDL_Event& event) override;
    bool add_check(Screen& screen) override;

private:
    void record_key(const SDL_KeyboardEvent& key);
    void record_text(const std::string& text);
    void record_motion(const SDL_MouseMotionEvent& motion);
    void record_button(const SDL_MouseButtonEvent& button);
    void write_command(const std::string& command);
    void write(const std::string& text);

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    Hands replay_;  // As they will be when the script has been played so far.
    std::optional<std::uint64_t> written_until_ms_;
    std::uint64_t now_ms_ = 0;
    bool admits_input_ = true;
    std::vector<SDL_Event> held_back_;
    int checks_ = 0;
    std::optional<std::string> text_of_last_key_;  // Set while the last command is a keydown.
};

}  // namespace hybrid::script
