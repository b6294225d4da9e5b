/* A game that expects to be installed on a desktop, and adds its level's letter to its scores. */
#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int SDL_main(void) {
    struct stat status;
    DIR* folder = opendir("/usr/local/share/games/old/");
    if (!folder || closedir(folder) != 0 || stat("/usr/share//games/old/level", &status) != 0) return 1;
    /* The machine's own files are out of sight, but for devices. */
    if (access("/etc/passwd", F_OK) == 0 || access("/dev/null", F_OK) != 0) return 2;
    const char* home = getenv("HOME");
    if (!home || strcmp(getpwuid(getuid())->pw_dir, home) != 0 || access(home, W_OK) != 0) return 3;

    FILE* level = chdir("/usr/share/old") == 0 ? fopen("level", "r") : NULL;
    if (!level) return 4;
    const char letter = (char)fgetc(level);
    fclose(level);
    /* LTris, for one, never closes what it saves. */
    FILE* scores = fdopen(open("/var/lib/games/old/scores", O_WRONLY | O_CREAT | O_APPEND, 0600), "a");
    return scores && fputc(letter, scores) != EOF ? 0 : 5;
}
