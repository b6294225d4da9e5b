#include "clock/thread_states.h"

#include <dirent.h>
#include <unistd.h>

#include <cstdlib>
#include <memory>

#include "support/file.h"
#include "support/text.h"

namespace hybrid::clock {

// The state follows the thread's name, which is in brackets.
bool thread_is_asleep(pid_t thread) try {
    const std::string status = read_file(format("/proc/self/task/%d/stat", thread), 4096);
    return status.compare(status.rfind(')'), 3, ") S") == 0;
} catch (const std::exception&) {
    return true;
}

bool other_threads_are_asleep() {
    const std::unique_ptr<DIR, int (*)(DIR*)> threads(opendir("/proc/self/task"), closedir);
    while (const dirent* entry = threads ? readdir(threads.get()) : nullptr)
        if (const pid_t thread = std::atoi(entry->d_name);
            thread != 0 && thread != gettid() && !thread_is_asleep(thread))
            return false;
    return true;
}

}  // namespace hybrid::clock
