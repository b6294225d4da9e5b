#include "sdl2/deferred_drawing.h"

#include <cstdlib>
#include <utility>

namespace hybrid::plugin {
namespace {

Rect rect_of(const SDL_Rect& area) { return {area.x, area.y, area.w, area.h}; }

Size size_of(SDL_Texture* texture) {
    Size size;
    sdl2().QueryTexture(texture, nullptr, nullptr, &size.w, &size.h);
    return size;
}

bool is_whole(const SDL_Rect* area, Size size) { return !area || rect_of(*area) == Rect::of(size); }

bool lies_within(const SDL_Rect& area, Size size) {
    return area.x >= 0 && area.y >= 0 && area.w >= 0 && area.h >= 0 && area.w <= size.w - area.x &&
           area.h <= size.h - area.y;
}

void upload(SDL_Texture* texture, TexturePixels& pixels, Rect area) {
    const SDL_Rect part{area.x, area.y, area.w, area.h};
    const pixel::View rows = pixels.view().part(area, pixels.bytes_per_pixel);
    sdl2().UpdateTexture(texture, &part, rows.pixels, rows.pitch_bytes);
}

}  // namespace

// A copy that has yet to be made keeps the old pixels, and the program keeps their address. That happens at
// every frame of most games, so the memory is used again, and only what has been written since is copied.
void DeferredDrawing::Stream::part_from_copies() {
    if (spare.use_count() != 1) {
        spare = std::make_shared<TexturePixels>(*pixels);
    } else {
        const int bytes = pixels->bytes_per_pixel;
        pixel::copy_rows(pixels->view().part(unlike_spare, bytes), spare->view().part(unlike_spare, bytes),
                         bytes);
    }
    unlike_spare = {};
    spare->bytes.swap(pixels->bytes);
    spare.swap(pixels);
}

void DeferredDrawing::add_texture(SDL_Texture* texture) {
    Uint32 format = 0;
    int access = 0;
    Size size;
    sdl2().QueryTexture(texture, &format, &access, &size.w, &size.h);
    const int bytes_per_pixel = SDL_BYTESPERPIXEL(format);
    // Lock's pitch has to be a multiple of 4.
    if (access != SDL_TEXTUREACCESS_STREAMING || SDL_ISPIXELFORMAT_FOURCC(format) ||
        size.w * bytes_per_pixel % 4 != 0)
        return;
    auto pixels = std::make_shared<TexturePixels>(TexturePixels{
        size, format, bytes_per_pixel, std::vector<std::uint8_t>(size.area() * bytes_per_pixel)});
    streams_[texture] = {std::move(pixels)};
}

void DeferredDrawing::remove_texture(SDL_Texture* texture) {
    const auto uses = [&](const std::optional<Copy>& copy) {
        return copy && (copy->source == texture || copy->target == texture);
    };
    if (has_pixels_of(texture) || uses(to_window_) || uses(to_target_)) before_reading();
    streams_.erase(texture);
}

std::optional<TexturePart> DeferredDrawing::write(SDL_Texture* texture, const SDL_Rect* area) {
    if (!has_pixels_of(texture)) return std::nullopt;
    Stream& stream = streams_.at(texture);
    if (area && !lies_within(*area, stream.pixels->size)) return std::nullopt;
    const Rect written = stream.written = area ? rect_of(*area) : Rect::of(stream.pixels->size);
    if (stream.pixels.use_count() > 1) stream.part_from_copies();
    stream.unlike_spare = bounds(stream.unlike_spare, written);
    stream.stale = bounds(stream.stale, written);
    const int bytes_per_pixel = stream.pixels->bytes_per_pixel;
    return TexturePart{stream.pixels->view().part(written, bytes_per_pixel), bytes_per_pixel};
}

bool DeferredDrawing::end_writing(SDL_Texture* texture) {
    if (!has_pixels_of(texture)) return false;
    Stream& stream = streams_.at(texture);
    stream.stale = bounds(stream.stale, stream.written);
    stream.unlike_spare = bounds(stream.unlike_spare, stream.written);
    return true;
}

bool DeferredDrawing::clear() {
    SDL_Color colour{};
    sdl2().GetRenderDrawColor(renderer_, &colour.r, &colour.g, &colour.b, &colour.a);
    if (sdl2().GetRenderTarget(renderer_)) return false;
    to_window_.reset();
    if (colour.r || colour.g || colour.b) return false;
    clear_alpha_ = colour.a;
    window_is_black_ = true;
    return true;
}

bool DeferredDrawing::copy(SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect* to) {
    const bool by_target = to_target_ && to_target_->target == texture;
    if ((!by_target && !has_pixels_of(texture)) || !is_plain_copy(texture, from)) return false;
    Copy noted = by_target ? *to_target_ : Copy{texture, streams_.at(texture).pixels, nullptr, {}, {}};
    const std::optional place = place_of(to);
    if (!place) return false;

    const Size output = target_size();
    const bool covers = place == Rect::of(output);
    if (SDL_Texture* target = sdl2().GetRenderTarget(renderer_)) {
        const bool enlarges = output.w >= noted.pixels->size.w && output.h >= noted.pixels->size.h;
        if (by_target || !covers || !enlarges) return false;
        if (to_target_ && to_target_->target != target) replay();
        noted.target = target;
        to_target_ = std::move(noted);
        return true;
    }
    if (!covers && (!window_is_black_ || (to_window_ && to_window_->place != place))) return false;
    if (to) noted.destination = *to;
    noted.place = *place;
    to_window_ = std::move(noted);
    return true;
}

void DeferredDrawing::before_state_change() {
    if (to_window_ || to_target_) replay();
}

void DeferredDrawing::before_reading() {
    if (clear_alpha_ || to_window_ || to_target_) replay();
    for (auto& [texture, stream] : streams_)
        if (!stream.stale.empty()) upload(texture, *stream.pixels, std::exchange(stream.stale, {}));
}

void DeferredDrawing::before_drawing() {
    before_reading();
    if (!sdl2().GetRenderTarget(renderer_)) window_is_black_ = false;
}

bool DeferredDrawing::is_plain_copy(SDL_Texture* texture, const SDL_Rect* from) const {
    SDL_Color tint{};
    SDL_BlendMode blending = SDL_BLENDMODE_NONE;
    Uint32 format = 0;
    sdl2().GetTextureColorMod(texture, &tint.r, &tint.g, &tint.b);
    sdl2().GetTextureAlphaMod(texture, &tint.a);
    sdl2().GetTextureBlendMode(texture, &blending);
    sdl2().QueryTexture(texture, &format, nullptr, nullptr, nullptr);
    const bool opaque = blending == SDL_BLENDMODE_NONE ||
                        (blending == SDL_BLENDMODE_BLEND && !SDL_ISPIXELFORMAT_ALPHA(format));
    return opaque && (tint.r & tint.g & tint.b & tint.a) == 0xff && is_whole(from, size_of(texture)) &&
           !sdl2().RenderIsClipEnabled(renderer_);
}

// On sdl2-compat, SDL_GetRendererOutputSize gives the window's size whatever the target.
Size DeferredDrawing::target_size() const {
    if (SDL_Texture* target = sdl2().GetRenderTarget(renderer_)) return size_of(target);
    Size size;
    sdl2().GetRendererOutputSize(renderer_, &size.w, &size.h);
    return size;
}

// Where a copy lands on the present target. None if some of it would be clipped away.
std::optional<Rect> DeferredDrawing::place_of(const SDL_Rect* to) const {
    SDL_Rect viewport{};
    Size logical;
    const Size output = target_size();
    sdl2().RenderGetViewport(renderer_, &viewport);
    sdl2().RenderGetLogicalSize(renderer_, &logical.w, &logical.h);
    // SDL2 keeps these as floats, and gives them rounded down.
    const auto snapped = [](int value, int exact) { return std::abs(value - exact) <= 1 ? exact : value; };
    const Size extent{snapped(viewport.w, logical.w), snapped(viewport.h, logical.h)};
    if (to && !lies_within(*to, extent)) return std::nullopt;

    const Rect area = to ? rect_of(*to) : Rect::of(extent);
    if (sdl2().GetRenderTarget(renderer_)) {
        float across = 1, down = 1;
        sdl2().RenderGetScale(renderer_, &across, &down);
        return across == 1 && down == 1 ? std::optional(area.moved(viewport.x, viewport.y)) : std::nullopt;
    }
    Point from, until;
    sdl2().RenderLogicalToWindow(renderer_, area.x, area.y, &from.x, &from.y);
    sdl2().RenderLogicalToWindow(renderer_, area.right(), area.bottom(), &until.x, &until.y);
    if (!logical.empty()) until = {snapped(until.x, output.w), snapped(until.y, output.h)};
    const Rect place = Rect::between(from.x, from.y, until.x, until.y);
    if (place.empty() || intersection(place, Rect::of(output)) != place) return std::nullopt;
    return place;
}

void DeferredDrawing::replay() {
    SDL_Texture* const target = sdl2().GetRenderTarget(renderer_);
    if (const std::optional alpha = std::exchange(clear_alpha_, std::nullopt)) {
        SDL_Color colour{};
        sdl2().GetRenderDrawColor(renderer_, &colour.r, &colour.g, &colour.b, &colour.a);
        sdl2().SetRenderDrawColor(renderer_, 0, 0, 0, *alpha);
        sdl2().SetRenderTarget(renderer_, nullptr);
        sdl2().RenderClear(renderer_);
        sdl2().SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
    }
    if (const std::optional copy = std::exchange(to_window_, std::nullopt)) {
        replay_to_target(*copy);
        sdl2().SetRenderTarget(renderer_, nullptr);
        sdl2().RenderCopy(renderer_, copy->target ? copy->target : copy->source, nullptr,
                          copy->destination ? &*copy->destination : nullptr);
        window_is_black_ = false;
    }
    if (const std::optional copy = std::exchange(to_target_, std::nullopt)) replay_to_target(*copy);
    sdl2().SetRenderTarget(renderer_, target);
}

// Gives the source the pixels that it had, and copies it to the target texture if there is one.
void DeferredDrawing::replay_to_target(const Copy& copy) {
    Stream& stream = streams_.at(copy.source);
    const Rect whole = Rect::of(copy.pixels->size);
    upload(copy.source, *copy.pixels, whole);
    stream.stale = stream.pixels == copy.pixels ? Rect{} : whole;
    if (!copy.target) return;
    sdl2().SetRenderTarget(renderer_, copy.target);
    sdl2().RenderCopy(renderer_, copy.source, nullptr, nullptr);
}

}  // namespace hybrid::plugin
