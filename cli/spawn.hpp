// Starts a process under the judge's limits.
#pragma once

#include <sys/types.h>

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "text/error.hpp"

namespace chipboard::cli {

using CommandLine = std::vector<std::string>;

// The path at which a shell would find this program, if it would.
std::optional<std::string> findProgram(const std::string& name);

struct SpawnOptions {
  std::string folder;     // from which a relative path is then taken; empty for the present one
  double cpuSeconds = 0;  // the system ends the process soon after them
  int stackMegabytes = 0;
  std::map<std::string, std::string> variables = {};  // to set in its environment
};

// As much of this stack as the system's hard limit allows. That of macOS is just under 64 MB.
int allowedStackMegabytes(int wanted);

// Starts the command without a shell, in a process group of its own, on these three standard streams.
Result<pid_t> spawn(CommandLine command, std::array<int, 3> streams, const SpawnOptions& options);

}  // namespace chipboard::cli
