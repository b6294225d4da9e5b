#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <exception>
#include <vector>

namespace bench {

// A little longer than one refresh at 60 Hz, so that no library has a reason to drop a frame.
constexpr std::chrono::milliseconds kFramePeriod{18};

inline double now_ms(clockid_t clock = CLOCK_MONOTONIC) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

template <typename Work>
double time_ms(clockid_t clock, const Work& work) {
    const double start = now_ms(clock);
    work();
    return now_ms(clock) - start;
}

inline double median(std::vector<double> samples) {
    const auto middle = samples.begin() + samples.size() / 2;
    std::nth_element(samples.begin(), middle, samples.end());
    return *middle;
}

// Runs a program's body, and gives its exit status.
template <typename Body>
int run(Body body) {
    try {
        body();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

}  // namespace bench
