#include "sdl12/input/queue.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>

#include "sdl12/abi.h"

namespace sdl12::queue {
namespace {

constexpr std::uint32_t kAllTypes = ~0U;
enum Action { kAdd, kPeek, kGet };

constexpr std::uint32_t mask_of(unsigned type) { return 1U << (type % kEventTypeCount); }

// Up to classic's 127 events, oldest first. Only size() may be called without the mutex.
class EventList {
public:
    [[nodiscard]] int size() const { return size_; }
    void clear() { size_ = 0; }

    bool add(const Event& event) {
        if (size_ == kCapacity) return false;
        Event& added = events_[size_];
        added = event;
        // The message is copied, and lasts until as many more have been added as the list holds.
        if (event.type == kSysWmEvent && event.syswm.msg) {
            next_message_ = (next_message_ + 1) % messages_.size();
            messages_[next_message_] = *event.syswm.msg;
            added.syswm.msg = &messages_[next_message_];
        }
        ++size_;
        return true;
    }

    // Finds up to `count` events of the types in `mask`, and copies them to `found` unless that is null.
    int find(Event* found, int count, std::uint32_t mask, bool remove) {
        int matches = 0;
        Event* kept = events_.data();
        Event* next = events_.data();
        Event* const end = next + size_;
        for (; next != end && matches < count; ++next) {
            const bool match = mask & mask_of(next->type);
            if (match && found) found[matches] = *next;
            matches += match;
            if (!match || !remove) *kept++ = *next;
        }
        if (kept != next) size_ = static_cast<int>(std::copy(next, end, kept) - events_.data());
        return matches;
    }

private:
    static constexpr int kCapacity = 127;

    std::array<Event, kCapacity> events_{};
    std::atomic<int> size_ = 0;
    std::array<WmMessage, kCapacity + 1> messages_{};
    std::size_t next_message_ = 0;
};

constinit std::mutex mutex;
constinit EventList queued;
constinit EventList unfiltered;
constinit std::atomic<bool> is_open = false;
constinit std::atomic<Filter> filter = nullptr;
constinit std::atomic<std::uint32_t> enabled_types = 0;

// Whether a thread may be in wait(), so that an event must ring the bell.
constinit std::atomic<bool> awaited = false;

// Never closed, since a thread may still be waiting when another quits.
int bell() {
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

void wake_waiters() {
    if (awaited && awaited.exchange(false)) eventfd_write(bell(), 1);
}

int add(const Event* events, int count) {
    if (!is_open) return -1;
    if (!events && count > 0) return fail(-1, "Passed a NULL event");
    int added = 0;
    {
        const std::lock_guard lock(mutex);
        while (added < count && queued.add(events[added])) ++added;
    }
    wake_waiters();
    return added;
}

int find(Event* events, int count, std::uint32_t mask, bool remove) {
    if (!is_open) return -1;
    if (queued.size() == 0) return 0;
    const std::lock_guard lock(mutex);
    return events ? queued.find(events, count, mask, remove) : queued.find(nullptr, 1, mask, false);
}

// Only the latest size or exposure matters.
void drop_superseded(const Event& event) {
    if (event.type != kVideoResize && event.type != kVideoExpose) return;
    const std::lock_guard lock(mutex);
    queued.find(nullptr, queued.size(), mask_of(event.type), true);
}

std::optional<Event> take_unfiltered() {
    if (unfiltered.size() == 0) return std::nullopt;
    const std::lock_guard lock(mutex);
    Event event{};
    return unfiltered.find(&event, 1, kAllTypes, true) ? std::optional(event) : std::nullopt;
}

}  // namespace

void open() {
    clear();
    filter = nullptr;
    enabled_types = kAllTypes & ~mask_of(kSysWmEvent);
    is_open = true;
}

void close() {
    is_open = false;
    clear();
    wake_waiters();
}

void post(const Event& event) {
    if (!is_open || !is_enabled(event.type)) return;
    if (filter) {
        const std::lock_guard lock(mutex);
        unfiltered.add(event);
    } else {
        drop_superseded(event);
        add(&event, 1);
    }
}

void deliver() {
    while (std::optional<Event> event = take_unfiltered()) {
        drop_superseded(*event);
        const Filter accepts = filter;
        if (!accepts || accepts(&*event)) add(&*event, 1);
    }
}

int take(Event* event) { return find(event, 1, kAllTypes, true); }

void clear() {
    const std::lock_guard lock(mutex);
    queued.clear();
    unfiltered.clear();
}

void wait(int descriptor, int timeout_ms) {
    std::array<pollfd, 2> sources{{{bell(), POLLIN, 0}, {descriptor, POLLIN, 0}}};
    awaited = true;
    if (!is_open || queued.size() > 0) return;
    const KillableWait killable;
    poll(sources.data(), sources.size(), timeout_ms);
    eventfd_t rings = 0;
    if (sources[0].revents) eventfd_read(bell(), &rings);
}

void set_filter(Filter new_filter) { filter = new_filter; }

bool is_enabled(unsigned type) { return type < kEventTypeCount && (enabled_types & mask_of(type)); }

void set_enabled(unsigned type, bool enabled) {
    if (type >= kEventTypeCount) return;
    if (enabled)
        enabled_types |= mask_of(type);
    else
        enabled_types &= ~mask_of(type);
}

SDL12_EXPORT(int, SDL_PeepEvents, (Event * events, int count, int action, std::uint32_t mask)) {
    return action == kAdd ? add(events, count) : find(events, count, mask, action == kGet);
}

SDL12_EXPORT(int, SDL_PushEvent, (const Event* event)) {
    return guarded(-1, [&] { return add(event, 1) == 1 ? 0 : -1; });
}

SDL12_EXPORT(Filter, SDL_GetEventFilter, ()) { return filter; }

}  // namespace sdl12::queue
