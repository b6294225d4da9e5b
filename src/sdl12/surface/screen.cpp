#include "sdl12/surface/screen.h"

#include <atomic>

namespace sdl12 {
namespace {

Surface screen;
constinit std::atomic<bool> is_published = false;

}  // namespace

Surface* screen_surface() { return is_published ? &screen : nullptr; }

bool is_screen(const Surface* surface) { return surface == &screen; }

Surface& screen_storage() { return screen; }

void publish_screen(bool published) { is_published = published; }

}  // namespace sdl12
