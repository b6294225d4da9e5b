// What crt and lcd have in common. Both work on light, taken as the square of a colour, so that a pattern takes
// the same share from every cell however it falls on the display's pixels.
HYBRID_VERTEX(

// The pixels to a cell of a pattern, such as a scan line. A cell is one game pixel if that can be drawn evenly.
// Between 2 and 3 pixels, cells would beat against the display's rows, so they take a whole number.
vec2 cell_size() {
    vec2 whole = max(floor(zoom + 0.5), 2.0);
    return mix(whole, zoom, step(3.0, zoom));
}

// Counts cells, so that the centre of a whole cell's last pixel is at a whole number.
vec2 cells_at(vec2 pixel) { return (pixel + 0.5) / cell_size(); }

)
HYBRID_FRAGMENT(

// Close to a cosine: 1 at a cell's edges, and 0 in its middle.
real edge_wave(real fraction) { return smoothstep(0.0, 0.5, abs(fraction - 0.5)); }

real brightest(vec3 light) { return max(light.x, max(light.y, light.z)); }

// Wins back the light that a pattern takes, less and less towards white. Clipping would make cells uneven.
vec3 lifted(vec3 light, real gain) { return light * (gain / (1.0 + (gain - 1.0) * brightest(light))); }

)
