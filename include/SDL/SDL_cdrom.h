/* Audio CDs. There is a drive only when SDL_HYBRID_CDROM names a folder of numbered tracks. */
#ifndef _SDL_cdrom_h
#define _SDL_cdrom_h

#include "SDL_error.h"

/* Positions and lengths count frames, of which a second has this many. */
#define CD_FPS 75
#define MSF_TO_FRAMES(minutes, seconds, frames) (((minutes) * 60 + (seconds)) * CD_FPS + (frames))
/* The last three arguments are pointers. */
#define FRAMES_TO_MSF(total, minutes, seconds, frames) \
    {                                                  \
        const int sdl_total_ = (total);                \
        *(minutes) = sdl_total_ / CD_FPS / 60;         \
        *(seconds) = sdl_total_ / CD_FPS % 60;         \
        *(frames) = sdl_total_ % CD_FPS;               \
    }

typedef enum { CD_ERROR = -1, CD_TRAYEMPTY, CD_STOPPED, CD_PLAYING, CD_PAUSED } CDstatus;
#define CD_INDRIVE(status) ((int)(status) >= (int)CD_STOPPED)

#define SDL_MAX_TRACKS 99
#define SDL_AUDIO_TRACK 0
#define SDL_DATA_TRACK 4

typedef struct SDL_CDtrack {
    Uint8 id;
    Uint8 type; /* SDL_AUDIO_TRACK or SDL_DATA_TRACK. */
    Uint16 unused;
    Uint32 length, offset;
} SDL_CDtrack;

typedef struct SDL_CD {
    int id;
    CDstatus status;
    int numtracks;
    int cur_track, cur_frame; /* What is playing, and how far into it. */
    SDL_CDtrack track[SDL_MAX_TRACKS + 1];
} SDL_CD;

SDL_EXTERN int SDL_CDNumDrives(void);
SDL_EXTERN const char* SDL_CDName(int drive);
SDL_EXTERN SDL_CD* SDL_CDOpen(int drive);

/* From here on, a null `cd` means the drive that was opened last. */
SDL_EXTERN void SDL_CDClose(SDL_CD* cd);
/* Also brings the structure up to date, tracks included. */
SDL_EXTERN CDstatus SDL_CDStatus(SDL_CD* cd);
SDL_EXTERN int SDL_CDPlay(SDL_CD* cd, int first_frame, int frames);
/* Tracks count from 0. With `tracks` and `frames` both 0, it plays to the end of the disc. */
SDL_EXTERN int SDL_CDPlayTracks(SDL_CD* cd, int first_track, int first_frame, int tracks, int frames);
SDL_EXTERN int SDL_CDPause(SDL_CD* cd);
SDL_EXTERN int SDL_CDResume(SDL_CD* cd);
SDL_EXTERN int SDL_CDStop(SDL_CD* cd);
SDL_EXTERN int SDL_CDEject(SDL_CD* cd);

#endif
