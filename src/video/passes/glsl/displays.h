#pragma once

// The shaders of crt and lcd. Both work on light, taken as the square of a colour, so that a pattern takes
// the same share from every cell however it falls on the display's pixels.
namespace hybrid::passes::glsl {

// Adds the blurred picture to the game's own, at the game's size.
constexpr const char* kCrtGlow = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
uniform sampler2D OrigTexture;
uniform float crt_glow;

void main() {
    vec3 own = texture2D(OrigTexture, place).rgb;
    vec3 around = texture2D(Texture, place).rgb;
    own *= own;
    gl_FragColor = vec4(sqrt(own + max(around * around - own, 0.0) * (0.5 * crt_glow * crt_glow)), 1.0);
}
#endif
)";

// A scan line is a plain cosine, which has no finer detail that could beat against the display's rows.
constexpr const char* kCrt = R"(
#pragma parameter crt_scanlines "Scan lines" 0.8 0.0 1.0 0.05
#pragma parameter crt_mask "Grille" 0.25 0.0 1.0 0.05
#pragma parameter crt_mask_size "Grille stripe, in pixels" 1.0 1.0 3.0 1.0
#pragma parameter crt_sharpness "Sharpness" 0.4 0.0 1.0 0.05
#pragma parameter crt_glow "Glow" 0.2 0.0 1.0 0.05
#pragma parameter crt_brightness "Brightness" 1.0 0.5 2.0 0.05
#pragma parameter crt_curvature "Curvature" 0.0 0.0 1.0 0.05

varying vec2 line, stripe;
varying vec3 look;  // The depth of the gaps and of the grille, and the gain.

#ifdef VERTEX
uniform float crt_scanlines, crt_mask, crt_mask_size, crt_sharpness, crt_brightness;

void main() {
    set_place();
    set_blend(vec2(mix(1.0, 1.0 / zoom.x, crt_sharpness), max(1.0 / zoom.y, 0.4)));
    vec2 cell = cell_size();
    line = vec2(cells_at(cell).y, 0.5);
    stripe = vec2(place.x * output_size.x / (3.0 * floor(crt_mask_size + 0.5)), 0.5);
    // Patterns fade as they get as coarse as the picture's own detail.
    float gaps = crt_scanlines * mix(0.6, 1.0, smoothstep(2.0, 4.0, zoom.y)) * smoothstep(0.8, 2.0, zoom.y);
    float grille = crt_mask * smoothstep(0.8, 2.0, zoom.x);
    look = vec3(gaps, grille, crt_brightness / ((1.0 - 0.5 * gaps) * (1.0 - grille * 2.0 / 3.0)));
}
#else
uniform float crt_curvature;

void main() {
#ifdef CURVED
    vec2 from_centre = place * 2.0 - 1.0;
    vec2 shift = from_centre * from_centre.yx * from_centre.yx * vec2(0.04, 0.055) * crt_curvature;
    vec2 inside = clamp((0.5 - abs(place + shift - 0.5)) * OutputSize + 0.5, 0.0, 1.0);
    vec3 colour = blended_at(vec2(column.x, row.x) + shift * TextureSize) * inside.x * inside.y;
    // Lines that are tied to the display's rows stay straight.
    float in_line = fract(line.x + shift.y * TextureSize.y * step(3.0, OutputSize.y / TextureSize.y));
#else
    vec3 colour = blended();
    float in_line = FRACTION(line);
#endif
    vec3 light = lifted(colour * colour, look.z);
    // A brighter beam is wider, and spills over the gaps and the grille.
    vec2 depth = look.xy * (1.0 - 0.5 * brightest(light));
    float beam = 1.0 - depth.x * edge_wave(in_line);
    vec3 unlit = step(1.0 / 6.0, abs(FRACTION(stripe) - vec3(1.0, 3.0, 5.0) / 6.0));
    gl_FragColor = vec4(sqrt(light * beam * (1.0 - depth.y * unlit)), 1.0);
}
#endif
)";

// Square cells with dark gaps, each of a red, a green and a blue stripe, over a backlight that leaks.
constexpr const char* kLcd = R"(
#pragma parameter lcd_grid "Grid" 0.5 0.0 1.0 0.05
#pragma parameter lcd_stripes "Colour stripes" 0.25 0.0 1.0 0.05
#pragma parameter lcd_saturation "Saturation" 1.0 0.0 1.5 0.05
#pragma parameter lcd_backlight "Backlight in black" 0.0 0.0 1.0 0.05
#pragma parameter lcd_brightness "Brightness" 1.0 0.5 2.0 0.05

varying vec2 cell_x, cell_y;
varying vec4 gap;   // Pixels to a cell, and from the middle of a gap to where it ends.
varying vec3 look;  // The depth of the grid and of the stripes, and the gain.

#ifdef VERTEX
uniform float lcd_grid, lcd_stripes, lcd_brightness;

void main() {
    set_place();
    set_blend(1.0 / zoom);
    vec2 cell = cell_size();
    cell_x = vec2(cells_at(cell).x, 0.5);
    cell_y = vec2(cells_at(cell).y, 0.5);
    // A gap of one pixel would look uneven where it falls now on one pixel, and now between two.
    vec2 width = max(floor(cell / 5.0), 1.0 + 0.6 * step(0.01, abs(cell - floor(cell + 0.5))));
    gap = vec4(cell, 0.5 * width + 0.5);
    float least = min(zoom.x, zoom.y);
    float grid = lcd_grid * mix(0.6, 1.0, smoothstep(2.0, 4.0, least)) * smoothstep(0.8, 2.0, least);
    float stripes = lcd_stripes * step(3.0, cell.x);
    vec2 passed = 1.0 - grid * width / cell;
    look = vec3(grid, stripes, lcd_brightness / (passed.x * passed.y * (1.0 - 0.5 * stripes)));
}
#else
uniform float lcd_saturation, lcd_backlight;

void main() {
    vec3 colour = blended();
    vec3 light = colour * colour;
    light = clamp(mix(vec3(dot(light, vec3(0.21, 0.72, 0.07))), light, lcd_saturation), 0.0, 1.0);
    light = lifted(mix(light, vec3(1.0), 0.04 * lcd_backlight), look.z);
    vec2 in_cell = vec2(FRACTION(cell_x), FRACTION(cell_y));
    vec2 depth = look.xy * (1.0 - 0.4 * brightest(light));
    vec2 passed = 1.0 - depth.x * clamp(gap.zw - (0.5 - abs(in_cell - 0.5)) * gap.xy, 0.0, 1.0);
    vec3 in_stripe = fract(in_cell.x + vec3(1.0, 0.0, -1.0) / 3.0);
    vec3 unlit = vec3(edge_wave(in_stripe.r), edge_wave(in_stripe.g), edge_wave(in_stripe.b));
    gl_FragColor = vec4(sqrt(light * (passed.x * passed.y) * (1.0 - depth.y * unlit)), 1.0);
}
#endif
)";

}  // namespace hybrid::passes::glsl
