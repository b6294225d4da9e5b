#include "sdl12/quirks.h"

#include <malloc.h>

#include <array>
#include <cstdlib>

#include "settings/settings.h"
#include "support/log.h"

namespace sdl12::quirks {
namespace {

constexpr std::size_t kWipedBytes = 24'000;

// Not inlined, so that only a game with the quirk needs this much stack.
[[gnu::noinline]] void write_zeros_below() {
    std::array<char, kWipedBytes> zeros{};
    asm volatile("" : : "r"(zeros.data()) : "memory");  // Or the compiler would leave them out.
}

}  // namespace

void clear_heap() {
#ifdef M_PERTURB
    // glibc fills a new block with the complement of this byte.
    if (hybrid::settings().quirks.clear_heap) mallopt(M_PERTURB, 0xff);
#endif
}

void wipe_stack() {
    if (hybrid::settings().quirks.wipe_stack) write_zeros_below();
}

void swapped_without_video() {
    if (!hybrid::settings().quirks.exit_after_quit) return;
    hybrid::log::info("ending the program, which goes on drawing after SDL_Quit");
    std::exit(0);
}

}  // namespace sdl12::quirks
