// Adds a blurred picture to the game's own, where that is the darker.
HYBRID_FRAGMENT(

vec3 glowing(vec3 own, vec3 around) {
    vec3 light = own * own;
    return sqrt(light + max(around * around - light, 0.0) * (0.5 * crt_glow * crt_glow));
}

)
