#include "android/output.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <condition_variable>
#include <cstdio>
#include <cstring>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "support/error.h"
#include "support/text.h"

namespace hybrid::android {
namespace {

// Sent down the pipe to learn when all before it has been read. Text never holds it.
constexpr char kMark = '\0';

struct Recent {
    std::mutex mutex;
    std::condition_variable mark_read;
    std::deque<std::string> lines;
    int marks = 0;
    int pipe = -1;
};

// The thread that fills it outlives exit's destructors.
Recent& recent() {
    static auto& state = *new Recent;
    return state;
}

void remember(const std::string& line) {
    constexpr std::size_t kLinesKept = 8;
    const std::lock_guard lock(recent().mutex);
    recent().lines.push_back(line);
    if (recent().lines.size() > kLinesKept) recent().lines.pop_front();
}

void count_mark() {
    const std::lock_guard lock(recent().mutex);
    ++recent().marks;
    recent().mark_read.notify_all();
}

// Not through stdio, where a game's fflush(NULL) would wait for the stream that we are reading.
void forward_lines(int source, void (*sink)(const char*)) {
    constexpr std::size_t kLongestLine = 1000;
    std::array<char, 4096> block{};
    std::string line;
    for (ssize_t count = 0; (count = TEMP_FAILURE_RETRY(read(source, block.data(), block.size()))) > 0;) {
        for (const char letter : std::string_view(block.data(), count)) {
            const bool ends_line = letter == '\n' || (letter == kMark && !line.empty());
            if (letter != '\n' && letter != kMark) line += letter;
            if (ends_line || line.size() == kLongestLine) {
                sink(line.c_str());
                remember(std::exchange(line, {}));
            }
            if (letter == kMark) count_mark();
        }
    }
    close(source);
}

}  // namespace

void forward_output(void (*sink)(const char* line)) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error(format("cannot make a pipe: %s", std::strerror(errno)));
    std::thread(forward_lines, ends[0], sink).detach();
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    const std::lock_guard lock(recent().mutex);
    recent().pipe = ends[1];
}

std::string take_recent_output() {
    std::fflush(stdout);
    std::fflush(stderr);
    std::unique_lock lock(recent().mutex);
    const int marks = recent().marks, pipe = recent().pipe;
    lock.unlock();
    if (pipe < 0 || TEMP_FAILURE_RETRY(write(pipe, &kMark, 1)) != 1) return "";
    lock.lock();
    recent().mark_read.wait(lock, [&] { return recent().marks != marks; });
    std::string text;
    for (const std::string& line : std::exchange(recent().lines, {})) text += line + '\n';
    return text;
}

}  // namespace hybrid::android
