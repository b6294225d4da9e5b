#include "automation/recorder.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "automation/camera.h"
#include "automation/keys.h"
#include "automation/script.h"
#include "clock/clock.h"
#include "support/file.h"
#include "support/text.h"
#include "video/pixel/png.h"

namespace hybrid::script {

Recorder::Recorder(const std::string& path)
    : path_(path), file_(std::fopen(path.c_str(), "ae"), std::fclose) {
    if (!file_) throw Error(format("cannot record to %s: %s", path.c_str(), std::strerror(errno)));
    if (std::fseek(file_.get(), 0, SEEK_END) == 0 && std::ftell(file_.get()) > 0)
        throw Error("will not record over " + path + ": remove it, or name another file");
}

void Recorder::pump(Screen* /*screen*/, const EventSink& /*sink*/) {
    // A replay gives each event at the first pump of its millisecond.
    const std::uint64_t now_ms = clock::ticks_ms();
    admits_input_ = !clock::is_virtual() || !written_until_ms_ || now_ms != now_ms_;
    now_ms_ = now_ms;
    if (!written_until_ms_) written_until_ms_ = now_ms_;
}

bool Recorder::hold_back(const SDL_Event& event) {
    // An editing event may point to memory that is gone by then.
    const bool is_input = event.type >= SDL_KEYDOWN && event.type < SDL_DOLLARGESTURE &&
                          event.type != SDL_TEXTEDITING && event.type != SDL_TEXTEDITING_EXT;
    const bool held = is_input || event.type == SDL_QUIT;
    if (held) held_back_.push_back(event);
    return held;
}

void Recorder::record(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return record_key(event.key);
        case SDL_TEXTINPUT: return record_text(event.text.text);
        case SDL_MOUSEMOTION: return record_motion(event.motion);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return record_button(event.button);
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) write_command(event.wheel.y > 0 ? "wheel up" : "wheel down");
            return;
        case SDL_QUIT: return write_command("close");
        default: return;
    }
}

bool Recorder::add_check(Screen& screen) {
    try {
        // A script has no way to write a quotation mark in a file's name.
        std::string stem = std::filesystem::path(path_).stem();
        std::erase(stem, '"');
        const std::string path =
            save_new_png(game_picture(screen), path_beside(path_, format("%s-%d", stem.c_str(), ++checks_)));
        write_command("expect \"" + std::filesystem::path(path).filename().string() + "\"");
        log::warn("Added a check of %s", path.c_str());
    } catch (const Error& error) {
        log::warn("No check: %s", error.what());
    }
    return true;
}

void Recorder::record_key(const SDL_KeyboardEvent& key) {
    const std::string name = name_of(key.keysym.sym);
    if (!key_named(name)) return;
    if (key.type == SDL_KEYUP) {
        replay_.release(key.keysym);
        return write_command("keyup " + name);
    }
    write_command("keydown " + name);
    text_of_last_key_ = text_of(replay_.press(key.keysym).front().key.keysym);
}

void Recorder::record_text(const std::string& text) {
    const std::optional<std::string> implied = std::exchange(text_of_last_key_, {});
    if (text == implied) return;
    if (!implied) return write_command("text \"" + text + "\"");
    // Other layouts type other text. It goes in the place of the keydown's line end.
    if (file_ && ftruncate(fileno(file_.get()), std::ftell(file_.get()) - 1) == 0)
        write(" \"" + text + "\"\n");
}

void Recorder::record_motion(const SDL_MouseMotionEvent& motion) {
    const SDL_MouseMotionEvent implied = replay_.move({motion.x, motion.y}).motion;
    const bool plain = implied.xrel == motion.xrel && implied.yrel == motion.yrel;
    write_command(format("move %d %d", motion.x, motion.y) +
                  (plain ? "" : format(" by %d %d", motion.xrel, motion.yrel)));
}

void Recorder::record_button(const SDL_MouseButtonEvent& button) {
    const std::size_t index = button.button - SDL_BUTTON_LEFT;
    if (index >= kButtonNames.size()) return;
    if (replay_.pointer() != Point{button.x, button.y}) {
        replay_.move({button.x, button.y});
        write_command(format("move %d %d by 0 0", button.x, button.y));
    }
    write_command((button.type == SDL_MOUSEBUTTONDOWN ? "mousedown " : "mouseup ") +
                  std::string(kButtonNames[index]));
}

void Recorder::write_command(const std::string& command) {
    const std::uint64_t waited_ms = now_ms_ - written_until_ms_.value_or(now_ms_);
    if (waited_ms > 0) {
        write("wait " + std::to_string(waited_ms) + "\n");
        written_until_ms_ = now_ms_;
    }
    write(command + "\n");
    text_of_last_key_.reset();
}

void Recorder::write(const std::string& text) {
    if (!file_ || (std::fputs(text.c_str(), file_.get()) >= 0 && std::fflush(file_.get()) == 0)) return;
    log::warn("the recording stops here: cannot write %s: %s", path_.c_str(), std::strerror(errno));
    file_.reset();
}

}  // namespace hybrid::script
