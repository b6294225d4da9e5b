// Keeps our use of GL from changing the program's.
#include "sdl2/opengl.h"

#include <string_view>

#include "sdl2/hooks.h"
#include "sdl2/session.h"

namespace hybrid::plugin {
namespace {

int set_attribute(SDL_GLattr attribute, int value) {
    const int result = sdl2().GL_SetAttribute(attribute, value);
    if (const Locked current = session(); current && result == 0) current->gl_attributes[attribute] = value;
    return result;
}

void reset_attributes() {
    if (const Locked current = session()) current->gl_attributes.clear();
    sdl2().GL_ResetAttributes();
}

}  // namespace

// SDL2 has no call that adds SDL_WINDOW_OPENGL to a window, but its GLES renderer does so on the way.
void give_gl(SDL_Window* window) {
    if (sdl2().GetWindowFlags(window) & SDL_WINDOW_OPENGL) return;
    const gl::CreationScope scope;
    SDL_RendererInfo info{};
    for (int index = 0; index < sdl2().GetNumRenderDrivers(); ++index) {
        if (sdl2().GetRenderDriverInfo(index, &info) < 0 || std::string_view(info.name) != "opengles2")
            continue;
        if (SDL_Renderer* renderer = sdl2().CreateRenderer(window, index, 0))
            sdl2().DestroyRenderer(renderer);
    }
}

GlStateKeeper::~GlStateKeeper() {
    for (const auto& [attribute, value] : attributes_) sdl2().GL_SetAttribute(attribute, value);
    if (context_) sdl2().GL_MakeCurrent(window_, context_);
}

void hook_opengl(JumpTable table) {
    HYBRID_HOOK(table, GL_SetAttribute, set_attribute);
    HYBRID_HOOK(table, GL_ResetAttributes, reset_attributes);
}

}  // namespace hybrid::plugin
