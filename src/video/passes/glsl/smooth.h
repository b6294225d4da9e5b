#pragma once

#include "video/passes/glsl/common.h"

// The three passes of smooth. Every seam between two texels is bent into a straight line, whose ends lie up
// to half a texel to either side. Two passes at the game's size find those ends, so that the last, at the
// window's size, only has to ask which side of four lines a pixel is on.
namespace hybrid::passes::glsl {

constexpr const char* kSmoothCorners = R"(
#pragma parameter smooth_threshold "Least contrast" 0.02 0.0 0.5 0.02
#pragma parameter smooth_shading "Blend painted art" 1.0 0.0 1.0 0.1

#ifdef FRAGMENT
uniform float smooth_threshold, smooth_shading;
vec3 at(float x, float y) { return colour_at(place + vec2(x, y) / TextureSize); }
#endif
)"
#include "video/passes/maths/smooth_corners.inc"
                                       R"(
#ifdef VERTEX
void main() { set_place(); }
#else
void main() { gl_FragColor = (corner() + 1.0) / 4.0; }
#endif
)";

constexpr const char* kSmoothSeams = R"(
#ifdef FRAGMENT
vec4 at(float x, float y) { return floor(texture2D(Texture, place + vec2(x, y) / TextureSize) * 4.0 + 0.5) - 1.0; }
#endif
)"
#include "video/passes/maths/smooth_seams.inc"
                                     R"(
#ifdef VERTEX
void main() { set_place(); }
#else
void main() { gl_FragColor = seams() / 255.0; }
#endif
)";

// Unless HALF_FLOATS is set, OrigTexture must be linear.
constexpr const char* kSmooth = R"(
#pragma parameter smooth_strength "Strength" 1.0 0.0 1.0 0.1
#pragma parameter smooth_softness "Softness of edges" 1.0 1.0 3.0 0.25

#ifdef VERTEX
uniform float smooth_softness;
#else
uniform float smooth_strength;
#endif
)"
#include "video/passes/maths/smooth_edges.inc"
                                R"(
#ifdef VERTEX
void main() {
    set_place();
    set_steepness();
    column.x -= 0.5;
    row.x -= 0.5;
}
#else
uniform FINE sampler2D OrigTexture;

vec3 own(vec2 where) { return texture2D(OrigTexture, where).rgb; }

void main() {
    vec2 within = vec2(FRACTION(column), FRACTION(row));
    vec2 texel = 1.0 / TextureSize;
    vec2 centre = place + (0.5 - within) * texel;
    vec2 offset = colour_offset(floor(texture2D(Texture, centre) * 255.0 + 0.5), within);
#ifdef HALF_FLOATS
    vec2 toward = sign(offset) * texel;
    vec2 share = abs(offset);
    gl_FragColor = vec4(mix(mix(own(centre), own(centre + vec2(toward.x, 0.0)), share.x),
                            mix(own(centre + vec2(0.0, toward.y)), own(centre + toward), share.x), share.y), 1.0);
#else
    gl_FragColor = vec4(own(centre + offset * texel), 1.0);
#endif
}
#endif
)";

}  // namespace hybrid::passes::glsl
