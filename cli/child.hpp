#pragma once

#include <limits>

#include "descriptor.hpp"
#include "files.hpp"
#include "spawn.hpp"
#include "tester/problems/judge.hpp"
#include "tester/program/run.hpp"

namespace chipboard::cli {

// A command that is run again and again in a folder, or here if that is empty.
class Child {
 public:
  Child(CommandLine command, std::string folder);

  // Gives it the judge's stack and environment, and measures and limits its memory as the judge does.
  Result<> limitAs(const Judge& judge, bool hasPlainAddresses);
  // When it returns, the process and all that it started are gone. An error means that the command could
  // not be started, or that this program was interrupted.
  Result<Run> run(const RunRequest& request);

 private:
  Result<Run> runIn(const std::string& folder, const CommandLine& command, const RunRequest& request);
  // Nothing if the program has not made the file that the judge's variable names.
  std::optional<size_t> sizeOfOutputFile() const;
  Verdict watch(pid_t child, Pipe& output, Pipe& errors, double wallSeconds, Run& run) const;

  CommandLine command_;
  std::string folder_;
  std::string outputVariable_;
  TemporaryFolder outputFolder_;
  std::filesystem::path outputFile_;  // in that folder
  int stackMegabytes_ = typicalJudge.stackMegabytes;
  double mostMegabytes_ = std::numeric_limits<double>::infinity();
  bool countsUntouchedMemory_ = false;
  bool hasSlept_ = false;
};

}  // namespace chipboard::cli
