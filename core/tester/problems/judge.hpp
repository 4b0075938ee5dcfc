// How a judge builds and runs a program. The page and the command line both follow this.
#pragma once

#include <array>
#include <string_view>

namespace chipboard {

struct Judge {
  std::string_view name;  // as it stands within a sentence
  int seconds = 0;        // for one file
  int megabytes = 0;
  int stackMegabytes = 256;
  int javaStackMegabytes = 64;
  // There `long` has 32 bits, and the functions of POSIX are missing.
  bool runsWindows = false;
  // The compiler is GCC. A program needs to compile under only one of the standards.
  std::string_view cStandard = "gnu17";
  std::array<std::string_view, 3> cppStandards = {"c++23", "c++20", "c++17"};
  std::string_view pythonVersion = "3.13";
  // An environment variable that names a file for the answers, if there is one. Once a program has made
  // that file, its standard output is debug output.
  std::string_view outputVariable = {};
};

// For a problem that has no judge, or whose judge's limits are not known.
inline constexpr Judge typicalJudge{.name = "a typical judge", .seconds = 1, .megabytes = 256};

}  // namespace chipboard
