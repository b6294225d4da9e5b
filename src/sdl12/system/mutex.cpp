// On pthreads, not SDL2: these need no start, and work while the process exits.
#include <pthread.h>
#include <semaphore.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <ctime>

#include "clock/clock.h"
#include "clock/timers.h"
#include "clock/waits.h"
#include "sdl12/abi.h"
#include "sdl12/system/thread.h"

namespace sdl12 {
namespace {

namespace clock = hybrid::clock;

constexpr int kTimedOut = 1;
constexpr std::uint32_t kForever = UINT32_MAX;

// `initialise` gives zero or an error number.
template <typename Object, typename Initialise>
Object* create(Initialise initialise) {
    auto* object = new (std::nothrow) Object;
    const int error = object ? initialise(object) : ENOMEM;
    if (error == 0) return object;
    delete object;
    return fail(nullptr, "Cannot create a lock: %s", std::strerror(error));
}

template <typename Object>
void destroy(Object* object, int (*finalise)(Object*)) {
    if (object) finalise(object);
    delete object;
}

int result_of(int error) {
    if (error == ETIMEDOUT) return kTimedOut;
    return error == 0 ? 0 : fail(-1, "A call on a lock failed: %s", std::strerror(error));
}

int missing(const char* kind) { return fail(-1, "Passed a NULL %s", kind); }

timespec deadline_after(std::uint32_t duration_ms) {
    constexpr std::int64_t kNsPerSecond = 1'000'000'000;
    timespec time{};
    clock_gettime(CLOCK_REALTIME, &time);
    const std::int64_t ns = time.tv_nsec + std::int64_t{duration_ms} * 1'000'000;
    time.tv_sec += ns / kNsPerSecond;
    time.tv_nsec = ns % kNsPerSecond;
    return time;
}

int take(sem_t* semaphore, std::uint32_t timeout_ms) {
    const timespec deadline = deadline_after(timeout_ms);
    const KillableWait killable;
    while ((timeout_ms == kForever ? sem_wait(semaphore) : sem_timedwait(semaphore, &deadline)) != 0)
        if (errno != EINTR) return result_of(errno);
    return 0;
}

// A game's wait that runs out is a sleep, which the virtual clock must count.
void count_as_sleep(std::uint32_t duration_ms) {
    if (clock::owns_virtual_time()) guarded([&] { clock::sleep_ms(duration_ms); });
}

int try_to_take(sem_t* semaphore) { return sem_trywait(semaphore) == 0 ? 0 : kTimedOut; }

// Under the virtual clock the post may be a timer's or the sound's, which comes only as this thread moves
// time on. It is more likely another thread's if there is one, and that wait must take no virtual time.
bool must_move_time() { return clock::drives_timers() || (!game_has_threads() && clock::drives_devices()); }

int wait_for(sem_t* semaphore, std::uint32_t timeout_ms) {
    constexpr std::uint32_t kStepMs = 10;
    while (timeout_ms >= kStepMs && guarded(false, must_move_time)) {
        if (take(semaphore, 1) == 0) return 0;
        count_as_sleep(kStepMs);
        if (timeout_ms != kForever) timeout_ms -= kStepMs;
    }
    const int result = timeout_ms == 0 ? try_to_take(semaphore) : take(semaphore, timeout_ms);
    if (result == kTimedOut) count_as_sleep(timeout_ms);
    return result;
}

int wake(pthread_cond_t* condition, int (*signal)(pthread_cond_t*)) {
    if (!condition) return missing("condition variable");
    clock::note_signal(condition);
    return result_of(signal(condition));
}

}  // namespace

SDL12_EXPORT(pthread_mutex_t*, SDL_CreateMutex, ()) {
    return create<pthread_mutex_t>([](pthread_mutex_t* mutex) {
        pthread_mutexattr_t attributes;
        pthread_mutexattr_init(&attributes);
        pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
        return pthread_mutex_init(mutex, &attributes);
    });
}

SDL12_EXPORT(void, SDL_DestroyMutex, (pthread_mutex_t * mutex)) { destroy(mutex, pthread_mutex_destroy); }

SDL12_EXPORT(int, SDL_mutexP, (pthread_mutex_t * mutex)) {
    if (!mutex) return missing("mutex");
    const KillableWait killable;
    return result_of(pthread_mutex_lock(mutex));
}

// Classic reports success to a thread that does not hold the mutex.
SDL12_EXPORT(int, SDL_mutexV, (pthread_mutex_t * mutex)) {
    if (!mutex) return missing("mutex");
    pthread_mutex_unlock(mutex);
    return 0;
}

SDL12_EXPORT(sem_t*, SDL_CreateSemaphore, (std::uint32_t value)) {
    return create<sem_t>([&](sem_t* semaphore) { return sem_init(semaphore, 0, value) == 0 ? 0 : errno; });
}

SDL12_EXPORT(void, SDL_DestroySemaphore, (sem_t * semaphore)) { destroy(semaphore, sem_destroy); }

SDL12_EXPORT(int, SDL_SemWait, (sem_t * semaphore)) {
    return semaphore ? wait_for(semaphore, kForever) : missing("semaphore");
}

SDL12_EXPORT(int, SDL_SemTryWait, (sem_t * semaphore)) {
    return semaphore ? wait_for(semaphore, 0) : missing("semaphore");
}

SDL12_EXPORT(int, SDL_SemWaitTimeout, (sem_t * semaphore, std::uint32_t timeout_ms)) {
    return semaphore ? wait_for(semaphore, timeout_ms) : missing("semaphore");
}

SDL12_EXPORT(int, SDL_SemPost, (sem_t * semaphore)) {
    return semaphore ? result_of(sem_post(semaphore) == 0 ? 0 : errno) : missing("semaphore");
}

SDL12_EXPORT(std::uint32_t, SDL_SemValue, (sem_t * semaphore)) {
    int value = 0;
    if (semaphore) sem_getvalue(semaphore, &value);
    return value;
}

SDL12_EXPORT(pthread_cond_t*, SDL_CreateCond, ()) {
    return create<pthread_cond_t>(
        [](pthread_cond_t* condition) { return pthread_cond_init(condition, nullptr); });
}

SDL12_EXPORT(void, SDL_DestroyCond, (pthread_cond_t * condition)) {
    destroy(condition, pthread_cond_destroy);
}

SDL12_EXPORT(int, SDL_CondSignal, (pthread_cond_t * condition)) {
    return wake(condition, pthread_cond_signal);
}

SDL12_EXPORT(int, SDL_CondBroadcast, (pthread_cond_t * condition)) {
    return wake(condition, pthread_cond_broadcast);
}

SDL12_EXPORT(int, SDL_CondWait, (pthread_cond_t * condition, pthread_mutex_t* mutex)) {
    if (!condition || !mutex) return missing("condition variable or mutex");
    const auto wait_in_virtual_time = [=] {
        return clock::wait_for_signal(
            condition, [=] { pthread_mutex_unlock(mutex); }, [=] { pthread_mutex_lock(mutex); });
    };
    if (!game_has_threads() && guarded(false, wait_in_virtual_time)) return 0;
    const KillableWait killable;
    return result_of(pthread_cond_wait(condition, mutex));
}

SDL12_EXPORT(int, SDL_CondWaitTimeout,
             (pthread_cond_t * condition, pthread_mutex_t* mutex, std::uint32_t timeout_ms)) {
    if (!condition || !mutex) return missing("condition variable or mutex");
    const timespec deadline = deadline_after(timeout_ms);
    const KillableWait killable;
    const int result = result_of(pthread_cond_timedwait(condition, mutex, &deadline));
    if (result == kTimedOut) count_as_sleep(timeout_ms);
    return result;
}

}  // namespace sdl12
