#pragma once

namespace calotype::cli {

// From now on Ctrl+C, a hang-up and SIGTERM are only noted. The same signal a second time ends the program at once.
void catchInterruptions();
bool isInterrupted();
// Ends the program by the signal that was noted, if any, so that a shell's loop stops too.
void endIfInterrupted();

} // namespace calotype::cli
