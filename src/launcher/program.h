#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>

namespace hybrid::launcher {

// The processor that a program or library is built for.
struct Architecture {
    int bits = 0;
    std::uint16_t machine = 0;

    [[nodiscard]] std::string name() const;
    friend bool operator==(Architecture, Architecture) = default;
};

enum class Linkage { unknown, sdl12, sdl2, sdl3, sdl12_built_in, sdl2_built_in };

// What a file says about itself. Nothing is run to find out.
struct Program {
    std::string path;
    std::optional<Architecture> architecture;  // None for a script.
    std::string loader;                        // Empty for a static program.
    Linkage linkage = Linkage::unknown;        // Unknown if it names no SDL, though it may start or load one.
    bool has_rpath = false;
    bool gains_privileges = false;  // Setuid or setgid.
    std::optional<gid_t> gained_group;
};

// A file that cannot be read, or is damaged, gives as much as can be told.
Program inspect(const std::string& path);

}  // namespace hybrid::launcher
