// SDL_Renderer's calls. A renderer of ours has to have its picture read back, so unless we are needed all of
// these go straight to SDL2.
#include "sdl2/rendering.h"

#include "clock/clock.h"
#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "sdl2/session.h"
#include "sdl2/takeover.h"

namespace hybrid::plugin {
namespace {

// If the renderer cannot be ours, this throws Error with the cause, or gives null after a warning.
SDL_Renderer* create_ours(SDL_Window* handle, int index, Uint32 flags) {
    if (!take_over(handle, Source::software)) return nullptr;
    SDL_Renderer* created = nullptr;
    holding_events([&](Session& current) {
        auto renderer = std::make_unique<Renderer>(handle, current.windows.at(handle).size(), index, flags);
        created = renderer->handle();
        current.renderers[created] = std::move(renderer);
    });
    return created;
}

bool needs_us(SDL_Window* handle) {
    const Locked window = known_window(handle);
    return window && (user_has_chosen_a_setting() || window->born_enlarged);
}

SDL_Renderer* renderer_of(SDL_Window* handle) {
    if (const Locked current = session())
        for (const auto& [created, renderer] : current->renderers)
            if (handle && renderer->window() == handle) return created;
    return sdl2().GetRenderer(handle);
}

SDL_Window* window_of(SDL_Renderer* handle) {
    if (const Locked renderer = known_renderer(handle)) return renderer->window();
    return sdl2().RenderGetWindow(handle);
}

void destroy(SDL_Renderer* handle) {
    if (const Locked renderer = known_renderer(handle)) renderer->drawing();
    sdl2().DestroyRenderer(handle);
    if (const Locked current = session()) current->renderers.erase(handle);
}

template <auto Real, typename... Arguments>
SDL_Texture* create_texture(SDL_Renderer* handle, Arguments... arguments) {
    const Locked renderer = known_renderer(handle);
    if (renderer) renderer->drawing();
    SDL_Texture* texture = (sdl2().*Real)(handle, arguments...);
    if (renderer && texture) {
        renderer->textures.insert(texture);
        renderer->drawing().add_texture(texture);
    }
    return texture;
}

void destroy_texture(SDL_Texture* texture) {
    if (const Locked renderer = known_renderer(texture)) {
        renderer->drawing().remove_texture(texture);
        renderer->textures.erase(texture);
    }
    sdl2().DestroyTexture(texture);
}

int update_texture(SDL_Texture* texture, const SDL_Rect* area, const void* pixels, int pitch_bytes) {
    const Locked renderer = known_renderer(texture);
    if (!renderer) return sdl2().UpdateTexture(texture, area, pixels, pitch_bytes);
    DeferredDrawing& drawing = renderer->drawing();
    const std::optional<TexturePart> part =
        pixels && pitch_bytes ? drawing.write(texture, area) : std::nullopt;
    if (!part) {
        drawing.remove_texture(texture);
        return sdl2().UpdateTexture(texture, area, pixels, pitch_bytes);
    }
    const pixel::ConstView source{static_cast<const std::uint8_t*>(pixels), pitch_bytes, part->view.size};
    pixel::copy_rows(source, part->view, part->bytes_per_pixel);
    return 0;
}

int lock_texture(SDL_Texture* texture, const SDL_Rect* area, void** pixels, int* pitch_bytes) {
    const Locked renderer = known_renderer(texture);
    if (!renderer) return sdl2().LockTexture(texture, area, pixels, pitch_bytes);
    const std::optional<TexturePart> part = renderer->drawing().write(texture, area);
    if (!part) {
        renderer->drawing().remove_texture(texture);
        return sdl2().LockTexture(texture, area, pixels, pitch_bytes);
    }
    *pixels = part->view.pixels;
    *pitch_bytes = static_cast<int>(part->view.pitch_bytes);
    return 0;
}

void unlock_texture(SDL_Texture* texture) {
    const Locked renderer = known_renderer(texture);
    if (!renderer || !renderer->drawing().end_writing(texture)) sdl2().UnlockTexture(texture);
}

int clear(SDL_Renderer* handle) {
    if (const Locked renderer = known_renderer(handle)) {
        if (renderer->drawing().clear()) return 0;
        renderer->drawing().before_drawing();
    }
    return sdl2().RenderClear(handle);
}

int copy(SDL_Renderer* handle, SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect* to) {
    if (const Locked renderer = known_renderer(handle)) {
        if (renderer->drawing().copy(texture, from, to)) return 0;
        renderer->drawing().before_drawing();
    }
    return sdl2().RenderCopy(handle, texture, from, to);
}

int set_target(SDL_Renderer* handle, SDL_Texture* texture) {
    if (const Locked renderer = known_renderer(handle)) renderer->drawing();
    return sdl2().SetRenderTarget(handle, texture);
}

// Passes a call on, after the deferred drawing that it depends on.
template <auto Prepare, auto Real, typename Object, typename... Arguments>
auto after(Object* object, Arguments... arguments) {
    if (const Locked renderer = known_renderer(object)) (renderer->drawing().*Prepare)();
    return (sdl2().*Real)(object, arguments...);
}

// For a call that writes a texture's pixels behind our back.
template <auto Real, typename... Arguments>
int after_removing(SDL_Texture* texture, Arguments... arguments) {
    if (const Locked renderer = known_renderer(texture)) renderer->drawing().remove_texture(texture);
    return (sdl2().*Real)(texture, arguments...);
}

}  // namespace

SDL_Renderer* create_renderer(SDL_Window* handle, int index, Uint32 flags) {
    if (needs_us(handle)) {
        if (renderer_of(handle)) throw Error("The window already has a renderer");
        try {
            if (SDL_Renderer* ours = create_ours(handle, index, flags)) return ours;
        } catch (const Error& error) {
            warn_of_unseen_window(error.what());
        }
    }
    hand_back(handle);
    // An SDL2 that has this function gives no renderer to a window with a surface, such as hybrid-soft's.
    if (sdl2().DestroyWindowSurface && known_window(handle)) sdl2().DestroyWindowSurface(handle);
    return sdl2().CreateRenderer(handle, index, flags);
}

void present_renderer(SDL_Renderer* handle) {
    SDL_Window* const window = known_renderer(handle) ? window_of(handle) : nullptr;
    if (!window) {
        sdl2().RenderPresent(handle);
        // A program that leaves its pace to vsync would otherwise see time stand nearly still.
        if (clock::is_virtual()) clock::frame_submitted(true);
        return;
    }
    if (!take_over(window, Source::software)) return;
    clock::Time pause{};
    if (const Locked current = session()) {
        Renderer& renderer = *current->renderers.at(handle);
        renderer.present(*current->windows.at(window).display());
        if (!clock::is_virtual()) pause = renderer.until_refresh();
    }
    clock::sleep(pause);
    clock::frame_submitted(true);
}

void hook_rendering(JumpTable table) {
    HYBRID_HOOK(table, CreateRenderer, create_renderer);
    HYBRID_HOOK(table, GetRenderer, renderer_of);
    HYBRID_HOOK(table, RenderGetWindow, window_of);
    HYBRID_HOOK(table, DestroyRenderer, destroy);
    HYBRID_HOOK(table, CreateTexture, create_texture<&Sdl2::CreateTexture>);
    HYBRID_HOOK(table, CreateTextureFromSurface, create_texture<&Sdl2::CreateTextureFromSurface>);
    HYBRID_HOOK(table, DestroyTexture, destroy_texture);
    HYBRID_HOOK(table, UpdateTexture, update_texture);
    HYBRID_HOOK(table, LockTexture, lock_texture);
    HYBRID_HOOK(table, UnlockTexture, unlock_texture);
    HYBRID_HOOK(table, LockTextureToSurface, after_removing<&Sdl2::LockTextureToSurface>);
    HYBRID_HOOK(table, GL_BindTexture, after_removing<&Sdl2::GL_BindTexture>);
    HYBRID_HOOK(table, UpdateYUVTexture, after_removing<&Sdl2::UpdateYUVTexture>);
    HYBRID_HOOK(table, UpdateNVTexture, after_removing<&Sdl2::UpdateNVTexture>);
    HYBRID_HOOK(table, RenderClear, clear);
    HYBRID_HOOK(table, RenderCopy, copy);
    HYBRID_HOOK(table, SetRenderTarget, set_target);
    HYBRID_HOOK(table, RenderPresent, present_renderer);

#define HYBRID_AFTER(prepare, name) HYBRID_HOOK(table, name, (after<&DeferredDrawing::prepare, &Sdl2::name>));
    // clang-format off
#define STATE(name) HYBRID_AFTER(before_state_change, name)
    STATE(RenderSetClipRect) STATE(RenderSetIntegerScale) STATE(RenderSetLogicalSize) STATE(RenderSetScale)
    STATE(RenderSetViewport) STATE(SetTextureAlphaMod) STATE(SetTextureBlendMode) STATE(SetTextureColorMod)
    STATE(SetTextureScaleMode)
#define DRAW(name) HYBRID_AFTER(before_drawing, name)
    DRAW(RenderCopyEx) DRAW(RenderCopyExF) DRAW(RenderCopyF) DRAW(RenderDrawLine) DRAW(RenderDrawLineF)
    DRAW(RenderDrawLines) DRAW(RenderDrawLinesF) DRAW(RenderDrawPoint) DRAW(RenderDrawPointF)
    DRAW(RenderDrawPoints) DRAW(RenderDrawPointsF) DRAW(RenderDrawRect) DRAW(RenderDrawRectF)
    DRAW(RenderDrawRects) DRAW(RenderDrawRectsF) DRAW(RenderFillRect) DRAW(RenderFillRectF)
    DRAW(RenderFillRects) DRAW(RenderFillRectsF) DRAW(RenderGeometry) DRAW(RenderGeometryRaw)
    DRAW(RenderFlush)  // The program may go on with GL calls of its own.
    HYBRID_AFTER(before_reading, RenderReadPixels)
    // clang-format on
#undef DRAW
#undef STATE
#undef HYBRID_AFTER
}

}  // namespace hybrid::plugin
