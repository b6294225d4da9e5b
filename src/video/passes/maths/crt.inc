// Scan lines behind an aperture grille. A scan line is a plain cosine, which has no finer detail that could
// beat against the display's rows. `look` is the depth of the gaps and of the grille, and the gain.
HYBRID_VERTEX(

vec2 blend_width() { return vec2(mix(1.0, 1.0 / zoom.x, crt_sharpness), max(1.0 / zoom.y, 0.4)); }

vec2 pattern_at(vec2 pixel) { return vec2(pixel.x / (3.0 * floor(crt_mask_size + 0.5)), cells_at(pixel).y); }

void set_look() {
    // Patterns fade as they get as coarse as the picture's own detail.
    real gaps = crt_scanlines * mix(0.6, 1.0, smoothstep(2.0, 4.0, zoom.y)) * smoothstep(0.8, 2.0, zoom.y);
    real grille = crt_mask * smoothstep(0.8, 2.0, zoom.x);
    look = vec3(gaps, grille, crt_brightness / ((1.0 - 0.5 * gaps) * (1.0 - grille * 2.0 / 3.0)));
}

)
HYBRID_FRAGMENT(

vec3 shaded(vec3 colour, vec2 in_pattern) {
    vec3 light = lifted(colour * colour, look.z);
    // A brighter beam is wider, and spills over the gaps and the grille.
    vec2 depth = vec2(look.x, look.y) * (1.0 - 0.5 * brightest(light));
    real beam = 1.0 - depth.x * edge_wave(in_pattern.y);
    vec3 unlit = step(1.0 / 6.0, abs(in_pattern.x - vec3(1.0, 3.0, 5.0) / 6.0));
    return sqrt(light * beam * (1.0 - depth.y * unlit));
}

)
