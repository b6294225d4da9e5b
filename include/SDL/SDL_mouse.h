/* The mouse. Positions are in the video mode's pixels, however the picture is scaled. */
#ifndef _SDL_mouse_h
#define _SDL_mouse_h

#include "SDL_video.h"

/* Button numbers, as events give them. A notch of the wheel is a press and a release. */
#define SDL_BUTTON_LEFT 1
#define SDL_BUTTON_MIDDLE 2
#define SDL_BUTTON_RIGHT 3
#define SDL_BUTTON_WHEELUP 4
#define SDL_BUTTON_WHEELDOWN 5
#define SDL_BUTTON_X1 6
#define SDL_BUTTON_X2 7

/* A button's bit in a set of held buttons. */
#define SDL_BUTTON(number) (1 << ((number) - 1))
#define SDL_BUTTON_LMASK SDL_BUTTON(SDL_BUTTON_LEFT)
#define SDL_BUTTON_MMASK SDL_BUTTON(SDL_BUTTON_MIDDLE)
#define SDL_BUTTON_RMASK SDL_BUTTON(SDL_BUTTON_RIGHT)
#define SDL_BUTTON_X1MASK SDL_BUTTON(SDL_BUTTON_X1)
#define SDL_BUTTON_X2MASK SDL_BUTTON(SDL_BUTTON_X2)

/* The position, and the motion since the last call. Both return the held buttons, and accept NULL. */
SDL_EXTERN Uint8 SDL_GetMouseState(int* x, int* y);
SDL_EXTERN Uint8 SDL_GetRelativeMouseState(int* dx, int* dy);
/* Causes a motion event at exactly this pixel. */
SDL_EXTERN void SDL_WarpMouse(Uint16 x, Uint16 y);

typedef struct WMcursor WMcursor;
typedef struct SDL_Cursor {
    SDL_Rect area;
    Sint16 hot_x, hot_y;
    Uint8 *data, *mask;
    Uint8* save[2];
    WMcursor* wm_cursor;
} SDL_Cursor;

/* Copies two bit planes, whose leftmost pixel is the high bit. A pixel is black if set in `data`, else white
 * if set in `mask`, else clear. The width is rounded up to a multiple of 8. */
SDL_EXTERN SDL_Cursor* SDL_CreateCursor(Uint8* data, Uint8* mask, int width, int height, int hot_x,
                                        int hot_y);
/* Freeing the cursor in use brings back the default one. */
SDL_EXTERN void SDL_FreeCursor(SDL_Cursor* cursor);
SDL_EXTERN void SDL_SetCursor(SDL_Cursor* cursor);
SDL_EXTERN SDL_Cursor* SDL_GetCursor(void);

/* 1 shows, 0 hides, and -1 only asks. Returns the previous setting. While the cursor is hidden and input is
 * grabbed, motion is reported even beyond the edges. */
SDL_EXTERN int SDL_ShowCursor(int show);

#endif
