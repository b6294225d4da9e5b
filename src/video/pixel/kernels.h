#pragma once

#include <memory>

#include "video/pixel/image.h"
#include "video/pixel/recipe.h"

// The fast kernels. Each gives the reference's bytes, provided that source and target do not overlap.
namespace hybrid::pixel {

// These give null where this processor has no kernel for the recipe.
Kernel find_copy_kernel(const Recipe& recipe);
Kernel find_table_kernel(const Recipe& recipe);    // converts an indexed source
Kernel find_convert_kernel(const Recipe& recipe);  // converts any other
Kernel find_mix_kernel(const Recipe& recipe);

// Some of those, faster.
Kernel find_lookup_kernel(const Recipe& recipe);
Kernel find_high_colour_kernel(const Recipe& recipe);
Kernel find_true_colour_kernel(const Recipe& recipe);

// For a conversion of an indexed source. Null where planes would not pay.
std::unique_ptr<Planes> split_table(const Recipe& recipe);

class Runs;

// Copies the runs of a keyed sprite. Its costs are in bytes that the keyed copy would draw in the same time.
struct RunCopier {
    void (*copy)(const Runs& runs, Rect area, const View& target);
    int cost_of_run;
    int cost_of_100_bytes;
};

RunCopier find_run_copier();

}  // namespace hybrid::pixel
