#pragma once

#include <deque>
#include <functional>

#include "launcher/trial.h"

namespace hybrid::launcher {

using Trials = std::deque<Trial>;

// Runs the trials, up to `jobs` at a time, and calls `ended` for each. Signals are passed on to the games,
// and one that asks for an end also cancels the trials that have not begun. No process of theirs is left
// behind. Returns that signal, or zero.
int run_trials(Trials& trials, int jobs, const std::function<void(const Trial&)>& ended);

// One line for the verdict, after the game's output if that was kept and may explain a failure.
void print_outcome(const Trial& trial, bool with_output);

// The golden files that --update has written.
void print_updates(const Trials& trials);

}  // namespace hybrid::launcher
