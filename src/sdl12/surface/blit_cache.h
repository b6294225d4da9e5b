#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "sdl12/surface/blit_plan.h"
#include "video/pixel/runs.h"

namespace sdl12 {

// What a plan has read of two surfaces' formats, but for the alpha.
class FormatStamp {
public:
    FormatStamp() = default;
    FormatStamp(const Surface& source, const Surface& target)
        : versions_{source.format_version, target.format_version} {
        for (std::size_t i = 0; i < 2 * kBlocksEach; ++i) copy_block(source, target, i, blocks_[i]);
    }

    // Every blit asks, so this takes few loads and one branch.
    [[nodiscard]] bool matches(const Surface& source, const Surface& target) const {
        Block differences{};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 2 * kBlocksEach; ++i) {
            Block block;
            copy_block(source, target, i, block);
            differences |= block ^ blocks_[i];
        }
        return !(differences[0] | differences[1] | (versions_[0] ^ source.format_version) |
                 (versions_[1] ^ target.format_version));
    }

private:
    using Block [[gnu::vector_size(16)]] = std::uint64_t;
    static constexpr std::size_t kBytes = offsetof(PixelFormat, alpha);
    static constexpr std::size_t kBlocksEach = (kBytes + sizeof(Block) - 1) / sizeof(Block);

    // A format's last block overlaps the one before.
    static void copy_block(const Surface& source, const Surface& target, std::size_t index, Block& block) {
        const void* format = index < kBlocksEach ? source.format : target.format;
        const std::size_t offset = std::min(index % kBlocksEach * sizeof block, kBytes - sizeof block);
        std::memcpy(&block, static_cast<const std::byte*>(format) + offset, sizeof block);
    }

    Block blocks_[2 * kBlocksEach]{};
    std::array<unsigned, 2> versions_{};
};

// How one thread last blitted a surface. Each thread has its own, in a list at the surface's `map`, so that
// blits take no lock. Every blit checks it against the public fields. As in classic, what is derived from a
// palette lasts until the palette is set through the API or the surface is blitted elsewhere.
struct BlitCache {
public:
    // The area is not empty, and lies within both surfaces. Throws hybrid::Error.
    static void blit(Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at);

    // This thread's cache, if its plan is current.
    static const BlitCache* ready_for(const Surface& source, const Surface& target) {
        const BlitCache* cache = own_of(source);
        return cache && cache->is_current(source, target) ? cache : nullptr;
    }

    // What draws a blit of this width. Null if that takes runs or unpacking.
    [[nodiscard]] const pixel::Blitter* direct_blitter(int width) const {
        const bool direct =
            width <= widest_direct_px_ || runs_state_.load(std::memory_order_relaxed) == RunsState::useless;
        return direct ? &plan_->blitter() : nullptr;
    }

    // Call when the pixels may change.
    static void forget_runs(const Surface& surface) {
        if (!(flags_of(surface) & surface_flag::kRleEncoded)) return;
        for (BlitCache* cache = first_of(surface); cache; cache = cache->next_)
            cache->runs_state_.store(RunsState::outdated, std::memory_order_relaxed);
    }

    // Also ends the run-length encoding, so that programs may write pixels without a lock until the next
    // blit.
    static void forget_plans(Surface& surface);

    static void free_all(Surface& surface);

private:
    // Runs are found at the second blit, so a sprite that changes for every blit never pays for them.
    enum class RunsState : std::uint8_t { outdated, wanted, current, useless };

    // What the runs were made from, but for the pixels' values.
    struct RunsStamp {
        const void* pixels;
        int w, h, pitch, bytes;
        std::uint32_t key, alpha_mask;
        pixel::Action action;

        friend bool operator==(const RunsStamp&, const RunsStamp&) = default;
    };

    static BlitCache* first_of(const Surface& surface) {
        return __atomic_load_n(&surface.map, __ATOMIC_ACQUIRE);
    }
    static BlitCache* own_of(const Surface& surface) {
        BlitCache* cache = first_of(surface);
        while (cache && cache->thread_ != __builtin_thread_pointer()) [[unlikely]]
            cache = cache->next_;
        return cache;
    }
    static BlitCache* add_to(Surface& surface);

    [[nodiscard]] bool has_same_formats(const Surface& source, const Surface& target) const {
        return has_plan_.load(std::memory_order_relaxed) && flags_ == (flags_of(source) & kBlitFlags) &&
               formats_.matches(source, target) && plan_->has_palette_of(*source.format, *target.format);
    }
    [[nodiscard]] bool is_current(const Surface& source, const Surface& target) const {
        return has_same_formats(source, target) && alpha_ == source.format->alpha;
    }

    void update(Surface& source, const Surface& target);
    void draw_runs(const Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at);

    // Other threads touch only these four.
    BlitCache* next_ = nullptr;
    const void* thread_ = __builtin_thread_pointer();
    std::atomic<bool> has_plan_ = false;
    std::atomic<RunsState> runs_state_ = RunsState::outdated;

    std::uint8_t alpha_ = 0;
    std::uint32_t flags_ = 0;
    int widest_direct_px_ = 0;  // of a blit that needs neither runs nor unpacking
    FormatStamp formats_;
    std::optional<BlitPlan> plan_;

    RunsStamp runs_stamp_{};
    std::optional<pixel::Runs> runs_;
};

}  // namespace sdl12
