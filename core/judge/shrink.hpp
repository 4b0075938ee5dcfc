#pragma once

#include "judge/examiner.hpp"

namespace chipboard {

struct Shrunk {
  Case numbers;
  // Every run of rows or columns was tried. Otherwise there were too many, and a spread of them was.
  bool isExhaustive = false;
};

// Makes a case that fails alone smaller, for as long as it fails alone in the same way.
Shrunk shrink(Examiner& examiner, Case numbers, Verdict verdict);

// Narrows a file that fails this way down to a part that still does: a single case, if it finds one.
TestFile narrow(Examiner& examiner, TestFile file, Verdict verdict);

}  // namespace chipboard
