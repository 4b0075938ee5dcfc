// Makes sure that a tested program leaves no process behind.
#pragma once

#include <sys/types.h>

namespace chipboard::cli {

// Call before starting a child. From then on, a signal that would end this program is only noted, so
// that the child can be ended first.
void watchOverChildren();
bool wasInterrupted();
// Kills the child's process group and all other descendants, and returns the child's wait status.
int endFamily(pid_t child);
// Ends this program by the signal that was noted, if there was one.
void obeyInterruption();

}  // namespace chipboard::cli
