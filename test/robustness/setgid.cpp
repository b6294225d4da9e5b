// A copy of this program plays a setgid game, whose user points every variable at a folder that is watched.

#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <set>
#include <vector>

#include "robustness/child.h"

namespace {

using namespace test;

constexpr std::array kFileVariables{"ALSA_CONFIG_PATH",
                                    "AUDIODEV",
                                    "GALLIUM_TRACE",
                                    "PULSE_CLIENTCONFIG",
                                    "SDL_DISKAUDIOFILE",
                                    "SDL_DYNAMIC_API",
                                    "SDL_GAMECONTROLLERCONFIG_FILE",
                                    "SDL_JOYSTICK_DEVICE",
                                    "SDL_OPENGL_LIBRARY",
                                    "SDL_VIDEO_EGL_DRIVER",
                                    "SDL_VIDEO_GL_DRIVER",
                                    "SDL_HYBRID_FILTER",
                                    "SDL_HYBRID_CONFIG",
                                    "SDL_HYBRID_RECORD",
                                    "SDL_HYBRID_SCRIPT",
                                    "SDL_HYBRID_RUN",
                                    "SDL_HYBRID_VIDEO",
                                    "XCOMPOSEFILE",
                                    "__EGL_VENDOR_LIBRARY_FILENAMES"};
constexpr std::array kFolderVariables{"LIBGL_DRIVERS_PATH", "MESA_SHADER_CACHE_DIR",
                                      "MESA_SHADER_CAPTURE_PATH", "SDL_HYBRID_CDROM", "XDG_CACHE_HOME"};

int play() {
    std::printf("secure: %lu\n", getauxval(AT_SECURE));
    SDL_Init(SDL_INIT_EVERYTHING);
    SDL_SetVideoMode(320, 200, 32, 0);
    draw_frame();
    SDL_PumpEvents();
    std::array<char, 32> driver{};
    SDL_VideoDriverName(driver.data(), driver.size());
    std::printf("driver: %s\n", driver.data());
    SDL_Quit();
    std::fflush(stdout);
    _exit(0);  // LeakSanitizer cannot look into such a process.
}

// Root may give a file to any group, and a user to any of theirs.
gid_t other_group() {
    std::vector<gid_t> groups(getgroups(0, nullptr));
    groups.resize(getgroups(groups.size(), groups.data()));
    for (const gid_t group : groups)
        if (group != getgid()) return group;
    return getgid() + 1;
}

struct Run {
    Ending ending;
    std::set<std::string> touched;
};

Run run_game(mode_t mode) {
    const std::string game = built_file("test/robustness/setgid-game");
    std::ofstream(game) << std::ifstream("/proc/self/exe").rdbuf();
    if (chown(game.c_str(), -1, other_group()) != 0) fail_msg("this test needs root, or a second group");
    assert_int_equal(chmod(game.c_str(), mode), 0);

    const ScratchFolder bait;
    for (const char* name : kFileVariables) std::ofstream(bait.file(name + std::string(".glsl"))) << "\n";
    std::ofstream(bait.file("swrast_dri.so")) << "\n";
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    assert_true(inotify_add_watch(watch, bait.path().c_str(), IN_OPEN | IN_CREATE | IN_MOVED_TO) >= 0);

    const Desktop x_server(kDesktopSize);
    Run run{run_child([&] {
                for (const char* name : kFileVariables)
                    setenv(name, bait.file(name + std::string(".glsl")).c_str(), 1);
                for (const char* name : kFolderVariables) setenv(name, bait.path().c_str(), 1);
                setenv("SDL_VIDEODRIVER", "hybrid", 1);
                setenv("SDL_AUDIODRIVER", "disk", 1);
                execl(game.c_str(), "game", "play", nullptr);
            }),
            {}};
    alignas(inotify_event) std::array<char, 65536> events{};
    const ssize_t size = read(watch, events.data(), events.size());
    for (ssize_t at = 0; at < size;) {
        const auto* event = reinterpret_cast<const inotify_event*>(&events[at]);
        run.touched.insert(event->len ? event->name : ".");
        at += sizeof *event + event->len;
    }
    close(watch);
    unlink(game.c_str());
    return run;
}

void an_ordinary_game_takes_the_bait(void**) {
    const Run run = run_game(0700);
    assert_int_equal(run.ending.count("secure: 0"), 1);
    assert_true(run.touched.contains("SDL_DYNAMIC_API.glsl"));
    assert_true(run.touched.contains("SDL_HYBRID_CONFIG.glsl"));
}

void a_setgid_game_opens_nothing_that_its_user_names(void**) {
    const Run run = run_game(02710);
    std::fputs(run.ending.output.c_str(), stderr);
    for (const std::string& name : run.touched) print_error("opened %s\n", name.c_str());
    assert_true(run.touched.empty());
    assert_int_equal(run.ending.count("secure: 1"), 1);
    assert_int_equal(run.ending.count("driver: hybrid\n"), 1);
}

}  // namespace

int main(int count, char**) {
    if (count > 1) return play();
    const CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_game_takes_the_bait),
        cmocka_unit_test(a_setgid_game_opens_nothing_that_its_user_names),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
