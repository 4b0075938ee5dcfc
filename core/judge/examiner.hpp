// Runs a program on a file, and says how that went.
#pragma once

#include <functional>

#include "judge/check.hpp"
#include "judge/generate.hpp"

namespace chipboard {

enum class Verdict : std::uint8_t { passed, wrongAnswer, crash, timeout, endlessOutput };

// What a program did with one input. `passed` here only means that it ended normally.
struct Run {
  Verdict ending = Verdict::passed;
  std::string output;
  std::string detail;  // how it ended, in words
};

using Program = std::function<Run(std::string_view input)>;

struct Exam {
  Verdict verdict = Verdict::passed;
  std::string detail;
  GivenAnswers given;  // these two only if it ended normally
  Report report;
  std::string formWarning;  // where right answers are not written as the judge wants them
};

class Examiner {
 public:
  Examiner(const Game& game, Program program) : game_(game), program_(std::move(program)) {}

  const Game& game() const { return game_; }
  int64_t runs() const { return runs_; }

  Exam examine(std::span<const Case> file);
  Exam examineAlone(const Case& numbers) { return examine({&numbers, 1}); }

 private:
  const Game& game_;
  Program program_;
  int64_t runs_ = 0;
};

}  // namespace chipboard
