// The first pass of smooth. Each texel describes the corner at its lower right, where four seams end:
//
//        up_a   up_b
//   left_a  a | b  right_b
//           --+--
//   left_c  c | d  right_d
//      down_c   down_d
//
// The channels are the seams to the left of, right of, above and below the corner. Each says that its end moves
// up or left (-1), stays (0) or moves down or right (1), that the edge runs straight on (2), or that this is
// shaded art (3). at() gives the colour so many texels away.
HYBRID_FRAGMENT(

real apart(vec3 p, vec3 q) { return dot(abs(p - q), vec3(0.3, 0.5, 0.2)); }

real near_misses(vec4 distances) { return dot(step(abs(distances - 0.0304), vec4(0.03)), vec4(1.0)); }

// Whether to cut the corner off a texel, given its contrast with the two that meet across that corner, and
// how far it is from its diagonal and straight neighbours on each side. Its outline must go on at both sides,
// which spares dots and tips, and must slant at one, which spares the corners of boxes.
real cuts(real contrast, real between_others, vec2 diagonal, vec2 straight) {
    vec2 nearest = min(diagonal, straight);
    real furthest = max(max(nearest.x, nearest.y), min(diagonal.x, diagonal.y));
    return step(furthest, 0.7 * contrast) * step(max(smooth_threshold, 0.6 * between_others), contrast);
}

vec4 corner() {
    vec3 a = at(0.0, 0.0), b = at(1.0, 0.0), c = at(0.0, 1.0), d = at(1.0, 1.0);
    real ab = apart(a, b), cd = apart(c, d), ac = apart(a, c), bd = apart(b, d), ad = apart(a, d), bc = apart(b, c);
    vec3 up_a = at(0.0, -1.0), up_b = at(1.0, -1.0), left_a = at(-1.0, 0.0), left_c = at(-1.0, 1.0);
    vec3 down_c = at(0.0, 2.0), down_d = at(1.0, 2.0), right_b = at(2.0, 0.0), right_d = at(2.0, 1.0);
    vec2 past_a = vec2(apart(a, up_b), apart(a, left_c)), out_a = vec2(apart(a, up_a), apart(a, left_a));
    vec2 past_b = vec2(apart(b, up_a), apart(b, right_d)), out_b = vec2(apart(b, up_b), apart(b, right_b));
    vec2 past_c = vec2(apart(c, down_d), apart(c, left_a)), out_c = vec2(apart(c, down_c), apart(c, left_c));
    vec2 past_d = vec2(apart(d, down_c), apart(d, right_b)), out_d = vec2(apart(d, down_d), apart(d, right_d));

    // The diagonal along which the colours change less is joined, and the other two texels give way.
    real falling = 4.0 * ad + dot(past_b + past_c, vec2(1.0));
    real rising = 4.0 * bc + dot(past_a + past_d, vec2(1.0));
    real joins_ad = step(falling + 0.01, rising);
    real joins_bc = step(rising + 0.01, falling);
    real cut_a = joins_bc * cuts(min(ab, ac), bc, past_a, out_a);
    real cut_b = joins_ad * cuts(min(ab, bd), ad, past_b, out_b);
    real cut_c = joins_ad * cuts(min(ac, cd), ad, past_c, out_c);
    real cut_d = joins_bc * cuts(min(bd, cd), bc, past_d, out_d);

    real level = step(max(ab, cd) + 0.004, 0.5 * min(ac, bd));
    real upright = step(max(ac, bd) + 0.004, 0.5 * min(ab, cd));
    vec4 moves = vec4(cut_c - cut_a, cut_d - cut_b, cut_b - cut_a, cut_d - cut_c) * (1.0 - max(level, upright));

    // Pixel art repeats its colours exactly. Art that was painted or smoothed already does not, and is better
    // interpolated, except at an edge that is clean all the same.
    real misses = near_misses(vec4(ab, cd, ac, bd)) + near_misses(vec4(out_a, out_b)) +
                  near_misses(vec4(out_c, out_d)) + near_misses(vec4(past_a, past_b)) +
                  near_misses(vec4(past_c, past_d));
    real cleanest = min(min(ad, bc), min(max(ab, cd), max(ac, bd)));
    real is_shaded = step(1.0, misses * smooth_shading) * step(0.03 * max(max(ab, cd), max(ac, bd)), cleanest);
    return max(max(moves, 3.0 * vec4(level, level, upright, upright) - 1.0), 4.0 * is_shaded - 1.0);
}

)
