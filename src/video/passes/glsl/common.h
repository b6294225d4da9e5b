#pragma once

// The files in passes/maths are in both GLSL and C++, so that a filter is written once for GL and the CPU.
// Here each becomes a string.
#define HYBRID_VERTEX(...) "\n#ifdef VERTEX\n" #__VA_ARGS__ "\n#endif\n"
#define HYBRID_FRAGMENT(...) "\n#ifdef FRAGMENT\n" #__VA_ARGS__ "\n#endif\n"

namespace hybrid::passes::glsl {

// What goes before each of our own shaders.
//
// With HALF_FLOATS a fragment shader's numbers have 11 bits, too few to place a pixel within a texel. But
// such GPUs keep a varying precise if it goes straight to texture2D. So there, the vertex shader works out
// every coordinate, and a fraction is read from Ramp, a texture that repeats.
constexpr const char* kCommon = R"(
#define real float
#if !defined(GL_ES)
#define FINE
#elif defined(HALF_FLOATS)
#define FINE mediump
#else
#define FINE highp
#endif
#if defined(GL_ES) && defined(FRAGMENT)
precision FINE float;
#endif

uniform FINE vec2 TextureSize;
uniform FINE vec2 OutputSize;
varying vec2 place;
varying vec2 tap0, tap1, tap2, tap3;
varying vec2 column, row;  // Their x counts texels, from half a texel before the edge.
varying vec2 steepness;

#ifdef VERTEX
attribute vec4 VertexCoord;
attribute vec2 TexCoord;
uniform mat4 MVPMatrix;
vec2 texture_size, output_size, zoom;  // In full precision, which the uniforms may lack.

void set_place() {
    gl_Position = MVPMatrix * VertexCoord;
    place = TexCoord;
    texture_size = TextureSize;
    output_size = OutputSize;
    zoom = output_size / texture_size;
    column = vec2(place.x * texture_size.x + 0.5, 0.5);
    row = vec2(place.y * texture_size.y + 0.5, 0.5);
}

// Puts the taps at the corners of a rectangle of that many texels.
void set_taps(vec2 extent) {
    vec2 half_extent = 0.5 * extent / texture_size;
    tap0 = place - half_extent;
    tap1 = place + vec2(half_extent.x, -half_extent.y);
    tap2 = place + vec2(-half_extent.x, half_extent.y);
    tap3 = place + half_extent;
}

// For blended(): neighbours mix across that many texels, which is at most 1.
void set_blend(vec2 width) {
    steepness = 1.0 / width;
    set_taps(min(width, 0.96));
}
#else
uniform FINE sampler2D Texture;  // llvmpipe takes its fast rasteriser only for a highp sampler.

vec3 colour_at(vec2 where) { return texture2D(Texture, where).rgb; }

#ifdef HALF_FLOATS
uniform sampler2D Ramp;
#define FRACTION(count) (texture2D(Ramp, count).r * (255.0 / 256.0) + 0.5 / 256.0)

vec3 blended() {
    vec2 share = clamp((vec2(FRACTION(column), FRACTION(row)) - 0.5) * steepness + 0.5, 0.0, 1.0);
    return mix(mix(texture2D(Texture, tap0).rgb, texture2D(Texture, tap1).rgb, share.x),
               mix(texture2D(Texture, tap2).rgb, texture2D(Texture, tap3).rgb, share.x), share.y);
}
#else
#define FRACTION(count) fract(count.x)

// Moves the fetch towards the nearest seam, so that GL's linear filter does the mixing.
vec3 blended_at(vec2 count) {
    vec2 seam = floor(count);
    return colour_at((seam + clamp((count - seam - 0.5) * steepness, -0.5, 0.5)) / TextureSize);
}

vec3 blended() { return blended_at(vec2(column.x, row.x)); }
#endif
#endif
)";

}  // namespace hybrid::passes::glsl
