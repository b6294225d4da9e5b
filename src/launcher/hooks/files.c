// A setgid game runs without its group, so it cannot write its shared scores. Its first write to such a file
// makes a private copy, which it uses from then on. The shared file is only ever read.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "launcher/hooks/hooks.h"

typedef struct {
    char text[PATH_MAX];
} Path;

// These two avoid open() and stat(), which would come back to the hooks.
static int open_directly(const char* path, int flags) {
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, 0666);
}

static bool look_up(const char* path, struct stat* status) { return fstatat(AT_FDCWD, path, status, 0) == 0; }

static bool is_shared(const char* path, gid_t group) {
    struct stat status;
    return look_up(path, &status) && status.st_gid == group && (status.st_mode & S_IWGRP) &&
           (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

// Names the copy of `path`, if that is shared or lies in a shared folder. It need not exist.
static bool name_copy(const char* path, Path* copy) {
    const char* root = getenv(PRIVATE_COPIES_VARIABLE);
    const char* group_text = getenv(SHARED_GROUP_VARIABLE);
    if (!root || !group_text || !path || !*path || strlen(path) >= PATH_MAX) return false;
    const gid_t group = (gid_t)strtoul(group_text, nullptr, 10);

    // Shortens the path to its longest part that exists.
    size_t known = strlen(path);
    memcpy(copy->text, path, known + 1);
    for (struct stat status; known > 0 && !look_up(copy->text, &status); copy->text[known] = '\0') {
        while (known > 0 && path[known - 1] == '/') --known;
        while (known > 0 && path[known - 1] != '/') --known;
    }
    const char* existing = known > 0 ? copy->text : ".";
    if (!is_shared(existing, group)) return false;
    char* real = realpath(existing, nullptr);
    const bool named = real && strstr(real, root) != real &&
                       snprintf(copy->text, PATH_MAX, "%s%s%s%s", root, real, path[known] ? "/" : "",
                                path + known) < PATH_MAX;
    free(real);
    return named;
}

static void make_folders_for(char* path) {
    for (char* slash = path; (slash = strchr(slash + 1, '/')) && slash[1];) {
        *slash = '\0';
        mkdirat(AT_FDCWD, path, 0755);
        *slash = '/';
    }
}

// All or nothing, so that a full disk leaves no cut-off scores.
static bool copy_file(const char* from, const char* to) {
    char* draft = nullptr;
    if (asprintf(&draft, "%s.%ld", to, syscall(SYS_gettid)) < 0) return false;
    const int source = open_directly(from, O_RDONLY);
    const int target = open_directly(draft, O_WRONLY | O_CREAT | O_TRUNC);
    ssize_t sent = 0;
    do sent = sendfile(target, source, nullptr, 1 << 30);
    while (sent > 0);
    close(source);
    const bool copied = close(target) == 0 && sent == 0 && renameat(AT_FDCWD, draft, AT_FDCWD, to) == 0;
    if (!copied) unlinkat(AT_FDCWD, draft, 0);
    free(draft);
    return copied;
}

// The path to use in place of the game's. If the copy cannot be made, that is one which cannot be opened.
static const char* redirect(const char* path, bool writing, Path* copy) {
    const int games_errno = errno;
    struct stat status;
    const char* chosen = path;
    if (name_copy(path, copy) && (writing || look_up(copy->text, &status))) chosen = copy->text;
    if (chosen != path && !look_up(chosen, &status)) {
        make_folders_for(copy->text);
        const bool exists = look_up(path, &status);
        if (exists && S_ISDIR(status.st_mode))
            mkdirat(AT_FDCWD, chosen, 0755);
        else if (exists && !copy_file(path, chosen))
            chosen = "";
    }
    errno = games_errno;
    return chosen;
}

static const char* to_open(const char* path, bool writing, const void* caller, Path* copy) {
    const bool is_noise = path && (strcmp(path, "/dev/urandom") == 0 || strcmp(path, "/dev/random") == 0);
    const char* noise = is_noise && chance_is_fixed() && is_game_code(caller) ? noise_file() : nullptr;
    return noise ? noise : redirect(path, writing, copy);
}

static bool flags_write(int flags) {
    return (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC));
}

static bool mode_writes(const char* mode) { return mode && strpbrk(mode, "wa+"); }

// These need a variable `copy`.
#define OPENED(path, writing) to_open(path, writing, __builtin_return_address(0), &copy)
#define READ(path) redirect(path, false, &copy)
#define WRITTEN(path) redirect(path, true, &copy)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and lists in brackets.
#define HOOK_PATH(result, name, parameters, arguments) \
    HOOK(result, name, parameters) {                   \
        Path copy;                                     \
        return NEXT(name) arguments;                   \
    }

// The permissions are an optional argument, which is harmless to read and pass on where there is none.
#define HOOK_OPENERS(bits)                                                                            \
    HOOK(int, open##bits, (const char* path, int flags, ...)) {                                       \
        Path copy;                                                                                    \
        va_list rest;                                                                                 \
        va_start(rest, flags);                                                                        \
        const int permissions = va_arg(rest, int);                                                    \
        va_end(rest);                                                                                 \
        return NEXT(open##bits)(OPENED(path, flags_write(flags)), flags, permissions);                \
    }                                                                                                 \
    HOOK_PATH(int, __open##bits##_2, (const char* path, int flags),                                   \
              (OPENED(path, flags_write(flags)), flags))                                              \
    HOOK_PATH(int, creat##bits, (const char* path, mode_t permissions), (WRITTEN(path), permissions)) \
    HOOK_PATH(FILE*, fopen##bits, (const char* path, const char* mode),                               \
              (OPENED(path, mode_writes(mode)), mode))                                                \
    HOOK_PATH(FILE*, freopen##bits, (const char* path, const char* mode, FILE* file),                 \
              (OPENED(path, mode_writes(mode)), mode, file))                                          \
    HOOK_PATH(int, stat##bits, (const char* path, void* status), (READ(path), status))

// NOLINTEND(bugprone-macro-parentheses)

HOOK_OPENERS()
HOOK_OPENERS(64)
HOOK_PATH(int, access, (const char* path, int uses), (redirect(path, uses& W_OK, &copy), uses))
HOOK_PATH(int, chmod, (const char* path, mode_t permissions), (WRITTEN(path), permissions))
HOOK_PATH(int, mkdir, (const char* path, mode_t permissions), (WRITTEN(path), permissions))
HOOK_PATH(int, remove, (const char* path), (WRITTEN(path)))
HOOK_PATH(int, unlink, (const char* path), (WRITTEN(path)))

HOOK(int, rename, (const char* from, const char* to)) {
    Path copy, target;
    return NEXT(rename)(WRITTEN(from), redirect(to, true, &target));
}

// For lock files.
HOOK(int, link, (const char* from, const char* to)) {
    Path copy, target;
    return NEXT(link)(WRITTEN(from), redirect(to, true, &target));
}
