#pragma once

#include <string>

#include "support/error.h"

namespace hybrid::passes {

// Runs `work`, and puts `origin`, such as FILE:LINE, before the message of an Error that it throws.
template <typename Work>
auto blaming(const std::string& origin, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (origin.empty()) throw;
        throw Error(origin + ": " + error.what());
    }
}

}  // namespace hybrid::passes
