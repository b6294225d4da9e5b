#include "sdl12/surface/blit_cache.h"

#include <limits>
#include <utility>

namespace sdl12 {

using surface_flag::kRleEncoded;

BlitCache* BlitCache::add_to(Surface& surface) {
    auto* cache = new BlitCache;
    while (!__atomic_compare_exchange_n(&surface.map, &cache->next_, cache, true, __ATOMIC_ACQ_REL,
                                        __ATOMIC_ACQUIRE)) {
    }
    return cache;
}

void BlitCache::blit(Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at) {
    BlitCache* cache = own_of(source);
    if (!cache) cache = add_to(source);
    if (!cache->is_current(source, target)) cache->update(source, target);

    if (area.w > cache->widest_direct_px_ && cache->plan_->encodes_source())
        cache->draw_runs(source, area, target, at);
    else
        cache->plan_->draw(source, area, target, at);
    forget_runs(target);
}

void BlitCache::update(Surface& source, const Surface& target) {
    alpha_ = source.format->alpha;
    if (has_same_formats(source, target) && plan_->change_alpha(alpha_)) return;

    const std::uint32_t flags = flags_of(source);
    has_plan_.store(false, std::memory_order_relaxed);
    const bool encodes = plan_.emplace(*source.format, flags, *target.format).encodes_source();
    if (encodes != bool(flags & kRleEncoded)) {
        forget_plans(source);
        if (encodes) __atomic_fetch_or(&source.flags, kRleEncoded, __ATOMIC_RELAXED);
    }
    if (!encodes) runs_state_.store(RunsState::outdated, std::memory_order_relaxed);
    widest_direct_px_ = std::numeric_limits<int>::max();
    if (encodes) widest_direct_px_ = pixel::Runs::widest_without(plan_->blitter().recipe());
    if (plan_->reads_packed()) widest_direct_px_ = 0;
    flags_ = flags & kBlitFlags;
    formats_ = FormatStamp(source, target);
    has_plan_.store(true, std::memory_order_relaxed);
}

void BlitCache::draw_runs(const Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at) {
    const pixel::Recipe& recipe = plan_->blitter().recipe();
    const RunsState state = runs_state_.load(std::memory_order_relaxed);
    if (source.locked || state == RunsState::outdated) {
        runs_state_.store(RunsState::wanted, std::memory_order_relaxed);
        return plan_->draw(source, area, target, at);
    }

    const RunsStamp stamp{
        source.pixels,        source.w,     source.h, source.pitch, recipe.source.bytes, recipe.key,
        recipe.source.a.mask, recipe.action};
    if (state == RunsState::wanted || stamp != runs_stamp_) {
        runs_ = pixel::Runs(view_of(source), recipe);
        runs_stamp_ = stamp;
        runs_state_.store(runs_->pay_at_all() ? RunsState::current : RunsState::useless,
                          std::memory_order_relaxed);
    }
    if (runs_->pay_in(area))
        runs_->draw(plan_->blitter(), area,
                    view_of(target).part({at.x, at.y, area.w, area.h}, recipe.target.bytes));
    else
        plan_->draw(source, area, target, at);
}

void BlitCache::forget_plans(Surface& surface) {
    if (flags_of(surface) & kRleEncoded) __atomic_fetch_and(&surface.flags, ~kRleEncoded, __ATOMIC_RELAXED);
    for (BlitCache* cache = first_of(surface); cache; cache = cache->next_) {
        cache->has_plan_.store(false, std::memory_order_relaxed);
        cache->runs_state_.store(RunsState::outdated, std::memory_order_relaxed);
    }
}

void BlitCache::free_all(Surface& surface) {
    while (surface.map) delete std::exchange(surface.map, surface.map->next_);
}

}  // namespace sdl12
