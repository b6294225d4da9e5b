#include "sdl12/window/caption.h"

#include <optional>
#include <string>

#include "host/video_mutex.h"
#include "sdl12/abi.h"
#include "sdl12/surface/surface.h"
#include "sdl12/window/window.h"
#include "support/lasting.h"

namespace sdl12::caption {
namespace {

using hybrid::sdl2;
using Sdl2Surface = hybrid::Sdl2Owner<SDL_Surface, &hybrid::Sdl2::FreeSurface>;

struct Caption {
    std::optional<std::string> title;
    std::optional<std::string> icon_title;
    Sdl2Surface icon;
};

Caption& current() {
    static hybrid::Lasting<Caption> caption;
    return caption.object;
}

// As ARGB, with the colour key made transparent.
Sdl2Surface converted(const Surface& icon) {
    const PixelFormat& format = *icon.format;
    const Masks masks =
        format.palette ? Masks{} : Masks{format.r_mask, format.g_mask, format.b_mask, format.a_mask};
    const Sdl2Surface view(sdl2().CreateRGBSurfaceFrom(icon.pixels, icon.w, icon.h, format.bits_per_pixel,
                                                       icon.pitch, masks.r, masks.g, masks.b, masks.a));
    if (!view) throw hybrid::sdl2_error("Cannot use the icon");
    for (int i = 0; format.palette && i < format.palette->ncolors; ++i) {
        const Color& color = format.palette->colors[i];
        const SDL_Color opaque{color.r, color.g, color.b, SDL_ALPHA_OPAQUE};
        sdl2().SetPaletteColors(view->format->palette, &opaque, i, 1);
    }
    if (icon.flags & surface_flag::kColorKey) sdl2().SetColorKey(view.get(), SDL_TRUE, format.colorkey);
    Sdl2Surface result(sdl2().ConvertSurfaceFormat(view.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!result) throw hybrid::sdl2_error("Cannot use the icon");
    return result;
}

// The mask has a bit for each pixel, in rows of whole bytes.
void apply_mask(SDL_Surface& icon, const std::uint8_t* mask) {
    auto* pixel = static_cast<std::uint32_t*>(icon.pixels);
    for (int y = 0; y < icon.h; ++y, mask += (icon.w + 7) / 8)
        for (int x = 0; x < icon.w; ++x, ++pixel)
            *pixel = mask[x / 8] & (0x80 >> (x % 8)) ? *pixel | 0xff000000 : 0;
}

void give(std::optional<std::string>& text, char** destination) {
    if (destination) *destination = text ? text->data() : nullptr;
}

}  // namespace

const char* title() { return current().title ? current().title->c_str() : ""; }

void apply(SDL_Window* window) {
    sdl2().SetWindowTitle(window, title());
    if (current().icon) sdl2().SetWindowIcon(window, current().icon.get());
}

void stop() { current() = {}; }

SDL12_EXPORT(void, SDL_WM_SetCaption, (const char* title, const char* icon_title)) {
    guarded([&] {
        const std::lock_guard lock(hybrid::video_mutex());
        // Either may be a text that SDL_WM_GetCaption gave.
        const std::string new_title = title ? title : "";
        if (icon_title && current().icon_title != icon_title) current().icon_title = std::string(icon_title);
        if (!title || current().title == new_title) return;
        current().title = new_title;
        if (window::handle()) sdl2().SetWindowTitle(window::handle(), new_title.c_str());
    });
}

SDL12_EXPORT(void, SDL_WM_GetCaption, (char** title, char** icon_title)) {
    guarded([&] {
        const std::lock_guard lock(hybrid::video_mutex());
        give(current().title, title);
        give(current().icon_title, icon_title);
    });
}

SDL12_EXPORT(void, SDL_WM_SetIcon, (const Surface* icon, const std::uint8_t* mask)) {
    if (!icon || !icon->pixels) return;
    guarded([&] {
        const std::lock_guard lock(hybrid::video_mutex());
        current().icon = converted(*icon);
        if (mask) apply_mask(*current().icon, mask);
        if (window::handle()) apply(window::handle());
    });
}

}  // namespace sdl12::caption
