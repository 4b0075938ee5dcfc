#include "tester/check/check.hpp"

#include <set>

#include "fuzz/checks.hpp"
#include "helpers.hpp"
#include "tester/generate.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"
#include "tester/problems/problems.hpp"

namespace chipboard {
namespace {

std::string notesOn(const Problem& problem, const Case& numbers, std::string_view output) {
  CaseList cases(problem.format);
  cases.add(std::array{numbers, numbers});
  const Report report = check(problem, cases, checks::readAnswers(problem.format, 2, output));
  EXPECT_TRUE(report.passed()) << output;
  return joined(report.notes, "\n");
}

TEST(Check, PassesRightAnswersInAnotherFormAndNotesIt) {
  const Case bobWins{3, 1, 1, 1, 3, 1};
  for (const char* output : {"Bob\nBob 3", "Bob\n-----\nBob", "Bob\n# gap 2\nBob", "Bob\ngap=2: Bob",
                             "Bob\nCase #2: Bob", "Bob\n\"Bob\""}) {
    EXPECT_CONTAINS(notesOn(chips::problem(), bobWins, output), "Form: line 2 has");
    EXPECT_CONTAINS(notesOn(chips::problem(), bobWins, output), "a judge would reject the extra text");
  }
  EXPECT_EQ(notesOn(chips::problem(), bobWins, " bob\tBOB \r\n\n"), "");
  EXPECT_CONTAINS(notesOn(chips::problem(), bobWins, "case,answer\n2,Bob\n1,Bob"),
                  "matched to the cases by their numbers");
  EXPECT_CONTAINS(notesOn(chips::problem(), bobWins, "2 Bob\n2 Bob"), "were ignored");

  for (const char* output : {"Case #0: Bob\nCase #1: Bob", "Bob\nBob", "Case 1: Bob\nCase 2: Bob",
                             "Case #1: Bob\nCase #2:Bob", "Case #1: Bob\nCase #2: BOB"}) {
    EXPECT_CONTAINS(notesOn(guess::problem(), {1, 1, 1}, output), "it wants \"Case #n: \"");
  }
  EXPECT_EQ(notesOn(guess::problem(), {1, 1, 1}, "Case #1: Bob Case #2:\nBob"), "");

  EXPECT_EQ(notesOn(bishop::problem(), {1, 1}, "Moves: 7\n7"), "");
  EXPECT_EQ(notesOn(bishop::problem(), {1, 1}, "Output\n7\n7"),
            "Skipped: line 1 has \"Output\", which is no answer.");
}

Report checkChips(const std::vector<Case>& file, std::string_view output) {
  CaseList cases(chips::format);
  cases.add(file);
  return check(chips::problem(), cases, checks::readAnswers(chips::format, file.size(), output));
}

TEST(Check, ListsWrongCasesSmallestFirstAndNamesTheRest) {
  const std::vector<Case> file{
      {6, 5, 2, 2, 5, 3}, {4, 1, 2, 1, 4, 1}, {1, 4, 1, 3, 1, 1}, {2, 1, 1, 1, 2, 1}, {4, 4, 1, 1, 4, 4}};
  const Report report = checkChips(file, "Draw\nDraw\nDraw\nmaybe\n");
  EXPECT_EQ(report.totals(), "5 cases: 1 right, 2 wrong, 1 unreadable, 1 missing.");
  EXPECT_EQ(report.failures, (std::vector<std::uint32_t>{1, 0, 3, 4}));
  EXPECT_EQ(report.notes,
            (std::vector<std::string>{"Unreadable: line 4 has \"maybe\", which is no answer to case 4.",
                                      "Missing: no answer for case 5."}));

  const Report extra = checkChips(file, "Alice\nBob\nDraw\nAlice\nDraw\nBob\n");
  EXPECT_FALSE(extra.passed());
  EXPECT_CONTAINS(extra.notes.at(0), "\"Bob\" on line 6");
}

TEST(Check, FindsNoFailureInTheQuickPackNumberedFromZero) {
  CaseList cases(guess::format);
  cases.add(generate(guess::problem(), Pack::quick, 1));
  std::string output;
  for (size_t i = 0; i < cases.size(); ++i) {
    writeAnswers(guess::format, std::array<Case, 1>{cases[i]}, static_cast<int64_t>(i), output);
  }
  const Report report =
      check(guess::problem(), cases, checks::readAnswers(guess::format, cases.size(), output));
  EXPECT_TRUE(report.passed()) << report.totals();
  EXPECT_CONTAINS(joined(report.notes, " "), "Form: line 1 has \"Case #0: ");
}

TEST(Generate, KeepsToAJudgeThatAllowsFewCases) {
  Trials trials = bishop::problem().trials;
  trials.mostCases = 100;
  const Problem problem{"bishop", bishop::format, trials};
  EXPECT_EQ(generate(problem, Pack::random, 1).size(), 100);
}

TEST(Generate, EveryPackIsValidAndWithinTheJudgesLimits) {
  for (const Problem* problem : allProblems()) {
    for (const Pack pack : {Pack::small, Pack::edges, Pack::random}) {
      const TestFile file = generate(*problem, pack, 7);
      int64_t sum = 0;
      std::set<Answer> answers;
      for (const Case& numbers : file) {
        ASSERT_TRUE(problem->format.isValid(numbers));
        ASSERT_TRUE(problem != &guess::problem() || numbers[guess::field::r] <= 100'000);
        sum += numbers[0];
        answers.insert(problem->format.solve(numbers));
      }
      EXPECT_TRUE(problem != &chips::problem() || (sum <= 1'000'000 && file.size() <= 10'000));
      EXPECT_LE(file.size(), 100'000);
      EXPECT_GE(answers.size(), problem->format.answerWords.size());
    }
  }
  EXPECT_EQ(generate(chips::problem(), Pack::small, 0).size(), 7840);
  EXPECT_EQ(generate(chips::problem(), Pack::random, 7), generate(chips::problem(), Pack::random, 7));
  EXPECT_NE(generate(chips::problem(), Pack::random, 7), generate(chips::problem(), Pack::random, 8));
}

}  // namespace
}  // namespace chipboard
