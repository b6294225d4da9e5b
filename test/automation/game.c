// A game for SDL 1.2 or, with FOR_SDL2, for SDL2. Its 64x48 picture is blue with a button, which lies where
// the variable BUTTON_X says. It prints its input with the time, and some keys make it do what a test needs.
#define _GNU_SOURCE
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#ifdef FOR_SDL2
#include <SDL2/SDL.h>
static SDL_Window* window;
#define OPEN_SCREEN() SDL_GetWindowSurface(window = SDL_CreateWindow("", 0, 0, 64, 48, 0))
#define SHOW() SDL_UpdateWindowSurface(window)
#define START_THREAD(function, data) SDL_CreateThread(function, "", data)
#else
#include <SDL/SDL.h>
#define OPEN_SCREEN() SDL_SetVideoMode(64, 48, 0, 0)
#define SHOW() SDL_Flip(screen)
#define START_THREAD SDL_CreateThread
#endif

static SDL_Surface* screen;
static int beep_frames_left;
static int is_stubborn;
static SDL_mutex* mutex;
static SDL_cond* buffer_filled;
static SDL_sem* rung;

static void fill(SDL_Rect* area, int red, int green, int blue) {
    SDL_FillRect(screen, area, SDL_MapRGB(screen->format, red, green, blue));
}

static void show_plain(int red, int green, int blue) {
    fill(NULL, red, green, blue);
    SHOW();
}

static void play(void* data, Uint8* buffer, int bytes) {
    (void)data;
    memset(buffer, 0, bytes);
    for (int i = 0; i < bytes / 2 && beep_frames_left > 0; ++i)
        ((Sint16*)buffer)[i] = --beep_frames_left & 32 ? 8000 : -8000;
    SDL_LockMutex(mutex);
    SDL_CondSignal(buffer_filled);
    SDL_UnlockMutex(mutex);
}

// Half a second, for whose end it waits.
static void beep(void) {
    SDL_LockAudio();
    beep_frames_left = 22050;
    SDL_UnlockAudio();
    int waits = 0;
    for (int playing = 1; playing; ++waits) {
        SDL_Delay(10);
        SDL_LockAudio();
        playing = beep_frames_left > 0;
        SDL_UnlockAudio();
    }
    printf("the beep took %d waits\n", waits);
}

static Uint32 ring(Uint32 interval_ms, void* data) {
    (void)interval_ms, (void)data;
    SDL_SemPost(rung);
    return 0;
}

static int work(void* data) {
    SDL_Delay(50);
    SDL_LockMutex(mutex);
    SDL_CondSignal(data);
    return SDL_UnlockMutex(mutex);
}

static void wait_on_locks(void) {
    SDL_LockMutex(mutex);
    SDL_CondWait(buffer_filled, mutex);
    Uint32 ticks = SDL_GetTicks();
    for (int buffer = 0; buffer < 100; ++buffer) SDL_CondWait(buffer_filled, mutex);
    SDL_UnlockMutex(mutex);
    printf("100 buffers in %u ms\n", SDL_GetTicks() - ticks);

    ticks = SDL_GetTicks();
    SDL_InitSubSystem(SDL_INIT_TIMER);
    SDL_AddTimer(500, ring, NULL);
    SDL_SemWait(rung);
    printf("a timer in %u ms\n", SDL_GetTicks() - ticks);

    ticks = SDL_GetTicks();
    SDL_cond* done = SDL_CreateCond();
    SDL_LockMutex(mutex);
    SDL_Thread* worker = START_THREAD(work, done);
    SDL_CondWait(done, mutex);
    SDL_UnlockMutex(mutex);
    SDL_WaitThread(worker, NULL);
    printf("a thread in %u ms\n", SDL_GetTicks() - ticks);
}

static void sleep_by_the_c_library(void) {
    struct timeval day[2];
    struct timespec steady[2];
    const Uint32 ticks = SDL_GetTicks();
    const time_t date = time(NULL);
    const clock_t cpu = clock();
    gettimeofday(&day[0], NULL);
    clock_gettime(CLOCK_MONOTONIC, &steady[0]);
    sleep(100);
    usleep(500000);
    nanosleep(&(struct timespec){9, 500000000}, NULL);
    select(0, NULL, NULL, NULL, &(struct timeval){10, 0});
    gettimeofday(&day[1], NULL);
    clock_gettime(CLOCK_MONOTONIC, &steady[1]);
    printf("slept %u %ld %ld %ld %ld\n", SDL_GetTicks() - ticks, (long)(time(NULL) - date),
           (long)((clock() - cpu) / CLOCKS_PER_SEC), (long)(day[1].tv_sec - day[0].tv_sec),
           (long)(steady[1].tv_sec - steady[0].tv_sec));
    for (const time_t before = time(NULL); time(NULL) == before;) continue;
    puts("the date has changed");
}

static void ignore(int signal) { (void)signal; }

static void set_alarm(void) {
    signal(SIGALRM, ignore);
    setitimer(ITIMER_REAL, &(struct itimerval){{20, 0}, {20, 0}}, NULL);
}

static void wait_for_alarms(void) {
    const Uint32 ticks = SDL_GetTicks();
    if (!getenv("EARLY_ALARM")) set_alarm();
    for (int i = 0; i < 5; ++i) pause();
    printf("5 alarms in %u ms\n", SDL_GetTicks() - ticks);
}

// The seed of a game that is written in D. Only the launcher's hooks have it here.
unsigned d_seed(void) __asm__("_D3std6random17unpredictableSeedFNdNeZk") __attribute__((weak));

static void roll_dice(void) {
    struct timeval now;
    unsigned asked = 0, read = 0;
    gettimeofday(&now, NULL);
    srand(now.tv_usec ^ getpid());
    FILE* noise = fopen("/dev/urandom", "rb");
    if (getrandom(&asked, sizeof asked, 0) < 0 || fread(&read, sizeof read, 1, noise) != 1) abort();
    printf("dice %d %ld %u %u %u\n", rand(), (long)now.tv_usec, asked, read, d_seed());
    fclose(noise);
    const struct passwd* user = getpwuid(getuid());
    if (!user || strcmp(user->pw_dir, getenv("HOME")) == 0) puts("one home");
}

static void save_at_exit(void) { fputs("saved at exit\n", fopen("at-exit", "w")); }

static void press(int key) {
    printf("key %d at %u\n", key, SDL_GetTicks());
    if (key == SDLK_b) beep();
    if (key == SDLK_w) wait_on_locks();
    if (key == SDLK_l) sleep_by_the_c_library();
    if (key == SDLK_a) wait_for_alarms();
    if (key == SDLK_d) roll_dice();
    if (key == SDLK_s) is_stubborn = 1;
    if (key == SDLK_u && fputs("never flushed\n", fopen("unflushed", "w")) >= 0) atexit(save_at_exit);
    if (key == SDLK_g) fill(&(SDL_Rect){0, 0, 8, 8}, 0, 255, 0);
    if (key == SDLK_m) puts("<b>&amp; ]]> </pre><script>\x1b[0m\xff é");
    for (int step = 0; key == SDLK_f && step < 30; ++step) show_plain(step % 2 * 255, 0, 0);
    if (key == SDLK_x || key == SDLK_h || key == SDLK_e) show_plain(255, 0, 0);
    if (key == SDLK_x) raise(SIGSEGV);
    if (key == SDLK_e) exit(0);
    for (volatile int spinning = key == SDLK_h; spinning;) continue;
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (getenv("EARLY_ALARM")) set_alarm();
    mutex = SDL_CreateMutex();
    buffer_filled = SDL_CreateCond();
    rung = SDL_CreateSemaphore(0);
    SDL_AudioSpec sound = {
        .freq = 44100, .format = AUDIO_S16SYS, .channels = 1, .samples = 441, .callback = play};
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) != 0 || !(screen = OPEN_SCREEN()) ||
        SDL_OpenAudio(&sound, NULL) != 0) {
        puts(SDL_GetError());
        return 9;
    }
    SDL_PauseAudio(0);
    const Sint16 button_x = getenv("BUTTON_X") ? atoi(getenv("BUTTON_X")) : 10;
    fill(NULL, 0, 0, 255);
    fill(&(SDL_Rect){button_x, 20, 8, 6}, 255, 255, 255);
    fill(&(SDL_Rect){(Sint16)(button_x + 2), 22, 2, 2}, 0, 0, 0);
    puts("ready");
    for (int frame = 0;; ++frame) {
        SHOW();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_KEYDOWN) press(event.key.keysym.sym);
            if (event.type == SDL_MOUSEBUTTONDOWN)
                printf("click %d %d in frame %d\n", event.button.x, event.button.y, frame);
            if (event.type == SDL_QUIT && !is_stubborn) return !puts("saved on quitting");
        }
        SDL_Delay(20);
    }
}
