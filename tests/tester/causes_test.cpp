#include "helpers.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"
#include "tester/report/stress_report.hpp"
#include "tester/stand_in.hpp"

namespace chipboard {
namespace {

using namespace standIn;

Finding withFieldsAs(const Problem& problem, Case (*misread)(const Case&)) {
  return stressed(problem,
                  answering(problem, [&](const Case& c) { return problem.format.solve(misread(c)); }));
}

TEST(Causes, NameFieldsThatAreReadInAnotherOrder) {
  EXPECT_CONTAINS(
      withFieldsAs(guess::problem(), [](const Case& c) { return Case{c[0], c[2], c[1]}; }).cause.words,
      "as L X R");
  EXPECT_CONTAINS(
      withFieldsAs(guess::problem(), [](const Case& c) { return Case{c[1], c[2], c[0]}; }).cause.words,
      "as X L R");
  EXPECT_CONTAINS(
      withFieldsAs(bishop::problem(), [](const Case& c) { return Case{c[0] + 1, c[1] + 1}; }).cause.words,
      "from 0");
}

TEST(Causes, LeaveTheGroupsInPlace) {
  const Finding finding =
      withFieldsAs(chips::problem(), [](const Case& c) { return Case{c[0], c[1], c[3], c[2], c[5], c[4]}; });
  EXPECT_CONTAINS(finding.cause.words, "x for the column");
  EXPECT_TRUE(finding.cause.explainsAll);
  EXPECT_FALSE(finding.grouping.groups.empty());
}

TEST(Causes, NeedMoreThanTheEverydayCases) {
  // On each of those, counting the bishop's own square twice looks just like counting from 0.
  const Finding finding = stressed(bishop::problem(), answering(bishop::problem(), [](const Case& c) {
                                     const auto isOnDiagonal = [&](int64_t step, Cell cell) {
                                       return cell.row + step * cell.column == c[0] + step * c[1];
                                     };
                                     Answer squares = 0;
                                     for (const Cell cell : cellsOf(Board{8, 8})) {
                                       squares += isOnDiagonal(1, cell) + isOnDiagonal(-1, cell);
                                     }
                                     return squares;
                                   }));
  EXPECT_EQ(finding.cause.words, "");
  EXPECT_CONTAINS((StressReport{bishop::problem(), finding}.text()),
                  "Wrong on all 64 cases: it says 2 too many.");
}

TEST(Causes, AreNotGuessedFromRunsThatLookAlike) {
  const Program crashesWhenTall = looping([](std::istream& input, int /*number*/, chipboard::Run& run) {
    const Case numbers = readCase(chips::problem(), input);
    run.output += answerText(chips::format, chips::format.solve(numbers)) + '\n';
    if (numbers[chips::field::h] >= 5) run = {Verdict::crash};
  });
  const Program printsOneDraw = [](const std::string&) { return chipboard::Run{.output = "Draw\n"}; };
  EXPECT_EQ(stressed(chips::problem(), crashesWhenTall).cause.words, "");
  EXPECT_EQ(stressed(chips::problem(), printsOneDraw).cause.words, "");
}

TEST(Causes, AreNotNamedForAnErrorOfLogic) {
  for (const Answer always : {0, 2}) {
    const Finding finding =
        stressed(chips::problem(), answering(chips::problem(), [=](const Case&) { return always; }));
    EXPECT_EQ(finding.cause.words, "");
    EXPECT_CONTAINS((StressReport{chips::problem(), finding}.text()), "\nwhy: ");
  }
}

}  // namespace
}  // namespace chipboard
