#include "support/desktop.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <span>

#include "support/test.h"

// Last, for their macros.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace test {
namespace {

using hybrid::Point;
using hybrid::Rect;
using hybrid::Size;
using hybrid::pixel::Image;

pid_t start(std::vector<std::string> command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const pid_t process = fork();
    if (process != 0) return process;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) dup2(open("/dev/null", O_WRONLY), output);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

Window find_window(Display* connection, Window within, const std::string& title) {
    char* name = nullptr;
    XFetchName(connection, within, &name);
    const bool named = name && title == name;
    XFree(name);
    XWindowAttributes attributes{};
    if (named && XGetWindowAttributes(connection, within, &attributes) && attributes.map_state == IsViewable)
        return within;

    Window unused = None;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(connection, within, &unused, &unused, &children, &count);
    Window found = None;
    for (const Window child : std::span(children, count))
        if (found == None) found = find_window(connection, child, title);
    XFree(children);
    return found;
}

// Holds the server still, so that no window goes while it is looked at.
template <typename Action>
void with_window(Display* connection, const std::string& title, Action action) {
    XGrabServer(connection);
    if (const Window window = find_window(connection, DefaultRootWindow(connection), title)) action(window);
    XUngrabServer(connection);
    XSync(connection, False);
}

}  // namespace

BackgroundProcess::BackgroundProcess(std::vector<std::string> command) : id_(start(std::move(command))) {}

BackgroundProcess::~BackgroundProcess() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

Desktop::Desktop(Size size, Manager manager, const std::vector<std::string>& server_options) : size_(size) {
    std::array<int, 2> ends{};
    assert_int_equal(pipe(ends.data()), 0);
    const std::string screen = std::to_string(size.w) + "x" + std::to_string(size.h) + "x24";
    std::vector<std::string> command{
        "Xvfb",     "-displayfd", std::to_string(ends[1]), "-screen", "0", screen, "-nolisten", "tcp",
        "-noreset", "-nocursor"};
    command.insert(command.end(), server_options.begin(), server_options.end());
    server_.emplace(command);
    close(ends[1]);
    std::string display = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
    close(ends[0]);
    if (display == ":") fail_msg("Xvfb did not start");
    setenv("DISPLAY", display.c_str(), 1);
    // No test may find a window's size that another has left.
    setenv("XDG_STATE_HOME", "/dev/null", 1);
    XInitThreads();
    connection_ = XOpenDisplay(nullptr);
    assert_non_null(connection_);

    if (manager == Manager::old) {
        const Atom selection = XInternAtom(connection_, "WM_S0", False);
        XSetSelectionOwner(connection_, selection, DefaultRootWindow(connection_), CurrentTime);
        XSync(connection_, False);
    }
    if (manager != Manager::openbox) return;
    // Openbox runs this command once it handles requests, which is later than it announces itself.
    const ScratchFolder folder;
    const std::string ready = folder.file("ready");
    manager_.emplace(std::vector<std::string>{"openbox", "--startup", "touch " + ready});
    assert_true(eventually([&] { return access(ready.c_str(), F_OK) == 0; }));
}

Desktop::~Desktop() {
    XCloseDisplay(connection_);
    unsetenv("DISPLAY");
}

Image Desktop::screenshot() const { return screenshot(Rect::of(size_)); }

Image Desktop::screenshot(Rect area) const {
    XImage* shown = XGetImage(connection_, DefaultRootWindow(connection_), area.x, area.y, area.w, area.h,
                              AllPlanes, ZPixmap);
    assert_non_null(shown);
    Image image(area.size());
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(shown->data);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = pixels[i] | 0xff000000;
    XDestroyImage(shown);
    return image;
}

std::uint32_t Desktop::pixel_at(Point point) const { return screenshot({point.x, point.y, 1, 1}).at(0, 0); }

Rect Desktop::window_area(const std::string& title) const {
    Rect area;
    with_window(connection_, title, [&](Window window) {
        XWindowAttributes attributes{};
        XGetWindowAttributes(connection_, window, &attributes);
        area = {0, 0, attributes.width, attributes.height};
        Window child = None;
        XTranslateCoordinates(connection_, window, attributes.root, 0, 0, &area.x, &area.y, &child);
    });
    return area;
}

void Desktop::resize_window(const std::string& title, Size size) const {
    with_window(connection_, title,
                [&](Window window) { XResizeWindow(connection_, window, size.w, size.h); });
}

Point Desktop::pointer() const {
    Window window = None;
    Point on_root;
    Point in_window;
    unsigned buttons = 0;
    XQueryPointer(connection_, DefaultRootWindow(connection_), &window, &window, &on_root.x, &on_root.y,
                  &in_window.x, &in_window.y, &buttons);
    return on_root;
}

void Desktop::move_pointer(Point point) const {
    XTestFakeMotionEvent(connection_, 0, point.x, point.y, CurrentTime);
    XSync(connection_, False);
}

void Desktop::set_button(int button, bool down) const {
    XTestFakeButtonEvent(connection_, button, down, CurrentTime);
    XSync(connection_, False);
}

void Desktop::set_key(const char* keysym, bool down) const {
    XTestFakeKeyEvent(connection_, XKeysymToKeycode(connection_, XStringToKeysym(keysym)), down, CurrentTime);
    XSync(connection_, False);
}

}  // namespace test
