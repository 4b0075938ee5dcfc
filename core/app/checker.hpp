// The state of the page's Check tests: an input, perhaps an output, and their table.
#pragma once

#include "app/mistakes.hpp"
#include "judge/case_reader.hpp"
#include "judge/check.hpp"
#include "text/json.hpp"

namespace chipboard {

class Checker {
 public:
  explicit Checker(const Game& game);
  // Its reader holds a pointer to it.
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;

  // The bytes go to the input until endFile(), and then to the output.
  Result<> feed(std::string_view bytes);
  Result<> endFile();
  // After the input turned out to be cut off: how many whole cases came first. They can still be used.
  size_t salvageableCases() const { return input_.wasCutOff() ? cases_.size() : 0; }
  void useCasesSoFar();

  const Game& game() const { return game_; }
  const CaseList& cases() const { return cases_; }
  Json summary() const;
  // Rows of all cases in order, or of the failures, smallest first.
  Json rows(bool failuresOnly, size_t first, size_t count) const;
  // The judge's output for these cases.
  std::string answers(size_t first, size_t count) const;
  Mistakes mistakes() const;

 private:
  const Game& game_;
  CaseList cases_;
  CaseReader input_;
  std::optional<AnswerReader> output_;
  GivenAnswers given_;
  std::optional<Report> report_;
  bool isPartial_ = false;
};

}  // namespace chipboard
