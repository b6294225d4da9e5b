// The second pass of smooth. The channels are a texel's top, bottom, left and right seams. Each holds two numbers
// of four bits: where the seam's line starts and ends, in twelfths of a texel from -6 to 6. With all bits set, it
// is soft. at() gives the first pass's result so many texels away.
HYBRID_FRAGMENT(

// Looks along three corners. Gives how many the edge runs straight through, and how it moves at the next.
vec2 run_through(vec3 corners) {
    vec3 moves = corners * step(corners, vec3(1.5));
    vec3 on = step(abs(corners - 2.0), vec3(0.5));
    vec3 reached = vec3(1.0, on.x, on.x * on.y);
    return vec2(dot(reached, on), dot(reached, moves));
}

// A step is spread over its run, or over four texels of a longer one.
real seam(vec3 before, vec3 after) {
    vec2 back = run_through(before);
    vec2 ahead = run_through(after);
    real run = min(back.x + ahead.x + 1.0, 4.0);
    real fall = 1.0 / run;
    vec2 line = back.y * max(0.5 - (back.x + vec2(0.0, 1.0)) * fall, 0.0) +
                ahead.y * max(0.5 - (ahead.x + vec2(1.0, 0.0)) * fall, 0.0);
    // One texel that gives way at both ends would lose its whole side.
    real twelfths = 12.0 - 6.0 * step(run, 1.5) * step(0.5, back.y * ahead.y);
    return max(dot(floor(line * twelfths + 6.5), vec2(16.0, 1.0)), 255.0 * step(2.5, max(before.x, after.x)));
}

vec4 seams() {
    vec4 nw = at(-1.0, -1.0), ne = at(0.0, -1.0), sw = at(-1.0, 0.0), se = at(0.0, 0.0);
    return vec4(seam(vec3(nw.y, at(-2.0, -1.0).y, at(-3.0, -1.0).y), vec3(ne.x, at(1.0, -1.0).x, at(2.0, -1.0).x)),
                seam(vec3(sw.y, at(-2.0, 0.0).y, at(-3.0, 0.0).y), vec3(se.x, at(1.0, 0.0).x, at(2.0, 0.0).x)),
                seam(vec3(nw.w, at(-1.0, -2.0).w, at(-1.0, -3.0).w), vec3(sw.z, at(-1.0, 1.0).z, at(-1.0, 2.0).z)),
                seam(vec3(ne.w, at(0.0, -2.0).w, at(0.0, -3.0).w), vec3(se.z, at(0.0, 1.0).z, at(0.0, 2.0).z)));
}

)
