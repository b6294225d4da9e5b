// The C library's clocks and sleeps, as the game sees them under the virtual clock.
#define _GNU_SOURCE
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "clock/c_library.h"
#include "launcher/hooks/hooks.h"

static const int64_t kSecond = 1000000000, kMillisecond = 1000000, kMicrosecond = 1000;

// Until the game starts SDL, time moves by what the game sleeps, and by a millisecond for so many readings.
enum { kEarlyReadingsPerMs = 4096 };

static const struct VirtualClock* _Atomic attached;
static _Atomic int64_t early_ns;
static atomic_uint early_readings;

static bool time_is_virtual;
static int64_t real_start_ns;
static int64_t first_date_ns;
static bool date_is_fixed;

static int64_t ns_of(struct timespec time) { return time.tv_sec * kSecond + time.tv_nsec; }
static int64_t ns_of_timeval(struct timeval time) {
    return time.tv_sec * kSecond + time.tv_usec * kMicrosecond;
}
static struct timespec timespec_of(int64_t ns) { return (struct timespec){ns / kSecond, ns % kSecond}; }

HOOK(int, clock_gettime, (clockid_t clock, struct timespec* time));

// An allocator may read the clock from inside dlsym, which must not be entered again. So this function is
// looked up ahead of time, and until then the kernel is asked.
static typeof(&clock_gettime) _Atomic next_clock_gettime;

__attribute__((constructor)) static void find_clock_gettime(void) {
    next_clock_gettime = (typeof(&clock_gettime))next_function("clock_gettime");
}

static int read_real_clock(clockid_t clock, struct timespec* time) {
    typeof(&clock_gettime) next = next_clock_gettime;
    return next ? next(clock, time) : (int)syscall(SYS_clock_gettime, clock, time);
}

static int64_t real_ns(clockid_t clock) {
    struct timespec time = {0};
    read_real_clock(clock, &time);
    return ns_of(time);
}

// The constructors of the game's libraries run before ours, and may read the time.
static void read_variables(void) {
    time_is_virtual = getenv(VIRTUAL_TIME_VARIABLE) != nullptr;
    date_is_fixed = chance_is_fixed();
    real_start_ns = real_ns(CLOCK_REALTIME);
    first_date_ns = date_is_fixed ? FIXED_DATE * kSecond : real_start_ns;
}

static bool is_virtual_for(const void* caller) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_variables);
    return time_is_virtual && is_game_code(caller);
}

#define IS_VIRTUAL() is_virtual_for(__builtin_return_address(0))

static int64_t elapsed_ns(void) {
    const struct VirtualClock* clock = attached;
    if (clock) return early_ns + clock->read_ns();
    if (++early_readings % kEarlyReadingsPerMs == 0) early_ns += kMillisecond;
    return early_ns;
}

// Games take a monotonic time of zero to mean "never", so it starts at one second.
static int64_t virtual_ns(clockid_t clock) {
    const bool is_date = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
    return elapsed_ns() + (is_date ? first_date_ns : kSecond);
}

// Returns false if the caller must sleep in real time.
static bool sleep_virtually(int64_t duration_ns) {
    const struct VirtualClock* clock = attached;
    if (duration_ns < 0) return false;
    if (clock) return clock->sleep_ns(duration_ns);
    early_ns += duration_ns;
    return false;
}

HOOK(time_t, time, (time_t* result)) {
    const bool is_virtual = IS_VIRTUAL();
    time_t now = NEXT(time)(nullptr);
    if (is_virtual || date_is_fixed)
        now = (is_virtual ? virtual_ns(CLOCK_REALTIME)
                          : first_date_ns + real_ns(CLOCK_REALTIME) - real_start_ns) /
              kSecond;
    if (is_virtual || CALLED_BY_GAME()) note_date_read(now);
    if (result) *result = now;
    return now;
}

HOOK(int, gettimeofday, (struct timeval * time, void* zone)) {
    const int result = NEXT(gettimeofday)(time, zone);
    if (!time || !IS_VIRTUAL()) return result;
    const int64_t now = virtual_ns(CLOCK_REALTIME);
    *time = (struct timeval){now / kSecond, now % kSecond / kMicrosecond};
    return 0;
}

HOOK(int, clock_gettime, (clockid_t clock, struct timespec* time)) {
    const int result = read_real_clock(clock, time);
    if (result == 0 && IS_VIRTUAL()) *time = timespec_of(virtual_ns(clock));
    return result;
}

// Old games take the CPU's time for a clock, as it was when they had the machine to themselves.
HOOK(clock_t, clock, (void)) {
    return IS_VIRTUAL() ? elapsed_ns() / (kSecond / CLOCKS_PER_SEC) : NEXT(clock)();
}

HOOK(clock_t, times, (struct tms * used)) {
    if (!IS_VIRTUAL()) return NEXT(times)(used);
    const clock_t ticks = virtual_ns(CLOCK_MONOTONIC) / (kSecond / sysconf(_SC_CLK_TCK));
    if (used) *used = (struct tms){.tms_utime = ticks};
    return ticks;
}

// std::chrono::steady_clock::now() and system_clock::now(), whose own call of the C library would hide who is
// asking. They return a class, which 32-bit ABIs pass back otherwise than a number.
typedef struct {
    int64_t ns;
} TimePoint;

HOOK(TimePoint, _ZNSt6chrono3_V212steady_clock3nowEv, (void)) {
    return (TimePoint){IS_VIRTUAL() ? virtual_ns(CLOCK_MONOTONIC) : real_ns(CLOCK_MONOTONIC)};
}

HOOK(TimePoint, _ZNSt6chrono3_V212system_clock3nowEv, (void)) {
    return (TimePoint){IS_VIRTUAL() ? virtual_ns(CLOCK_REALTIME) : real_ns(CLOCK_REALTIME)};
}

HOOK(unsigned, sleep, (unsigned seconds)) {
    return IS_VIRTUAL() && sleep_virtually(seconds * kSecond) ? 0 : NEXT(sleep)(seconds);
}

HOOK(int, usleep, (useconds_t duration)) {
    return IS_VIRTUAL() && sleep_virtually(duration * kMicrosecond) ? 0 : NEXT(usleep)(duration);
}

HOOK(int, nanosleep, (const struct timespec* duration, struct timespec* left)) {
    return duration && IS_VIRTUAL() && sleep_virtually(ns_of(*duration)) ? 0
                                                                         : NEXT(nanosleep)(duration, left);
}

static int64_t ns_until(clockid_t clock, struct timespec deadline) {
    const int64_t left = ns_of(deadline) - virtual_ns(clock);
    return left > 0 ? left : 0;
}

HOOK(int, clock_nanosleep, (clockid_t clock, int flags, const struct timespec* time, struct timespec* left)) {
    if (!time || !IS_VIRTUAL()) return NEXT(clock_nanosleep)(clock, flags, time, left);
    const struct timespec duration = flags & TIMER_ABSTIME ? timespec_of(ns_until(clock, *time)) : *time;
    return sleep_virtually(ns_of(duration)) ? 0 : NEXT(clock_nanosleep)(clock, 0, &duration, left);
}

// With no descriptors, these two are sleeps. A wait for some that runs out counts as one too.
HOOK(int, select, (int count, fd_set* reads, fd_set* writes, fd_set* errors, struct timeval* limit)) {
    const int64_t limit_ns = limit && IS_VIRTUAL() ? ns_of_timeval(*limit) : 0;
    const bool waits = count > 0 && (reads || writes || errors);
    if (limit_ns > 0 && !waits && sleep_virtually(limit_ns)) {
        *limit = (struct timeval){0, 0};
        return 0;
    }
    const int ready = NEXT(select)(count, reads, writes, errors, limit);
    if (limit_ns > 0 && waits && ready == 0) sleep_virtually(limit_ns);
    return ready;
}

HOOK(int, poll, (struct pollfd * sources, nfds_t count, int limit_ms)) {
    const bool is_virtual = limit_ms > 0 && IS_VIRTUAL();
    if (is_virtual && count == 0 && sleep_virtually(limit_ms * kMillisecond)) return 0;
    const int ready = NEXT(poll)(sources, count, limit_ms);
    if (is_virtual && count > 0 && ready == 0) sleep_virtually(limit_ms * kMillisecond);
    return ready;
}

// std::condition_variable::wait_for() gives a deadline by the game's clock.
HOOK(int, pthread_cond_clockwait,
     (pthread_cond_t * condition, pthread_mutex_t* mutex, clockid_t clock, const struct timespec* deadline)) {
    if (!IS_VIRTUAL()) return NEXT(pthread_cond_clockwait)(condition, mutex, clock, deadline);
    const int64_t left_ns = ns_until(clock, *deadline);
    const struct timespec real_deadline = timespec_of(real_ns(clock) + left_ns);
    const int error = NEXT(pthread_cond_clockwait)(condition, mutex, clock, &real_deadline);
    if (error == ETIMEDOUT) sleep_virtually(left_ns);
    return error;
}

// For a game that keeps its pace with SIGALRM and pause().
static const struct itimerval kNoAlarm;
static struct itimerval games_alarm;

static void set_virtual_alarm(void) {
    const struct VirtualClock* clock = attached;
    clock->set_alarm_ns(ns_of_timeval(games_alarm.it_value), ns_of_timeval(games_alarm.it_interval));
}

HOOK(int, setitimer, (int which, const struct itimerval* wanted, struct itimerval* earlier)) {
    if (which != ITIMER_REAL || !wanted || !IS_VIRTUAL()) return NEXT(setitimer)(which, wanted, earlier);
    games_alarm = *wanted;
    const int result = NEXT(setitimer)(which, attached ? &kNoAlarm : wanted, earlier);
    if (attached) set_virtual_alarm();
    return result;
}

// A repeating alarm may have been set before the game started SDL.
HOOK(void, sdl_hybrid_attach_clock, (const struct VirtualClock* clock)) {
    if (atomic_exchange(&attached, clock) || ns_of_timeval(games_alarm.it_interval) == 0) return;
    NEXT(setitimer)(ITIMER_REAL, &kNoAlarm, nullptr);
    set_virtual_alarm();
}

HOOK(int, pause, (void)) {
    const struct VirtualClock* clock = attached;
    if (!clock || !IS_VIRTUAL() || !clock->await_alarm()) return NEXT(pause)();
    errno = EINTR;
    return -1;
}
