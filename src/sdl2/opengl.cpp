// Keeps our use of GL from changing the program's.
#include "sdl2/opengl.h"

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

GlStateKeeper::~GlStateKeeper() {
    for (const auto& [attribute, value] : attributes_) sdl2().GL_SetAttribute(attribute, value);
    if (context_) sdl2().GL_MakeCurrent(window_, context_);
}

void hook_opengl(JumpTable table) {
    HYBRID_HOOK(table, GL_SetAttribute, set_attribute);
    HYBRID_HOOK(table, GL_ResetAttributes, reset_attributes);
}

}  // namespace hybrid::plugin
