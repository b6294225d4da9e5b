#include "launcher/shell.h"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>

namespace test {

int Shell::run(const std::string& commands) {
    write(".commands", commands);
    setenv("SCRATCH", folder_.path().c_str(), 1);
    std::FILE* pipe = popen(R"(cd "$SCRATCH"; unset XDG_CONFIG_HOME SDL_VIDEODRIVER
        HOME=$SCRATCH PATH=$BUILD_DIR:$BUILD_DIR/test/launcher:$PATH bash .commands 2>&1)",
                            "r");
    assert_non_null(pipe);
    output_.clear();
    for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output_ += static_cast<char>(letter);
    const int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void Shell::expect(const std::string& commands, int status, const std::string& part) {
    const int actual = run(commands);
    if (actual == status && output_.contains(part)) return;
    std::fprintf(stderr, "$ %s\n%s", commands.c_str(), output_.c_str());
    fail_msg("got status %d; wanted %d and \"%s\"", actual, status, part.c_str());
}

void Shell::write(const std::string& name, const std::string& text) const {
    std::ofstream(file(name)) << text;
}

int Shell::set_up(void** state) {
    *state = new Shell;
    return 0;
}

int Shell::tear_down(void** state) {
    delete &of(state);
    return 0;
}

}  // namespace test
