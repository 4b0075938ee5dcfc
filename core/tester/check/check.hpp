// Compares a program's answers with the right ones.
#pragma once

#include "tester/problems/problem.hpp"
#include "tester/read/answer_reader.hpp"
#include "tester/read/case_list.hpp"

namespace chipboard {

// Fewest cells first, and then the smallest numbers.
struct Size {
  int64_t cells = 0;
  int64_t sum = 0;

  auto operator<=>(const Size&) const = default;
};

Size sizeOf(const Problem& problem, const Case& numbers);

struct Report {
  size_t cases = 0;
  size_t wrong = 0;
  size_t unreadable = 0;
  size_t missing = 0;
  int64_t extra = 0;
  // Indices of cases: the wrong ones, the unreadable, then the missing, each smallest first.
  std::vector<std::uint32_t> failures;
  std::vector<std::string> notes;  // names what is missing, extra or unreadable
  // From a judge's report, which may know of more than it shows.
  bool hasJudgeFailed = false;
  std::optional<int64_t> hiddenCase = {};  // from 1
  bool needsMoreTests = false;             // the judge failed the program, but no answer shown is at fault

  bool passed() const { return failures.empty() && extra == 0 && !hasJudgeFailed; }
  // "12 cases: 9 right, 2 wrong, 1 missing."
  std::string totals() const;
};

Report check(const Problem& problem, const CaseList& cases, const GivenAnswers& given);

}  // namespace chipboard
