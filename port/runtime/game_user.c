/* Makes the user that of an app, also for a game that asks the password file instead of HOME. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for RTLD_DEFAULT. */
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "override.h"

static struct passwd* player(void) {
    static struct passwd entry;
    entry.pw_name = getenv("USER");
    entry.pw_passwd = "";
    entry.pw_uid = getuid();
    entry.pw_gid = getgid();
    entry.pw_gecos = entry.pw_name;
    entry.pw_dir = getenv("HOME");
    entry.pw_shell = "";
    return &entry;
}

OVERRIDE(struct passwd*, getpwuid, (uid_t)) { return player(); }

OVERRIDE(struct passwd*, getpwnam, (const char*)) { return player(); }

OVERRIDE(char*, getlogin, (void)) { return player()->pw_name; }

/* An app is never root, for whom some games will not save. Only a preview can be. */
enum { FIRST_APP_USER = 10000 };

OVERRIDE(uid_t, getuid, (void)) {
    const uid_t user = ORIGINAL(getuid)();
    return user != 0 ? user : FIRST_APP_USER;
}

OVERRIDE(uid_t, geteuid, (void)) { return getuid(); }
