#pragma once

#include <utility>

namespace hybrid {

// For a static that a game's threads and exit handlers may use to the very end. It is never destroyed, and
// takes no memory that could be refused.
template <typename Object>
union Lasting {
    Lasting() : object() {}
    explicit Lasting(Object initial) : object(std::move(initial)) {}
    ~Lasting() {}  // NOLINT(modernize-use-equals-default): that would delete it.

    Object object;
};

}  // namespace hybrid
