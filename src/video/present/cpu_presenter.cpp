#include "video/present/cpu_presenter.h"

#include <span>
#include <utility>

#include "host/backend.h"

namespace hybrid {
namespace {

constexpr std::uint32_t kBlack = 0xff000000;

std::span<std::uint32_t> row_of(pixel::View view, int y) {
    return {reinterpret_cast<std::uint32_t*>(view.row(y)), std::size_t(view.size.w)};
}

std::uint32_t over(std::uint32_t premultiplied, std::uint32_t ground) {
    const std::uint32_t clear = 255 - (premultiplied >> 24);
    std::uint32_t mixed = kBlack;
    for (const int shift : {0, 8, 16})
        mixed |=
            std::min((premultiplied >> shift & 0xff) + ((ground >> shift & 0xff) * clear + 127) / 255, 255U)
            << shift;
    return mixed;
}

void draw_decal(const Decal& decal, Rect clip, pixel::View canvas) {
    const Rect area = intersection(decal.area(), clip);
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row = row_of(canvas, y);
        for (int x = area.x; x < area.right(); ++x)
            row[x] = over(decal.image->at(x - decal.position.x, y - decal.position.y), row[x]);
    }
}

}  // namespace

CpuPresenter::CpuPresenter(SDL_Window* window) : window_(window) {
    // Left to itself, SDL2 would pass the surface through a GL texture.
    sdl2().SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
    window_changed();
    if (!surface_) throw sdl2_error("Cannot draw in the window");
}

void CpuPresenter::window_changed() {
    surface_ = sdl2().GetWindowSurface(window_);
    if (!surface_) return;
    const Uint32 format = surface_->format->format;
    const bool direct = format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888;
    staging_ = direct ? pixel::Image() : pixel::Image({surface_->w, surface_->h});
}

void CpuPresenter::lay_out(const Layout& layout) {
    layout_ = layout;
    upright_ = layout.viewport.rotation == Rotation{} ? pixel::Image() : pixel::Image(layout.viewport.window);
    filter_ = passes::CpuFilter::create(layout.filter, layout.viewport.game, layout.viewport.picture.size(),
                                        settings().parameters);
}

void CpuPresenter::draw(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) {
    const bool turns = !upright_.size.empty();
    const pixel::View target = turns ? upright_.view() : canvas();
    const Rect whole = Rect::of(target.size);
    filter_->update(picture, changes.picture);
    Region region = layout_.window_region_of(changes.picture, filter_->reach());
    region.insert(region.end(), changes.window.begin(), changes.window.end());
    if (changes.everything) region = {whole};
    for (Rect& area : region) {
        area = intersection(area, whole);
        paint(target, area, decals);
        if (!turns) continue;
        area = intersection(layout_.viewport.to_real(area), Rect::of(canvas().size));
        layout_.viewport.rotation.copy(upright_, canvas(), area);
    }
    drawn_ = std::move(region);
}

pixel::Image CpuPresenter::read_back() {
    const pixel::View shown = canvas();
    pixel::Image image(shown.size);
    pixel::copy_rows(shown, image.view(), 4);
    return image;
}

pixel::View CpuPresenter::canvas() {
    if (!surface_) throw Error("The window has lost its surface");
    if (!staging_.size.empty()) return staging_.view();
    return {static_cast<std::uint8_t*>(surface_->pixels), surface_->pitch, {surface_->w, surface_->h}};
}

void CpuPresenter::paint(pixel::View target, Rect area, const std::vector<Decal>& decals) {
    const Rect place = layout_.viewport.picture;
    const Rect inside = intersection(area, place);
    for (const Rect bar : outside_of(place, area))
        for (int y = bar.y; y < bar.bottom(); ++y) std::fill_n(&row_of(target, y)[bar.x], bar.w, kBlack);
    if (!inside.empty()) {
        filter_->start(inside.moved(-place.x, -place.y));
        filter_->write(target.part(inside, 4));
    }
    for (const Decal& decal : decals) draw_decal(decal, area, target);
}

void CpuPresenter::show() {
    std::vector<SDL_Rect> areas;
    for (const Rect changed : std::exchange(drawn_, {})) {
        if (changed.empty()) continue;
        const Rect area = cheapest_to_send(changed, surface_->w);
        areas.push_back({area.x, area.y, area.w, area.h});
        if (staging_.size.empty()) continue;
        const pixel::View target{static_cast<std::uint8_t*>(surface_->pixels), surface_->pitch,
                                 staging_.size};
        sdl2().ConvertPixels(area.w, area.h, SDL_PIXELFORMAT_ARGB8888, &staging_.at(area.x, area.y),
                             staging_.size.w * 4, surface_->format->format,
                             target.part(area, surface_->format->BytesPerPixel).pixels, surface_->pitch);
    }
    if (areas.empty()) return;
    // This fails between a resize and its event, which then has everything drawn again.
    sdl2().UpdateWindowSurfaceRects(window_, areas.data(), static_cast<int>(areas.size()));
}

}  // namespace hybrid
