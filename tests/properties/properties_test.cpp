// CTest fixes the seed. Run the binary without RC_PARAMS to try others.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "fuzz/checks.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"
#include "tester/problems/problems.hpp"
#include "tester/problems/random.hpp"

namespace chipboard {
namespace {

const Problem& anyProblem(Random& random) {
  return *allProblems()[static_cast<size_t>(random.within({0, std::ssize(allProblems()) - 1}))];
}

RC_GTEST_PROP(Property, MirroringTheChipsBoardKeepsTheOutcome, (std::uint64_t seed)) {
  Random random(seed);
  const chips::Position position = chips::positionOf(chips::problem().trials.random(random, chips::maxRows));
  const auto [rows, columns] = position.board;
  const auto sideways = [&](Cell cell) { return Cell{cell.row, columns + 1 - cell.column}; };
  const auto upsideDown = [&](Cell cell) { return Cell{rows + 1 - cell.row, cell.column}; };
  const Outcome result = outcome(position);
  RC_ASSERT(chips::outcome({position.board, sideways(position.alice), sideways(position.bob)}) == result);
  // Upside down, the players swap roles.
  const Outcome swapped =
      chips::outcome({position.board, upsideDown(position.bob), upsideDown(position.alice), Player::bob});
  RC_ASSERT((swapped == Outcome::draw) == (result == Outcome::draw) &&
            (swapped == Outcome::bob) == (result == Outcome::alice));
}

RC_GTEST_PROP(Property, MirroringTheRangeKeepsTheWinner, (std::uint64_t seed)) {
  Random random(seed);
  const guess::Position position = guess::positionOf(guess::problem().trials.random(random, 0));
  RC_ASSERT(guess::winner({position.range, position.range.first + position.range.last - position.target}) ==
            winner(position));
}

RC_GTEST_PROP(Property, AWrittenFileReadsBackHoweverItIsCut, (std::uint64_t seed, std::uint8_t count)) {
  Random random(seed);
  const Problem& problem = anyProblem(random);
  std::vector<Case> cases(count % 40U + 1);
  for (Case& numbers : cases) numbers = problem.trials.random(random, chips::maxRows);
  const auto chunk = static_cast<size_t>(random.anyMagnitude(2000));
  RC_ASSERT(checks::readCases(problem.format, writeCases(problem.format, cases), chunk).cases == cases);

  std::string output;
  writeAnswers(problem.format, cases, 1, output);
  const GivenAnswers given = checks::readAnswers(problem.format, cases.size(), output, chunk);
  RC_ASSERT(std::ranges::equal(given.values, cases, {}, {}, problem.format.solve) && given.extra == 0);
}

RC_GTEST_PROP(Property, AMessyStreamReadsTheSameHoweverItIsCut, ()) {
  const auto piece = rc::gen::element<std::string>(
      "6 5 2 2 5 3", "1 9 4", "5 4", "2", "Alice", "Case #1: ", "Title", "\n", "\n", "\r\n", "\r", " ", ",",
      "\u00A0", "６", "...", "\xFF\xFE", std::string(1, '\0'), std::string(200, '\n'));
  const std::string text = joined(*rc::gen::container<std::vector<std::string>>(piece), "");
  RC_ASSERT(checks::inputReader(text) == "");
  RC_ASSERT(checks::answerReader(text) == "");
}

}  // namespace
}  // namespace chipboard
