#pragma once

#include <string>
#include <vector>

// gl4es is a libGL.so.1 that turns desktop GL's calls into those of GLES 2. We give it a GLES context of
// SDL2's, and leave its own GLX and EGL unused, so that it works on every backend.
namespace hybrid::gl::gl4es {

// Where it is installed, for any architecture.
std::vector<std::string> installed_folders();

// Whether SDL2's running video can make a desktop GL context. It resets SDL2's GL attributes.
bool has_desktop_gl();

// Takes gl4es for the game's GL if the loader finds it as libGL.so.1, or if it is installed and there is no
// desktop GL. Only the first call decides. Throws Error if the game is already bound to a libGL that is no
// use.
void choose();

bool in_use();

// Adds to SDL2's GL attributes what gl4es needs of the next window and context.
void request_context();

// Hands GLES the drawing that gl4es is holding back. It does nothing unless gl4es is in use.
void flush();

}  // namespace hybrid::gl::gl4es

namespace hybrid::gl {

// A function for the game's own context, which is gl4es's while that is in use. Null if there is none.
void* games_function(const char* name);

}  // namespace hybrid::gl
