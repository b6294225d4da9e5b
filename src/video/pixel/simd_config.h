#pragma once

// Comes before any Highway header. Every target multiplies the build time, so we keep only those that pay:
// AVX-512, AVX2, SSSE3 and NEON. AVX3_DL, which -march=native may choose, narrows words to bytes wrongly in
// Highway 1.0.3.
#define HWY_DISABLED_TARGETS \
    (HYBRID_TOO_LARGE | HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// AVX-512 would be a tenth of a portable library, which each game ships.
#ifdef HYBRID_PORTABLE
#define HYBRID_TOO_LARGE HWY_AVX3
#else
#define HYBRID_TOO_LARGE 0
#endif

// An array of vectors stays in registers only if the loops over it are unrolled.
#define HYBRID_UNROLL _Pragma("GCC unroll 8")

// Clang would unroll a loop along a row, and most rows are too short to repay its preamble.
#define HYBRID_DO_NOT_UNROLL _Pragma("GCC unroll 1")
