#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "host/sdl2.h"
#include "video/pixel/image.h"

namespace hybrid::plugin {

// Our copy of a streaming texture.
struct TexturePixels {
    Size size;
    Uint32 format;
    int bytes_per_pixel;
    std::vector<std::uint8_t> bytes;

    [[nodiscard]] pixel::View view() { return {bytes.data(), size.w * bytes_per_pixel, size}; }
};

struct TexturePart {
    pixel::View view;
    int bytes_per_pixel;
};

// Finds the frame of a ported software game, which fills a streaming texture and copies it to the window,
// perhaps by way of an enlarged target texture. Those calls are noted, and reach SDL2 only if the game goes
// on to do something that depends on them. So the renderer always behaves as if they had been made.
class DeferredDrawing {
public:
    // A streaming texture on its way to the window, or to a target texture.
    struct Copy {
        SDL_Texture* source;
        std::shared_ptr<TexturePixels> pixels;  // As they were then.
        SDL_Texture* target;                    // For a copy to the window, the one that it came by, or null.
        std::optional<SDL_Rect> destination;    // As the program gave it.
        Rect place;                             // In the window's pixels.
    };

    explicit DeferredDrawing(SDL_Renderer* renderer) : renderer_(renderer) {}

    void add_texture(SDL_Texture* texture);
    // Before it is destroyed, or used in a way that we do not follow.
    void remove_texture(SDL_Texture* texture);

    // Our pixels, for the program to write. None unless we have that texture's, and `area` lies inside it.
    std::optional<TexturePart> write(SDL_Texture* texture, const SDL_Rect* area);
    // For SDL_UnlockTexture. Returns false unless we have that texture's pixels.
    bool end_writing(SDL_Texture* texture);

    // Each returns false if the call must go to SDL2, after before_drawing().
    bool clear();
    bool copy(SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect* to);

    // Before a call that changes how a copy would be drawn.
    void before_state_change();
    // Before a call that reads the target or a texture.
    void before_reading();
    void before_drawing();

    // Null unless the window holds one copy, on black.
    [[nodiscard]] const Copy* frame() const { return to_window_ ? &*to_window_ : nullptr; }

private:
    struct Stream {
        void part_from_copies();

        std::shared_ptr<TexturePixels> pixels;
        Rect stale{};  // Where SDL2's texture differs.
        Rect written{};
        std::shared_ptr<TexturePixels> spare{};  // The pixels as they were at the last parting.
        Rect unlike_spare{};
    };

    [[nodiscard]] bool has_pixels_of(SDL_Texture* texture) const { return streams_.contains(texture); }
    [[nodiscard]] bool is_plain_copy(SDL_Texture* texture, const SDL_Rect* from) const;
    [[nodiscard]] Size target_size() const;
    [[nodiscard]] std::optional<Rect> place_of(const SDL_Rect* to) const;
    void replay();
    void replay_to_target(const Copy& copy);

    SDL_Renderer* renderer_;
    std::map<SDL_Texture*, Stream> streams_;
    std::optional<Uint8> clear_alpha_;  // Of a clear of the window to black that has yet to be made.
    bool window_is_black_ = true;       // Outside the place of `to_window_`.
    std::optional<Copy> to_window_;
    std::optional<Copy> to_target_;
};

}  // namespace hybrid::plugin
