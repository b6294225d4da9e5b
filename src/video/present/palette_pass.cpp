#include "video/present/palette_pass.h"

#include <utility>

#include "video/passes/filters.h"

namespace hybrid::gl {

PalettePass::PalettePass(passes::Compiler& compiler, Size size)
    : gl_(compiler.functions()),
      program_(compiler.compile(passes::palette_shader(compiler.capabilities().shaders.has_highp))),
      palette_(gl_, {std::tuple_size_v<pixel::ColourTable>, 1}, TextureFormat::rgba, GL_NEAREST),
      colours_(gl_, size, TextureFormat::rgba) {
    program_->use();
    for (const Program::Uniform& uniform : program_->uniforms())
        if (uniform.name == "Palette") gl_.Uniform1i(uniform.location, 1);
}

// All is drawn, however little has changed: a tiling GPU would otherwise have to load the old pixels.
void PalettePass::look_up(const Texture& indices, const pixel::ColourTable& palette) {
    if (std::exchange(uploaded_, palette) != palette)
        palette_.upload_argb8888(
            {reinterpret_cast<const std::uint8_t*>(palette.data()), sizeof palette, palette_.size()}, {});
    const FramebufferScope scope(gl_);
    colours_.bind();
    program_->use();
    gl_.ActiveTexture(GL_TEXTURE1);
    palette_.bind();
    gl_.ActiveTexture(GL_TEXTURE0);
    indices.bind();
    program_->draw({Rect::of(indices.size())});
}

}  // namespace hybrid::gl
