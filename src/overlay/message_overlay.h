#pragma once

#include <optional>
#include <string>

#include "video/hybrid/screen.h"

namespace hybrid::overlay {

// A line or two of text at the foot of the window, which goes by itself.
class MessageOverlay {
public:
    void show(std::string text);
    void hide() { text_.clear(); }

    // `standing` is shown whenever there is no other message.
    void advance(Screen& screen, std::string_view standing = {});

private:
    std::string text_;
    Uint32 since_ms_ = 0;
    std::string drawn_;
    Size drawn_window_;
};

}  // namespace hybrid::overlay
