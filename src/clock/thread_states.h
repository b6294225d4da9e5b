#pragma once

#include <sys/types.h>

// Asks the kernel whether our threads wait for something, or only for a processor or the disk. A timeout
// cannot tell these apart on a busy machine.
namespace hybrid::clock {

bool thread_is_asleep(pid_t thread);
bool other_threads_are_asleep();

}  // namespace hybrid::clock
