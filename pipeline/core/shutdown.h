#pragma once

#include <chrono>
#include <shared_mutex>

// Ending the process in time. A thread that is stuck in a driver cannot be stopped or joined, so if the orderly way
// takes too long, the process ends without running destructors.
namespace calotype {

inline constexpr std::chrono::seconds shutdownTime{3};

// Ends the process with this status if it is still there by then.
void forceExitAfter(std::chrono::seconds delay, int status);
// Keeps the handlers that SIGINT, SIGHUP and SIGTERM have now, which must be plain ones. But if the process is still
// there `delay` after such a signal, it is ended by that signal. Call this or catchInterruptions(), and only once.
void forceExitAfterSignal(std::chrono::seconds delay);

// Starts the delay of a forced exit anew, so that saving is never cut off while it gets on.
void noteSavingProgress();

// A forced exit waits until this lock is released. Hold it while a file is half written, and never while rendering.
[[nodiscard]] std::shared_lock<std::shared_mutex> delayForcedExit();

// From now on SIGINT, SIGHUP and SIGTERM give the program `shutdownTime` to stop its work, and then end it. A second
// Ctrl+C ends it at once.
void catchInterruptions();
bool isInterrupted();
// Ends the process by the signal that was caught, if any, so that a shell's loop stops too.
void endIfInterrupted();

} // namespace calotype
