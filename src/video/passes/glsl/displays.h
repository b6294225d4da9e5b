#pragma once

#include "video/passes/glsl/common.h"

// The shaders of crt and lcd.
namespace hybrid::passes::glsl {

// At the game's size.
constexpr const char* kCrtGlow = R"(
#ifdef FRAGMENT
uniform float crt_glow;
#endif
)"
#include "video/passes/maths/glow.inc"
                                 R"(
#ifdef VERTEX
void main() { set_place(); }
#else
uniform sampler2D OrigTexture;
void main() { gl_FragColor = vec4(glowing(texture2D(OrigTexture, place).rgb, colour_at(place)), 1.0); }
#endif
)";

// A display's shader is this, then kCrt or kLcd, then kDisplayMain.
constexpr const char* kDisplayCommon = R"(
varying vec2 pattern_x, pattern_y;
varying vec3 look;
)"
#include "video/passes/maths/patterns.inc"
    ;

constexpr const char* kCrt = R"(
#pragma parameter crt_scanlines "Scan lines" 0.8 0.0 1.0 0.05
#pragma parameter crt_mask "Grille" 0.25 0.0 1.0 0.05
#pragma parameter crt_mask_size "Grille stripe, in pixels" 1.0 1.0 3.0 1.0
#pragma parameter crt_sharpness "Sharpness" 0.4 0.0 1.0 0.05
#pragma parameter crt_glow "Glow" 0.2 0.0 1.0 0.05
#pragma parameter crt_brightness "Brightness" 1.0 0.5 2.0 0.05
#pragma parameter crt_curvature "Curvature" 0.0 0.0 1.0 0.05

#ifdef VERTEX
uniform float crt_scanlines, crt_mask, crt_mask_size, crt_sharpness, crt_brightness;
#else
uniform float crt_curvature;
#endif
)"
#include "video/passes/maths/crt.inc"
    ;

constexpr const char* kLcd = R"(
#pragma parameter lcd_grid "Grid" 0.5 0.0 1.0 0.05
#pragma parameter lcd_stripes "Colour stripes" 0.25 0.0 1.0 0.05
#pragma parameter lcd_saturation "Saturation" 1.0 0.0 1.5 0.05
#pragma parameter lcd_backlight "Backlight in black" 0.0 0.0 1.0 0.05
#pragma parameter lcd_brightness "Brightness" 1.0 0.5 2.0 0.05

varying vec2 cell, gap_end;

#ifdef VERTEX
uniform float lcd_grid, lcd_stripes, lcd_brightness;
#else
uniform float lcd_saturation, lcd_backlight;
#endif
)"
#include "video/passes/maths/lcd.inc"
    ;

constexpr const char* kDisplayMain = R"(
#ifdef VERTEX
void main() {
    set_place();
    set_blend(blend_width());
    set_look();
    vec2 pattern = pattern_at(place * output_size);
    pattern_x = vec2(pattern.x, 0.5);
    pattern_y = vec2(pattern.y, 0.5);
}
#elif defined(CURVED)
void main() {
    vec2 from_centre = place * 2.0 - 1.0;
    vec2 shift = from_centre * from_centre.yx * from_centre.yx * vec2(0.04, 0.055) * crt_curvature;
    vec2 inside = clamp((0.5 - abs(place + shift - 0.5)) * OutputSize + 0.5, 0.0, 1.0);
    vec3 colour = blended_at(vec2(column.x, row.x) + shift * TextureSize) * inside.x * inside.y;
    // Lines that are tied to the display's rows stay straight.
    float line = pattern_y.x + shift.y * TextureSize.y * step(3.0, OutputSize.y / TextureSize.y);
    gl_FragColor = vec4(shaded(colour, fract(vec2(pattern_x.x, line))), 1.0);
}
#else
void main() { gl_FragColor = vec4(shaded(blended(), vec2(FRACTION(pattern_x), FRACTION(pattern_y))), 1.0); }
#endif
)";

}  // namespace hybrid::passes::glsl
