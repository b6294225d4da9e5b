/* Makes a game's compiled-in paths work in an app. A path under /usr, /var and the like leads to that place
   in the unpacked data, which SDL_HYBRID_GAME_ROOT names. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for RTLD_DEFAULT and O_TMPFILE. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "override.h"

typedef struct {
    char text[PATH_MAX + 1]; /* One too long for the system, so that a path that is cut short is refused. */
} Path;

typedef enum { READS, CREATES } Use;

static bool is_within(const char* path, const char* folder) {
    if (!folder) return false;
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

static bool is_system_path(const char* path) {
    static const char* const folders[] = {"/usr", "/var", "/opt", "/etc", "/tmp", "/share"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; ++i)
        if (is_within(path, folders[i])) return true;
    return false;
}

static void copy_without_double_slashes(Path* copy, const char* path) {
    size_t length = 0;
    for (; *path && length < PATH_MAX; ++path)
        if (path[0] != '/' || path[1] != '/') copy->text[length++] = *path;
    copy->text[length] = '\0';
}

/* No folder is renamed to a longer one. */
static void rename_folder(Path* path, const char* from, const char* to) {
    if (!is_within(path->text, from)) return;
    const char* rest = path->text + strlen(from);
    memmove(path->text + strlen(to), rest, strlen(rest) + 1);
    for (size_t i = 0; to[i]; ++i) path->text[i] = to[i];
}

/* A game counts on its installer, or on the system, for the folder of its scores. */
static void make_parents(char* path, size_t root_length) {
    const int earlier_error = errno;
    for (char* slash = path + root_length; (slash = strchr(slash + 1, '/')) && slash[1];) {
        *slash = '\0';
        mkdirat(AT_FDCWD, path, S_IRWXU);
        *slash = '/';
    }
    errno = earlier_error;
}

/* The result is `path`, or lies in `storage`. */
static const char* locate(const char* path, Use use, Path* storage) {
    const char* root = getenv("SDL_HYBRID_GAME_ROOT");
    if (!root || !path || *path != '/') return path;
    Path plain;
    copy_without_double_slashes(&plain, path);
    /* A preview's own folders may be under /tmp or /opt. */
    if (!is_system_path(plain.text) || is_within(plain.text, root) || is_within(plain.text, getenv("HOME")))
        return path;
#define SAME_FOLDER(from, to) rename_folder(&plain, from, to);
#include "folders.def"
    const bool fits = snprintf(storage->text, sizeof storage->text, "%s%s", root, plain.text) < PATH_MAX;
    if (fits && use == CREATES) make_parents(storage->text, strlen(root));
    return storage->text;
}

#define LOCATED(path, use) locate(path, use, &(Path){{0}})

static Use use_of_mode(const char* mode) { return mode && *mode != 'r' ? CREATES : READS; }

#define OPENS_STREAM(name)                                             \
    OVERRIDE(void*, name, (const char* path, const char* mode)) {      \
        return ORIGINAL(name)(LOCATED(path, use_of_mode(mode)), mode); \
    }
OPENS_STREAM(fopen)
OPENS_STREAM(fopen64)
OPENS_STREAM(gzopen)
OPENS_STREAM(gzopen64)
OPENS_STREAM(Hybrid_SDL_RWFromFile)

#define OPENS_DESCRIPTOR(name)                                                                  \
    OVERRIDE(int, name, (const char* path, int flags, ...)) {                                   \
        va_list rest;                                                                           \
        va_start(rest, flags);                                                                  \
        const bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;            \
        const unsigned mode = has_mode ? va_arg(rest, unsigned) : 0;                            \
        va_end(rest);                                                                           \
        return ORIGINAL(name)(LOCATED(path, (flags & O_CREAT) ? CREATES : READS), flags, mode); \
    }
OPENS_DESCRIPTOR(open)
OPENS_DESCRIPTOR(open64)

#define TAKES_PATH(result, name) \
    OVERRIDE(result, name, (const char* path)) { return ORIGINAL(name)(LOCATED(path, READS)); }
TAKES_PATH(int, chdir)
TAKES_PATH(int, remove)
TAKES_PATH(int, rmdir)
TAKES_PATH(int, unlink)
TAKES_PATH(void*, opendir)

#define TAKES_PATH_AND(type, result, name, use)              \
    OVERRIDE(result, name, (const char* path, type other)) { \
        return ORIGINAL(name)(LOCATED(path, use), other);    \
    }
TAKES_PATH_AND(int, int, access, READS)
TAKES_PATH_AND(int, int, __open_2, READS)
TAKES_PATH_AND(mode_t, int, chmod, READS)
TAKES_PATH_AND(mode_t, int, creat, CREATES)
TAKES_PATH_AND(mode_t, int, creat64, CREATES)
TAKES_PATH_AND(mode_t, int, mkdir, CREATES)
TAKES_PATH_AND(void*, int, lstat, READS)
TAKES_PATH_AND(void*, int, lstat64, READS)
TAKES_PATH_AND(void*, int, stat, READS)
TAKES_PATH_AND(void*, int, stat64, READS)
TAKES_PATH_AND(char*, char*, realpath, READS)

#define LISTS_FOLDER(name)                                                             \
    OVERRIDE(int, name, (const char* path, void* list, void* filter, void* compare)) { \
        return ORIGINAL(name)(LOCATED(path, READS), list, filter, compare);            \
    }
LISTS_FOLDER(scandir)
LISTS_FOLDER(scandir64)

OVERRIDE(int, glob, (const char* pattern, int flags, void* on_error, void* found)) {
    return ORIGINAL(glob)(LOCATED(pattern, READS), flags, on_error, found);
}

OVERRIDE(void*, freopen, (const char* path, const char* mode, void* stream)) {
    return ORIGINAL(freopen)(LOCATED(path, use_of_mode(mode)), mode, stream);
}

OVERRIDE(int, rename, (const char* from, const char* to)) {
    return ORIGINAL(rename)(LOCATED(from, READS), LOCATED(to, CREATES));
}

OVERRIDE(int, link, (const char* from, const char* to)) {
    return ORIGINAL(link)(LOCATED(from, READS), LOCATED(to, CREATES));
}
