// Makes the game's random seeds, and its home, the same in every run.
#define _GNU_SOURCE
#include <pwd.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "launcher/hooks/hooks.h"

enum { kNoiseFileBytes = 1 << 20 };

static _Atomic uint32_t last_date_read = FIXED_DATE;
static atomic_bool process_id_was_read;

bool chance_is_fixed(void) { return getenv(FIXED_CHANCE_VARIABLE) != nullptr; }

void note_date_read(int64_t seconds) { last_date_read = (uint32_t)seconds; }

// A counter, mixed with the finaliser of MurmurHash3.
static uint32_t next_noise(void) {
    static _Atomic uint32_t count;
    uint32_t bits = ++count * 0x9e3779b9U;
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return bits ^ bits >> 16;
}

static void fill_with_noise(void* bytes, size_t count) {
    for (size_t i = 0; i < count; ++i) ((unsigned char*)bytes)[i] = (unsigned char)next_noise();
}

const char* noise_file(void) {
    static int file = -1;
    static char name[32];
    if (file >= 0) close(file);
    file = (int)syscall(SYS_memfd_create, "noise", 1 /* MFD_CLOEXEC */);
    uint32_t block[256];
    for (size_t written = 0; written < kNoiseFileBytes; written += sizeof block) {
        for (size_t i = 0; i < sizeof block / sizeof *block; ++i) block[i] = next_noise();
        if (write(file, block, sizeof block) != sizeof block) return nullptr;
    }
    snprintf(name, sizeof name, "/proc/self/fd/%d", file);
    return name;
}

#define CHANCE_IS_OURS() (chance_is_fixed() && CALLED_BY_GAME())

// The process id itself stays true, since games also send signals to it and find their files by it. A seed
// that is just the date is the fixed date, so that it does not rest on when a script starts the level.
static unsigned steady_seed(unsigned seed) {
    return atomic_exchange(&process_id_was_read, false) || seed == last_date_read ? FIXED_DATE : seed;
}

HOOK(pid_t, getpid, (void)) {
    if (CHANCE_IS_OURS()) process_id_was_read = true;
    return NEXT(getpid)();
}

HOOK(void, srand, (unsigned seed)) { NEXT(srand)(CHANCE_IS_OURS() ? steady_seed(seed) : seed); }

HOOK(void, srandom, (unsigned seed)) { NEXT(srandom)(CHANCE_IS_OURS() ? steady_seed(seed) : seed); }

HOOK(void, srand48, (long seed)) { NEXT(srand48)(CHANCE_IS_OURS() ? (long)steady_seed(seed) : seed); }

HOOK(ssize_t, getrandom, (void* bytes, size_t count, unsigned flags)) {
    if (!CHANCE_IS_OURS()) return NEXT(getrandom)(bytes, count, flags);
    fill_with_noise(bytes, count);
    return (ssize_t)count;
}

HOOK(int, getentropy, (void* bytes, size_t count)) {
    if (!CHANCE_IS_OURS()) return NEXT(getentropy)(bytes, count);
    fill_with_noise(bytes, count);
    return 0;
}

// A runtime library that was loaded with RTLD_LOCAL is out of NEXT's reach, so the system's callers get the
// kernel's noise.
static unsigned new_seed(bool is_fixed) {
    unsigned bits = 0;
    return !is_fixed && syscall(SYS_getrandom, &bits, sizeof bits, 0) > 0 ? bits : next_noise();
}

// std::random_device, which would ask the processor.
HOOK(unsigned, _ZNSt13random_device9_M_getvalEv, (void*)) { return new_seed(CHANCE_IS_OURS()); }

// D's std.random.unpredictableSeed.
HOOK(unsigned, _D3std6random17unpredictableSeedFNdNeZk, (void)) { return new_seed(CHANCE_IS_OURS()); }

// A game may take its home from the password file, and so find the saves of an earlier run.
static struct passwd* with_our_home(struct passwd* user) {
    char* home = getenv("HOME");
    if (user && home && user->pw_uid == getuid()) user->pw_dir = home;
    return user;
}

HOOK(struct passwd*, getpwuid, (uid_t id)) {
    return CHANCE_IS_OURS() ? with_our_home(NEXT(getpwuid)(id)) : NEXT(getpwuid)(id);
}

HOOK(struct passwd*, getpwnam, (const char* name)) {
    return CHANCE_IS_OURS() ? with_our_home(NEXT(getpwnam)(name)) : NEXT(getpwnam)(name);
}
