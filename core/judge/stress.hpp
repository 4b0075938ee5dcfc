// Searches for the smallest case that a program gets wrong.
#pragma once

#include "judge/examiner.hpp"

namespace chipboard {

struct StressPlan {
  std::uint64_t seed = 1;
  int64_t randomFiles = 0;
  std::function<void(std::string_view)> onProgress = [](std::string_view) {};
};

struct Finding {
  enum class Kind : std::uint8_t {
    none,
    alone,       // the file has one case
    together,    // its cases pass one by one
    unrepeated,  // it passed when it was run again
  };

  Kind kind = Kind::none;
  int64_t casesTested = 0;
  TestFile file;
  Exam exam;  // of that file
  bool isExhaustive = false;
  std::string hint;  // what the failures share or, if there are none, how the form of the output is off
};

// Runs every small case, then the boundaries at full size, then random files, until one fails.
Finding stress(Examiner& examiner, const StressPlan& plan);

}  // namespace chipboard
