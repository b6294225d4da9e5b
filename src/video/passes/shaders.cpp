#include "video/passes/shaders.h"

namespace hybrid::gl {
namespace {

// llvmpipe takes its fast rasteriser only for a highp sampler.
constexpr const char* kCommon = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
#define FINE highp
#else
#define FINE mediump
#endif

#ifdef VERTEX
attribute vec4 VertexCoord;
attribute vec2 TexCoord;
uniform mat4 MVPMatrix;
varying vec2 place;
void main() {
    gl_Position = MVPMatrix * VertexCoord;
    place = TexCoord;
}
#else
precision FINE float;
uniform FINE sampler2D Texture;
uniform vec2 TextureSize;
uniform vec2 OutputSize;
varying vec2 place;

vec3 colour_at(vec2 texels) { return texture2D(Texture, texels / TextureSize).rgb; }

// An enlarged pixel straddles at most one seam between texels each way. Moving the fetch by the share that lies
// across the seam makes GL's linear filter give the mean of the area.
vec3 area_at(vec2 texels) {
    vec2 seam = floor(texels + 0.5);
    return colour_at(seam + clamp((texels - seam) * OutputSize / TextureSize, -0.5, 0.5));
}
)";

constexpr const char* kFetch = R"(
void main() { gl_FragColor = texture2D(Texture, place); }
)";

// The nudge settles a pixel whose centre lies on a seam, which rounding would send either way.
constexpr const char* kNearest = R"(
void main() { gl_FragColor = vec4(colour_at(floor(place * TextureSize + 1.0 / 512.0) + 0.5), 1.0); }
)";

constexpr const char* kAreaEnlarging = R"(
void main() { gl_FragColor = vec4(area_at(place * TextureSize), 1.0); }
)";

// Exact down to a seventh of the size; beyond that, one texel stands for each cell of several.
constexpr const char* kAreaShrinking = R"(
void main() {
    vec2 extent = TextureSize / OutputSize;
    vec2 start = place * TextureSize - 0.5 * extent;
    vec2 end = start + extent;
    vec2 cell = ceil(extent / 7.0);
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            vec2 corner = floor(start) + vec2(column, row) * cell;
            vec2 covered = min(corner + cell, end) - max(corner, start);
            if (covered.x <= 0.0 || covered.y <= 0.0) break;
            sum += colour_at(corner + floor(0.5 * cell) + 0.5) * covered.x * covered.y;
        }
    }
    gl_FragColor = vec4(sum / (extent.x * extent.y), 1.0);
}
)";

// Cuts off a texel's corner where the colours run on more evenly past that corner than through it.
constexpr const char* kSmooth = R"(
float contrast(vec3 a, vec3 b) { return dot(abs(a - b), vec3(0.3, 0.5, 0.2)); }

void main() {
    vec2 texels = place * TextureSize;
    vec2 centre = floor(texels) + 0.5;
    vec2 toward = step(centre, texels) * 2.0 - 1.0;
    vec2 across = vec2(toward.x, 0.0);
    vec2 down = vec2(0.0, toward.y);

    vec3 own = colour_at(centre);
    vec3 beside = colour_at(centre + across);
    vec3 below = colour_at(centre + down);
    vec3 far_beside = colour_at(centre + across - down);
    vec3 far_below = colour_at(centre - across + down);
    float past = 2.0 * contrast(beside, below) + contrast(own, far_beside) + contrast(own, far_below);
    float through = 2.0 * contrast(own, colour_at(centre + toward)) + contrast(beside, colour_at(centre - down)) +
                    contrast(below, colour_at(centre - across));
    // A square's corner has contrast on both sides, and stays square.
    float slope = min(contrast(own, far_beside), contrast(own, far_below));
    float edge = smoothstep(0.02, 0.08, through - past - 2.0 * slope);

    vec2 offset = abs(texels - centre);
    float pixel = dot(TextureSize / OutputSize, vec2(0.5));
    float cut = smoothstep(-pixel, pixel, offset.x + offset.y - 0.5);
    vec3 neighbour = contrast(own, beside) < contrast(own, below) ? beside : below;
    gl_FragColor = vec4(mix(area_at(texels), neighbour, edge * cut), 1.0);
}
)";

// Two scan lines light each pixel, the brighter the wider, behind a grille of red, green and blue stripes.
constexpr const char* kCrt = R"(
vec3 beam(vec2 texels, float line, float blur) {
    float seam = floor(texels.x + 0.5);
    vec3 colour = colour_at(vec2(seam + smoothstep(-0.45, 0.45, texels.x - seam) - 0.5, line));
    vec3 light = colour * colour;
    vec3 width = sqrt(blur * blur + mix(vec3(0.035), vec3(0.085), colour));
    vec3 away = (texels.y - line) / width;
    return light * exp(-0.5 * away * away) * 0.4 / width;
}

void main() {
    vec2 texels = place * TextureSize;
    vec2 zoom = OutputSize / TextureSize;
    float above = floor(texels.y - 0.5) + 0.5;
    vec3 lines = beam(texels, above, 0.4 / zoom.y) + beam(texels, above + 1.0, 0.4 / zoom.y);
    // With too few pixels to a line, the lines would only make moire.
    vec3 plain = area_at(texels);
    vec3 light = mix(plain * plain, lines, smoothstep(1.0, 3.0, zoom.y));
    float stripe = mod(floor(place.x * OutputSize.x), 3.0);
    vec3 grille = 0.85 + 0.45 * vec3(equal(vec3(stripe), vec3(0.0, 1.0, 2.0)));
    gl_FragColor = vec4(sqrt(light * mix(vec3(1.0), grille, smoothstep(1.0, 2.5, zoom.x))), 1.0);
}
)";

constexpr const char* kGamma = R"(
uniform sampler2D Ramps;
vec4 ramps_at(float level) { return texture2D(Ramps, vec2((level * 255.0 + 0.5) / 256.0, 0.5)); }

void main() {
    vec4 colour = texture2D(Texture, place);
    gl_FragColor = vec4(ramps_at(colour.r).r, ramps_at(colour.g).g, ramps_at(colour.b).b, 1.0);
}
)";

const char* main_of(Shader shader) {
    switch (shader) {
        case Shader::nearest: return kNearest;
        case Shader::area_enlarging: return kAreaEnlarging;
        case Shader::area_shrinking: return kAreaShrinking;
        case Shader::smooth: return kSmooth;
        case Shader::crt: return kCrt;
        case Shader::gamma: return kGamma;
        case Shader::fetch: break;
    }
    return kFetch;
}

}  // namespace

ShaderSource source_of(Shader shader) {
    return {"#version 100\n", std::string(kCommon) + main_of(shader) + "#endif\n", {}};
}

}  // namespace hybrid::gl
