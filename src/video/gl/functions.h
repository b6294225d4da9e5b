#pragma once

#include <GLES2/gl2.h>
#include <GLES2/gl2ext.h>

namespace hybrid::gl {

// clang-format off
#define HYBRID_GLES_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindAttribLocation) X(BindBuffer) X(BindFramebuffer) X(BindTexture) \
    X(BlendFunc) X(BufferData) X(DeleteBuffers) X(GenBuffers) \
    X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader) X(CopyTexSubImage2D) X(CreateProgram) \
    X(CreateShader) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteShader) X(DeleteTextures) X(Disable) \
    X(DisableVertexAttribArray) X(DrawArrays) X(Enable) X(EnableVertexAttribArray) X(Finish) \
    X(FramebufferTexture2D) X(GenFramebuffers) X(GenTextures) X(GenerateMipmap) X(GetActiveAttrib) \
    X(GetActiveUniform) X(GetAttribLocation) X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) \
    X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetUniformLocation) X(LinkProgram) X(PixelStorei) \
    X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1f) \
    X(Uniform1i) X(Uniform2f) X(UniformMatrix4fv) X(UseProgram) X(VertexAttrib4f) X(VertexAttribPointer) \
    X(Viewport)
// clang-format on

// Throws Error if the current context lacks it.
void* function_named(const char* name);

// GL comes through SDL2, so that the library links none and loads none until it is needed.
struct Functions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define HYBRID_MEMBER(name) decltype(&::gl##name) name;
    HYBRID_GLES_FUNCTIONS(HYBRID_MEMBER)
#undef HYBRID_MEMBER
};

}  // namespace hybrid::gl
