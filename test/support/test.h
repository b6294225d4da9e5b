#pragma once

// clang-format off
#include <csetjmp>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
// Before cmocka.h, whose fail() and skip() macros would break them.
#include <fstream>
#include <functional>
#include <random>
#include <sstream>
#include <string>
#include "support/scratch_folder.h"
extern "C" {
#include <cmocka.h>
}
// clang-format on

namespace test {

// Seeded from TEST_SEED, or else with a fixed number, which it prints.
class Random {
public:
    Random();

    std::uint32_t bits() { return engine_(); }
    int between(int least, int most) { return least + static_cast<int>(bits() % (most - least + 1U)); }
    bool one_in(int times) { return between(1, times) == 1; }
    void fill(void* bytes, std::size_t count);

    template <typename Choices>
    auto pick(const Choices& choices) {
        return std::data(choices)[bits() % std::size(choices)];
    }

private:
    std::mt19937 engine_;
};

// Under an emulator, TEST_SAMPLE=N has the longest loops take only every Nth of their rounds. Otherwise 1.
int sample_step();

// Paths within the build and source trees, which `make check` names in BUILD_DIR and SOURCE_DIR.
std::string built_file(const std::string& name);
std::string source_file(const std::string& name);

using hybrid::ScratchFolder;

// Whether the condition came true within a time that only a fault exceeds.
bool eventually(const std::function<bool()>& condition);

}  // namespace test
