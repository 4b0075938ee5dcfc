#pragma once

#include "judge/examiner.hpp"
#include "text/error.hpp"

namespace chipboard::cli {

// Runs the command, without a shell, on this input. When it returns, or this program is interrupted,
// the child and all that it started are gone. An error means that the command could not be started.
Result<Run> runChild(const std::vector<std::string>& command, std::string_view input, double timeoutSeconds);

}  // namespace chipboard::cli
