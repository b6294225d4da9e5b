#pragma once

// The shaders of sharp, nearest and linear, and of the palette and gamma.
namespace hybrid::passes::glsl {

constexpr const char* kFetch = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
void main() { gl_FragColor = texture2D(Texture, place); }
#endif
)";

// The nudge settles a pixel whose centre lies on a seam, which rounding would send either way.
constexpr const char* kNearest = R"(
#ifdef VERTEX
void main() {
    set_place();
    place += 1.0 / 512.0 / texture_size;
}
#elif defined(HALF_FLOATS)
void main() { gl_FragColor = vec4(texture2D(Texture, place).rgb, 1.0); }
#else
void main() { gl_FragColor = vec4(colour_at((floor(place * TextureSize) + 0.5) / TextureSize), 1.0); }
#endif
)";

// An enlarged pixel straddles at most one seam each way, so a blend one pixel wide is the mean of its area.
constexpr const char* kAreaEnlarging = R"(
#ifdef VERTEX
void main() {
    set_place();
    set_blend(1.0 / zoom);
}
#else
void main() { gl_FragColor = vec4(blended(), 1.0); }
#endif
)";

// Exact down to a seventh of the size; beyond that, one texel stands for each cell of several.
constexpr const char* kAreaShrinking = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
void main() {
    vec2 extent = TextureSize / OutputSize;
    vec2 start = place * TextureSize - 0.5 * extent;
    vec2 end = start + extent;
    vec2 cell = ceil(extent / 7.0);
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            vec2 corner = floor(start) + vec2(x, y) * cell;
            vec2 covered = min(corner + cell, end) - max(corner, start);
            if (covered.x <= 0.0 || covered.y <= 0.0) break;
            sum += colour_at((corner + floor(0.5 * cell) + 0.5) / TextureSize) * covered.x * covered.y;
        }
    }
    gl_FragColor = vec4(sum / (extent.x * extent.y), 1.0);
}
#endif
)";

// The mean of four linear fetches, a quarter of a pixel from its centre. With BLUR they lie further out.
constexpr const char* kFourTaps = R"(
#ifdef VERTEX
void main() {
    set_place();
#ifdef BLUR
    set_taps(vec2(BLUR));
#else
    set_taps(0.5 / zoom);
#endif
}
#else
void main() {
    gl_FragColor = 0.25 * (texture2D(Texture, tap0) + texture2D(Texture, tap1) + texture2D(Texture, tap2) +
                           texture2D(Texture, tap3));
}
#endif
)";

constexpr const char* kPalette = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
uniform sampler2D Palette;
void main() { gl_FragColor = texture2D(Palette, vec2((colour_at(place).r * 255.0 + 0.5) / 256.0, 0.5)); }
#endif
)";

// Looks each channel up in a row of 256 texels.
constexpr const char* kGamma = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
uniform sampler2D Ramps;
vec4 ramps_at(float level) { return texture2D(Ramps, vec2((level * 255.0 + 0.5) / 256.0, 0.5)); }

void main() {
    vec4 colour = texture2D(Texture, place);
    gl_FragColor = vec4(ramps_at(colour.r).r, ramps_at(colour.g).g, ramps_at(colour.b).b, 1.0);
}
#endif
)";

}  // namespace hybrid::passes::glsl
