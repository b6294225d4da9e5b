// Square cells with dark gaps, each of a red, a green and a blue stripe, over a backlight that leaks. `look` is
// the depth of the grid and of the stripes, and the gain. `cell` is in pixels, as is `gap_end`, from a gap's middle.
HYBRID_VERTEX(

vec2 blend_width() { return 1.0 / zoom; }

vec2 pattern_at(vec2 pixel) { return cells_at(pixel); }

void set_look() {
    vec2 size = cell_size();
    // A gap of one pixel would look uneven where it falls now on one pixel, and now between two.
    vec2 width = max(floor(size / 5.0), 1.0 + 0.6 * step(0.01, abs(size - floor(size + 0.5))));
    cell = size;
    gap_end = 0.5 * width + 0.5;
    real least = min(zoom.x, zoom.y);
    real grid = lcd_grid * mix(0.6, 1.0, smoothstep(2.0, 4.0, least)) * smoothstep(0.8, 2.0, least);
    real stripes = lcd_stripes * step(3.0, size.x);
    vec2 passed = 1.0 - grid * width / size;
    look = vec3(grid, stripes, lcd_brightness / (passed.x * passed.y * (1.0 - 0.5 * stripes)));
}

)
HYBRID_FRAGMENT(

vec3 shaded(vec3 colour, vec2 in_cell) {
    vec3 light = colour * colour;
    light = clamp(mix(vec3(dot(light, vec3(0.21, 0.72, 0.07))), light, lcd_saturation), 0.0, 1.0);
    light = lifted(mix(light, vec3(1.0), 0.04 * lcd_backlight), look.z);
    vec2 depth = vec2(look.x, look.y) * (1.0 - 0.4 * brightest(light));
    vec2 passed = 1.0 - depth.x * clamp(gap_end - (0.5 - abs(in_cell - 0.5)) * cell, 0.0, 1.0);
    vec3 in_stripe = fract(in_cell.x + vec3(1.0, 0.0, -1.0) / 3.0);
    vec3 unlit = vec3(edge_wave(in_stripe.x), edge_wave(in_stripe.y), edge_wave(in_stripe.z));
    return sqrt(light * (passed.x * passed.y) * (1.0 - depth.y * unlit));
}

)
