// The last pass of smooth. A pixel takes the colour from across the seams that have moved over it.
HYBRID_VERTEX(

void set_steepness() { steepness = max(zoom / smooth_softness, 1.0); }

)
HYBRID_FRAGMENT(

// How far from its texel's centre the pixel's colour lies, in texels, for a linear fetch.
vec2 colour_offset(vec4 seams, vec2 within) {
    vec4 code = seams / 16.0;
    vec4 start = floor(code);
    vec4 soft = step(14.5, start);
    vec4 twelfth = (1.0 - soft) * (smooth_strength / 12.0);
    vec4 slope = ((code - start) * 16.0 - start) * twelfth;
    vec4 moved = (start - 6.0) * twelfth + slope * vec4(within.x, within.x, within.y, within.y);
    vec4 beyond = vec4(moved.x - within.y, within.y - 1.0 - moved.y, moved.z - within.x, within.x - 1.0 - moved.w);
    vec4 steep = vec4(steepness.y, steepness.y, steepness.x, steepness.x);
    beyond = beyond * mix(steep * (1.0 - 0.35 * abs(slope)), vec4(min(1.1, steepness.x)), soft);

    vec2 back = vec2(beyond.z, beyond.x), ahead = vec2(beyond.w, beyond.y);
    vec2 furthest = max(back, ahead);
    vec2 share = clamp(furthest + 0.5, 0.0, 1.0);
    // In a corner that is cut off, both seams have moved, but the texel diagonally across has no part.
    real is_cut = 1.0 - step(dot(abs(slope), vec4(1.0)), 0.0);
    real down_wins = step(furthest.x, furthest.y);
    return (step(back, ahead) * 2.0 - 1.0) * share * (1.0 - is_cut * vec2(down_wins, 1.0 - down_wins));
}

)
