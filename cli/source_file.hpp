// Builds a source file that was given in place of a command.
#pragma once

#include "build_job.hpp"
#include "files.hpp"

namespace chipboard::cli {

// By its extension. What the system can run as it is, such as a script with #!, stays a command.
bool isSourceFile(const std::string& word);

// Builds it in the folder, in which the program must then be run.
Result<Program> buildSource(const Judge& judge, const std::string& path, TemporaryFolder& folder);

}  // namespace chipboard::cli
