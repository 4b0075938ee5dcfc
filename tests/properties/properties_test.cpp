// CTest fixes the seed. Run the binary without RC_PARAMS to try others.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "app/games.hpp"
#include "app/gestures.hpp"
#include "app/keyboard.hpp"
#include "app/link.hpp"
#include "chips/game.hpp"
#include "fuzz/checks.hpp"
#include "game/random.hpp"
#include "guess/game.hpp"

namespace chipboard {
namespace {

const Game& anyGame(Random& random) {
  return *allGames()[static_cast<size_t>(random.within({0, std::ssize(allGames()) - 1}))];
}

RC_GTEST_PROP(Property, MirroringTheChipsBoardKeepsTheOutcome, (std::uint64_t seed)) {
  Random random(seed);
  const chips::Position position = chips::positionOf(chips::trials.random(random, chips::maxRows));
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
  const guess::Position position = guess::positionOf(guess::trials.random(random, 0));
  RC_ASSERT(guess::winner({position.range, position.range.first + position.range.last - position.target}) ==
            winner(position));
}

RC_GTEST_PROP(Property, AWrittenFileReadsBackHoweverItIsCut, (std::uint64_t seed, std::uint8_t count)) {
  Random random(seed);
  const Game& game = anyGame(random);
  std::vector<Case> cases(count % 40U + 1);
  for (Case& numbers : cases) numbers = game.trials.random(random, chips::maxRows);
  const auto chunk = static_cast<size_t>(random.anyMagnitude(2000));
  RC_ASSERT(checks::readCases(game.format, writeCases(game.format, cases), chunk).cases == cases);

  std::string output;
  writeAnswers(game.format, cases, 1, output);
  const GivenAnswers given = checks::readAnswers(game.format, cases.size(), output, chunk);
  RC_ASSERT(std::ranges::equal(given.values, cases, {}, {}, game.format.solve) && given.extra == 0);
}

RC_GTEST_PROP(Property, AMessyStreamReadsTheSameHoweverItIsCut, ()) {
  const auto piece = rc::gen::element<std::string>(
      "6 5 2 2 5 3", "1 9 4", "5 4", "2", "Alice", "Case #1: ", "Title", "\n", "\n", "\r\n", "\r", " ", ",",
      "\u00A0", "６", "...", "\xFF\xFE", std::string(1, '\0'), std::string(200, '\n'));
  const std::string text = joined(*rc::gen::container<std::vector<std::string>>(piece), "");
  RC_ASSERT(checks::inputReader(text) == "");
  RC_ASSERT(checks::answerReader(text) == "");
}

void actAtRandom(Session& session, Gestures& gestures, Random& random) {
  const auto anyPoint = [&] {
    return Point{static_cast<double>(random.within({0, 800})), static_cast<double>(random.within({0, 600}))};
  };
  if (random.oneIn(4)) {
    gestures.press({0, random.oneIn(2)
                           ? anyPoint()
                           : session.camera().centerOf(landmarksOf(session.document()).front().cell)});
    gestures.release({0, anyPoint()});
    return;
  }
  const std::vector<Shortcut> shortcuts = shortcutsOf(session);
  const Shortcut& shortcut = shortcuts[static_cast<size_t>(random.within({0, std::ssize(shortcuts) - 1}))];
  if (shortcut.key != "z" && shortcut.key != "y") shortcut.run(session, false);
}

RC_GTEST_PROP(Property, RandomActionsKeepUndoAndLinksExact, (std::uint64_t seed)) {
  Random random(seed);
  const Game& game = anyGame(random);
  Session session;
  Gestures gestures(session);
  const Mode mode = game.has(Mode::play) && random.oneIn(2) ? Mode::play : Mode::setup;
  session.start(writeLink({.game = &game,
                           .start = game.trials.random(random, random.oneIn(2) ? 12 : chips::maxRows),
                           .mode = mode}));

  std::vector<Document> steps{session.document()};
  for (int i = 0; i < 25; ++i) {
    const int64_t before = session.stepsTaken();
    actAtRandom(session, gestures, random);
    if (session.stepsTaken() != before) steps.emplace_back();
    steps.back() = session.document();
    RC_ASSERT(session.document().game->format.isValid(session.document().start));
    RC_ASSERT(readLink(writeLink(session.document())).value_or(Document{}) == session.document());
  }
  for (size_t i = steps.size() - 1; i > 0; --i) {
    session.undo();
    RC_ASSERT(session.document() == steps[i - 1]);
  }
  for (size_t i = 1; i < steps.size(); ++i) session.redo();
  RC_ASSERT(session.document() == steps.back());
}

}  // namespace
}  // namespace chipboard
