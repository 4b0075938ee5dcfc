// One run of a program: what is asked for, and what came of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace chipboard {

enum class Verdict : std::uint8_t {
  passed,
  wrongAnswer,
  wrongFormat,  // the answers are right, but a judge would not find them
  crash,
  undefinedBehaviour,
  timeout,
  memoryLimit,
  endlessOutput,
  compileError,
  unsupported,  // what the judge would say cannot be found out here
};

// The program could not be tried, so nothing is known about it, and nothing more is run.
constexpr bool haltsTesting(Verdict verdict) {
  return verdict == Verdict::compileError || verdict == Verdict::unsupported;
}

struct RunRequest {
  std::string input;
  double seconds = 0;  // after which the program is stopped
  // Makes a C++ program ignore its sync_with_stdio(false), by way of the variable below.
  bool keepsStreamsInSync = false;
  // Files that the program may use in place of its standard streams. If there are any, it runs in a folder
  // that has none of them, and the run brings back the files that it leaves there.
  std::vector<std::string> fileNames = {};
  std::string inputFile = {};  // the one of them that is there after all, with the input
};

// The environment variable that harness/checks.c looks for.
inline constexpr const char* streamsInSyncVariable = "CHIPBOARD_STREAMS_IN_SYNC";

struct WrittenFile {
  std::string name;
  std::string text;
};

// What a program did with one input. `passed` here only means that it ended normally.
struct Run {
  Verdict ending = Verdict::passed;
  std::string output = {};  // that a judge would grade, as far as it got
  std::string errors = {};  // debug output, or what the compiler said
  std::string detail = {};  // any other ending in words: "it ended with exit status 3."
  int line = 0;             // of the source, from 1, where that is known
  double seconds = 0;
  double megabytes = 0;                 // at its peak
  double elapsed = 0;                   // on the clock, without any time that it was suspended
  std::vector<WrittenFile> files = {};  // if they were asked for, and it ended normally
};

}  // namespace chipboard
