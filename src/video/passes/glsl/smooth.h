#pragma once

// The three passes of smooth. Every seam between two texels is bent into a straight line, whose ends lie up
// to half a texel to either side. Two passes at the game's size find those ends, so that the last, at the
// window's size, only has to ask which side of four lines a pixel is on.
namespace hybrid::passes::glsl {

// Each texel describes the corner at its lower right, where four seams end:
//
//        up_a   up_b
//   left_a  a | b  right_b
//           --+--
//   left_c  c | d  right_d
//      down_c   down_d
//
// The channels are the seams to the left of, right of, above and below the corner. In quarters, each says
// that its end moves up or left (0), stays (1) or moves down or right (2), that the edge runs straight on
// (3), or that this is shaded art (4).
constexpr const char* kSmoothCorners = R"(
#pragma parameter smooth_threshold "Least contrast" 0.02 0.0 0.5 0.02
#pragma parameter smooth_shading "Blend painted art" 1.0 0.0 1.0 0.1

#ifdef VERTEX
void main() { set_place(); }
#else
uniform float smooth_threshold, smooth_shading;

vec3 at(float x, float y) { return colour_at(place + vec2(x, y) / TextureSize); }
float apart(vec3 p, vec3 q) { return dot(abs(p - q), vec3(0.3, 0.5, 0.2)); }
float near_misses(vec4 distances) { return dot(step(abs(distances - 0.0304), vec4(0.03)), vec4(1.0)); }

// Whether to cut the corner off a texel, given its contrast with the two that meet across that corner, and
// how far it is from its diagonal and straight neighbours on each side. Its outline must go on at both sides,
// which spares dots and tips, and must slant at one, which spares the corners of boxes.
float cuts(float contrast, float between_others, vec2 diagonal, vec2 straight) {
    vec2 slants = step(diagonal, vec2(0.7 * contrast));
    vec2 goes_on = max(slants, step(straight, vec2(0.7 * contrast)));
    return goes_on.x * goes_on.y * max(slants.x, slants.y) * step(max(smooth_threshold, 0.6 * between_others), contrast);
}

void main() {
    vec3 a = at(0.0, 0.0), b = at(1.0, 0.0), c = at(0.0, 1.0), d = at(1.0, 1.0);
    vec3 up_a = at(0.0, -1.0), up_b = at(1.0, -1.0), left_a = at(-1.0, 0.0), left_c = at(-1.0, 1.0);
    vec3 down_c = at(0.0, 2.0), down_d = at(1.0, 2.0), right_b = at(2.0, 0.0), right_d = at(2.0, 1.0);
    float ab = apart(a, b), cd = apart(c, d), ac = apart(a, c), bd = apart(b, d), ad = apart(a, d), bc = apart(b, c);
    vec2 past_a = vec2(apart(a, up_b), apart(a, left_c));
    vec2 past_b = vec2(apart(b, up_a), apart(b, right_d));
    vec2 past_c = vec2(apart(c, down_d), apart(c, left_a));
    vec2 past_d = vec2(apart(d, down_c), apart(d, right_b));

    // The diagonal along which the colours change less is joined, and the other two texels give way.
    float falling = 4.0 * ad + dot(past_b + past_c, vec2(1.0));
    float rising = 4.0 * bc + dot(past_a + past_d, vec2(1.0));
    float joins_ad = step(falling + 0.01, rising);
    float joins_bc = step(rising + 0.01, falling);
    vec4 out_ab = vec4(apart(a, up_a), apart(a, left_a), apart(b, up_b), apart(b, right_b));
    vec4 out_cd = vec4(apart(c, down_c), apart(c, left_c), apart(d, down_d), apart(d, right_d));
    float cut_a = joins_bc * cuts(min(ab, ac), bc, past_a, out_ab.xy);
    float cut_b = joins_ad * cuts(min(ab, bd), ad, past_b, out_ab.zw);
    float cut_c = joins_ad * cuts(min(ac, cd), ad, past_c, out_cd.xy);
    float cut_d = joins_bc * cuts(min(bd, cd), bc, past_d, out_cd.zw);

    float level = step(max(ab, cd) + 0.004, 0.5 * min(ac, bd));
    float upright = step(max(ac, bd) + 0.004, 0.5 * min(ab, cd));
    vec4 moves = vec4(cut_c - cut_a, cut_d - cut_b, cut_b - cut_a, cut_d - cut_c) * (1.0 - max(level, upright));

    // Pixel art repeats its colours exactly. Art that was painted or smoothed already does not, and is better
    // interpolated, except at an edge that is clean all the same.
    float misses = near_misses(vec4(ab, cd, ac, bd)) + near_misses(out_ab) + near_misses(out_cd) +
                   near_misses(vec4(past_a, past_b)) + near_misses(vec4(past_c, past_d));
    float cleanest = min(min(ad, bc), min(max(ab, cd), max(ac, bd)));
    float shaded = step(1.0, misses * smooth_shading) * step(0.03 * max(max(ab, cd), max(ac, bd)), cleanest);
    gl_FragColor = max(max((moves + 1.0) / 4.0, 0.75 * vec4(level, level, upright, upright)), shaded);
}
#endif
)";

// The channels are a texel's top, bottom, left and right seams. Each holds two numbers of four bits: where
// the seam's line starts and ends, in twelfths of a texel from -6 to 6. With all bits set, it is soft.
constexpr const char* kSmoothSeams = R"(
#ifdef VERTEX
void main() { set_place(); }
#else
vec4 corner(float x, float y) { return floor(texture2D(Texture, place + vec2(x, y) / TextureSize) * 4.0 + 0.5) - 1.0; }

// Looks along three corners. Gives how many the edge runs straight through, and how it moves at the next.
vec2 run_through(vec3 corners) {
    vec3 moves = corners * step(corners, vec3(1.5));
    vec3 on = vec3(equal(corners, vec3(2.0)));
    vec3 reached = vec3(1.0, on.x, on.x * on.y);
    return vec2(dot(reached, on), dot(reached, moves));
}

// A step is spread over its run, or over four texels of a longer one.
float seam(vec3 before, vec3 after) {
    vec2 back = run_through(before);
    vec2 ahead = run_through(after);
    float run = min(back.x + ahead.x + 1.0, 4.0);
    vec2 line = back.y * max(0.5 - (back.x + vec2(0.0, 1.0)) / run, 0.0) +
                ahead.y * max(0.5 - (ahead.x + vec2(1.0, 0.0)) / run, 0.0);
    // One texel that gives way at both ends would lose its whole side.
    if (run < 1.5 && back.y * ahead.y > 0.5) line *= 0.5;
    if (max(before.x, after.x) > 2.5) return 1.0;
    return dot(floor(line * 12.0 + 6.5), vec2(16.0, 1.0)) / 255.0;
}

void main() {
    vec4 nw = corner(-1.0, -1.0), ne = corner(0.0, -1.0), sw = corner(-1.0, 0.0), se = corner(0.0, 0.0);
    gl_FragColor = vec4(
        seam(vec3(nw.g, corner(-2.0, -1.0).g, corner(-3.0, -1.0).g), vec3(ne.r, corner(1.0, -1.0).r, corner(2.0, -1.0).r)),
        seam(vec3(sw.g, corner(-2.0, 0.0).g, corner(-3.0, 0.0).g), vec3(se.r, corner(1.0, 0.0).r, corner(2.0, 0.0).r)),
        seam(vec3(nw.a, corner(-1.0, -2.0).a, corner(-1.0, -3.0).a), vec3(sw.b, corner(-1.0, 1.0).b, corner(-1.0, 2.0).b)),
        seam(vec3(ne.a, corner(0.0, -2.0).a, corner(0.0, -3.0).a), vec3(se.b, corner(0.0, 1.0).b, corner(0.0, 2.0).b)));
}
#endif
)";

// A pixel takes the colour from across the seams that have moved over it. Unless HALF_FLOATS is set,
// OrigTexture must be linear.
constexpr const char* kSmooth = R"(
#pragma parameter smooth_strength "Strength" 1.0 0.0 1.0 0.1
#pragma parameter smooth_softness "Softness of edges" 1.0 1.0 3.0 0.25

#ifdef VERTEX
uniform float smooth_softness;

void main() {
    set_place();
    steepness = max(zoom / smooth_softness, 1.0);
    column.x -= 0.5;
    row.x -= 0.5;
}
#else
uniform FINE sampler2D OrigTexture;
uniform float smooth_strength;

vec3 own(vec2 where) { return texture2D(OrigTexture, where).rgb; }

void main() {
    vec2 within = vec2(FRACTION(column), FRACTION(row));
    vec2 texel = 1.0 / TextureSize;
    vec2 centre = place + (0.5 - within) * texel;
    vec4 code = floor(texture2D(Texture, centre) * 255.0 + 0.5) / 16.0;
    vec4 start = floor(code);
    vec4 soft = step(14.5, start);
    vec4 twelfth = (1.0 - soft) * (smooth_strength / 12.0);
    vec4 slope = ((code - start) * 16.0 - start) * twelfth;
    vec4 moved = (start - 6.0) * twelfth + slope * within.xxyy;
    vec4 beyond = vec4(moved.x - within.y, within.y - 1.0 - moved.y, moved.z - within.x, within.x - 1.0 - moved.w);
    beyond *= mix(steepness.yyxx * (1.0 - 0.35 * abs(slope)), vec4(min(1.1, steepness.x)), soft);

    vec2 furthest = max(beyond.zx, beyond.wy);
    vec2 toward = (step(beyond.zx, beyond.wy) * 2.0 - 1.0) * texel;
    vec2 share = clamp(furthest + 0.5, 0.0, 1.0);
    // In a corner that is cut off, both seams have moved, but the texel diagonally across has no part.
    if (dot(abs(slope), vec4(1.0)) > 0.0) share *= furthest.x > furthest.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
#ifdef HALF_FLOATS
    gl_FragColor = vec4(mix(mix(own(centre), own(centre + vec2(toward.x, 0.0)), share.x),
                            mix(own(centre + vec2(0.0, toward.y)), own(centre + toward), share.x), share.y), 1.0);
#else
    gl_FragColor = vec4(own(centre + toward * share), 1.0);
#endif
}
#endif
)";

}  // namespace hybrid::passes::glsl
