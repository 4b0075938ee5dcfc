#include "tester/stress/graded_run.hpp"

#include "helpers.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"

namespace chipboard {
namespace {

GradedRun marked(const Problem& problem, TestFile file, std::string output,
                 Verdict ending = Verdict::passed) {
  GradedRun graded{.file = std::move(file), .run = {ending, std::move(output)}};
  compareAnswers(problem, {}, graded);
  return graded;
}

// The first two cases of the published sample: Alice, and Bob.
const TestFile twoChips{{6, 5, 2, 2, 5, 3}, {4, 1, 2, 1, 4, 1}};
const TestFile twoGuesses{{1, 3, 2}, {1, 4, 2}};

TEST(GradedRun, PassesTheJudgesTokensWithAnySpaceBetween) {
  for (const char* output : {"Alice\nBob\n", "ALICE bob", "\n  Alice \r\n\r\n\tBob", "\uFEFFAlice\nBob\n"}) {
    EXPECT_EQ(marked(chips::problem(), twoChips, output).verdict, Verdict::passed) << output;
  }
  EXPECT_EQ(marked(guess::problem(), twoGuesses, "Case #1: Bob Case  #2:\nAlice").verdict, Verdict::passed);
}

TEST(GradedRun, TellsRightAnswersInTheWrongForm) {
  for (const char* output :
       {"Alice 3\nBob 2\n", "Alice\n-----\nBob\n", "# gap 3\nAlice\nBob\n", "Enter t: Alice\nBob\n",
        "AliceBob", "Alice\nBob\nBob\n", "2\nAlice\nBob\n", "Alice\nBob\nDone\n", "Alice wins\nBob wins\n",
        "Alice.\nBob.\n", "\x1B[1mAlice\nBob\n"}) {
    EXPECT_EQ(marked(chips::problem(), twoChips, output).verdict, Verdict::wrongFormat) << output;
  }
  for (const char* output :
       {"Bob\nAlice\n", "Case #0: Bob\nCase #1: Alice\n", "Case #1: Bob\nCase #1: Alice\n",
        "Case 1: Bob\nCase 2: Alice\n", "Case #1:Bob\nCase #2:Alice\n", "case #1: Bob\ncase #2: Alice\n"}) {
    EXPECT_EQ(marked(guess::problem(), twoGuesses, output).verdict, Verdict::wrongFormat) << output;
  }
  EXPECT_EQ(marked(chips::problem(), twoChips, "Alice\nBob 2\n").formatError,
            "Line 2 of the output is \"Bob 2\": a judge finds \"2\" after the last answer, where it expects "
            "nothing.");
}

TEST(GradedRun, QuotesTheRightAnswerWhereTheFormIsWrongToo) {
  EXPECT_CONTAINS(marked(chips::problem(), twoChips, "Winner: Draw\nWinner: Draw\n").formatError,
                  "where it expects \"Alice\".");
}

TEST(GradedRun, FailsWrongAndMissingAnswers) {
  for (const char* output : {"Alice\nDraw\n", "Alice 3\nDraw 2\n", "Alice\n", "", "Alice\nBbo\n"}) {
    const GradedRun graded = marked(chips::problem(), twoChips, output);
    EXPECT_EQ(graded.verdict, Verdict::wrongAnswer) << output;
    EXPECT_EQ(graded.failures.back(), 1) << output;
  }
}

TEST(GradedRun, IsTolerantWhereThereIsNoJudge) {
  const TestFile squares{{5, 4}, {1, 1}};
  for (const char* output :
       {"13 7", "Bishop\n-----\n13\n7\nDone\n", "Square? (5, 4) reaches 13\nSquare? (1, 1) reaches 7\n"}) {
    EXPECT_EQ(marked(bishop::problem(), squares, output).verdict, Verdict::passed) << output;
  }
  for (const char* output : {"9 7", "13", "13 7 7", "-13\n7\n"}) {
    EXPECT_EQ(marked(bishop::problem(), squares, output).verdict, Verdict::wrongAnswer) << output;
  }
}

TEST(GradedRun, KeepsWhatWasAnsweredBeforeACrash) {
  const GradedRun graded = marked(chips::problem(), twoChips, "Alice\n", Verdict::crash);
  EXPECT_EQ(graded.verdict, Verdict::crash);
  EXPECT_EQ(graded.given.describe(chips::format, 0), "Alice");
  EXPECT_EQ(graded.given.describe(chips::format, 1), "nothing");
}

}  // namespace
}  // namespace chipboard
