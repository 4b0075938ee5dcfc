#include <cstdlib>

#include "tester/problems/chips/problem.hpp"

namespace chipboard::chips {
namespace {

using namespace field;

constexpr Outcome outcomeOf(const Case& c) { return outcome(positionOf(c)); }

constexpr bool dependsOnOrder(const Case& c, size_t one, size_t other) {
  Case swapped = c;
  std::swap(swapped[one], swapped[other]);
  return outcomeOf(swapped) != outcomeOf(c);
}

// The columns and moves of a case with a positive gap.
struct Chase {
  int64_t width;
  int64_t hunter;
  int64_t runner;
  int64_t hunterMoves;
  int64_t runnerMoves;

  int64_t toNearerWall(int64_t column) const { return std::min(column - 1, width - column); }
  // The runner flees to the wall on its own side of the hunter. In a shared column there is none.
  int64_t toRunnersWall(int64_t column) const {
    if (runner == hunter) return notApplicable;
    return runner < hunter ? column - 1 : width - column;
  }
  int64_t toOtherWall(int64_t column) const {
    return runner == hunter ? notApplicable : width - 1 - toRunnersWall(column);
  }
  bool needsNoWall() const { return std::abs(hunter - runner) <= hunterMoves - runnerMoves; }
  // A chip that cannot stand still at a wall swings to and fro, so the parity of its last moves decides.
  int64_t hasEvenMovesLeft(int64_t column, int64_t moves) const {
    if (runner == hunter || toRunnersWall(column) > moves) return notApplicable;
    return (moves - toRunnersWall(column)) % 2 == 0 ? 1 : 0;
  }
};

Chase chaseOf(const Case& c) {
  const bool aliceHunts = gapOf(c) % 2 != 0;
  return {c[w], c[aliceHunts ? ya : yb], c[aliceHunts ? yb : ya], (gapOf(c) + 1) / 2, gapOf(c) / 2};
}

Term::Value ofChase(std::function<int64_t(Chase)> value) {
  return [own = std::move(value)](const Case& c) { return gapOf(c) > 0 ? own(chaseOf(c)) : notApplicable; };
}

Term chaseFact(std::string_view words, std::string_view opposite, std::function<int64_t(Chase)> test) {
  return fact(words, opposite, ofChase(std::move(test)));
}

Term chaseMeasure(std::string_view name, std::function<int64_t(Chase)> value) {
  return measure(name, ofChase(std::move(value)));
}

Vocabulary facts() {
  return {
      fact("Alice hunts (the gap is odd)", [](const Case& c) { return gapOf(c) > 0 && gapOf(c) % 2 != 0; }),
      fact("Bob hunts (the gap is even)", [](const Case& c) { return gapOf(c) > 0 && gapOf(c) % 2 == 0; }),
      fact("the chips are level", [](const Case& c) { return gapOf(c) == 0; }),
      fact("the chips have passed each other", [](const Case& c) { return gapOf(c) < 0; }),
      fact("the chips approach each other", "the chips are level or have passed each other",
           [](const Case& c) { return gapOf(c) > 0; }),
      fact("the gap is even", "the gap is odd", [](const Case& c) { return gapOf(c) % 2 == 0; }),
      fact("Alice should win", [](const Case& c) { return outcomeOf(c) == Outcome::alice; }),
      fact("Bob should win", [](const Case& c) { return outcomeOf(c) == Outcome::bob; }),
      fact("it should be a draw", "the hunter should win",
           [](const Case& c) { return outcomeOf(c) == Outcome::draw; }),
      fact("the board has one column", "the board has several columns",
           [](const Case& c) { return c[w] == 1; }),
      fact("the chips share a column", "the chips are in different columns",
           [](const Case& c) { return c[ya] == c[yb]; }),
      fact("the chips share a column away from the walls",
           [](const Case& c) { return c[ya] == c[yb] && c[ya] > 1 && c[ya] < c[w]; }),
      fact("Alice is left of Bob", [](const Case& c) { return c[ya] < c[yb]; }),
      fact("Alice is right of Bob", [](const Case& c) { return c[ya] > c[yb]; }),
      fact("Alice is at the left wall", "Alice is off the left wall",
           [](const Case& c) { return c[ya] == 1; }),
      fact("Alice is at the right wall", "Alice is off the right wall",
           [](const Case& c) { return c[ya] == c[w]; }),
      fact("Bob is at the left wall", "Bob is off the left wall", [](const Case& c) { return c[yb] == 1; }),
      fact("Bob is at the right wall", "Bob is off the right wall",
           [](const Case& c) { return c[yb] == c[w]; }),
      fact("Bob is in the bottom row", "Bob is above the bottom row",
           [](const Case& c) { return c[xb] == c[h]; }),
      fact("Alice is in the top row", "Alice is below the top row", [](const Case& c) { return c[xa] == 1; }),
      fact("h is even", "h is odd", [](const Case& c) { return c[h] % 2 == 0; }),
      fact("w is even", "w is odd", [](const Case& c) { return c[w] % 2 == 0; }),
      fact("the board is taller than wide", [](const Case& c) { return c[h] > c[w]; }),
      fact("the board is wider than tall", [](const Case& c) { return c[h] < c[w]; }),
      chaseFact("the runner is left of the hunter", "", [](Chase c) { return c.runner < c.hunter; }),
      chaseFact("the runner is right of the hunter", "", [](Chase c) { return c.runner > c.hunter; }),
      chaseFact("the runner is at a wall", "the runner is off the walls",
                [](Chase c) { return c.toNearerWall(c.runner) == 0; }),
      chaseFact("the runner can reach a wall", "the runner can reach no wall",
                [](Chase c) { return c.toNearerWall(c.runner) <= c.runnerMoves; }),
      chaseFact("the runner can reach the left wall", "the runner cannot reach the left wall",
                [](Chase c) { return c.runner - c.runnerMoves <= 1; }),
      chaseFact("the runner can reach the right wall", "the runner cannot reach the right wall",
                [](Chase c) { return c.runner + c.runnerMoves >= c.width; }),
      chaseFact("the left wall would stop the runner", "the left wall would not stop the runner",
                [](Chase c) { return c.runner - c.runnerMoves < 1; }),
      chaseFact("the right wall would stop the runner", "the right wall would not stop the runner",
                [](Chase c) { return c.runner + c.runnerMoves > c.width; }),
      chaseFact("the hunter can reach a wall", "the hunter can reach no wall",
                [](Chase c) { return c.toNearerWall(c.hunter) <= c.hunterMoves; }),
      chaseFact("the hunter is within half the gap of a wall",
                "the hunter is over half the gap from both walls",
                [](Chase c) { return c.toNearerWall(c.hunter) <= c.runnerMoves; }),
      chaseFact("the hunter needs all its moves to reach the wall on the runner's side", "",
                [](Chase c) { return c.toRunnersWall(c.hunter) == c.hunterMoves; }),
      chaseFact("the hunter is one move short of the wall on the runner's side", "",
                [](Chase c) { return c.toRunnersWall(c.hunter) == c.hunterMoves + 1; }),
      chaseFact("the hunter wins only by driving the runner to a wall", "",
                [](Chase c) { return !c.needsNoWall() && c.toRunnersWall(c.hunter) <= c.hunterMoves; }),
      chaseFact("the hunter needs no wall to win", "", [](Chase c) { return c.needsNoWall(); }),
      fact("the chips' columns are an even distance apart", "the chips' columns are an odd distance apart",
           [](const Case& c) { return (c[ya] - c[yb]) % 2 == 0; }),
      chaseFact("the hunter reaches the runner's wall with an even number of moves left",
                "the hunter reaches the runner's wall with an odd number of moves left",
                [](Chase c) { return c.hasEvenMovesLeft(c.hunter, c.hunterMoves); }),
      chaseFact("the runner reaches its wall with an even number of moves left",
                "the runner reaches its wall with an odd number of moves left",
                [](Chase c) { return c.hasEvenMovesLeft(c.runner, c.runnerMoves); }),
      fact("the answer would change if the chips swapped rows",
           [](const Case& c) { return dependsOnOrder(c, xa, xb); }),
      fact("the answer would change if the chips swapped columns",
           [](const Case& c) { return dependsOnOrder(c, ya, yb); }),
  };
}

Term gapMeasure() { return measure("the gap", gapOf); }
Term columnsApart() {
  return measure("the distance between the chips' columns",
                 [](const Case& c) { return std::abs(c[ya] - c[yb]); });
}
Term height() { return measure("h", fieldOf<h>); }
Term width() { return measure("w", fieldOf<w>); }
Term alicesColumn() { return measure("Alice's column", fieldOf<ya>); }
Term bobsColumn() { return measure("Bob's column", fieldOf<yb>); }

Vocabulary measures() {
  return {
      gapMeasure(),
      height(),
      width(),
      measure("h × w", [](const Case& c) { return c[h] * c[w]; }),
      measure("Alice's row", fieldOf<xa>),
      alicesColumn(),
      measure("Bob's row", fieldOf<xb>),
      bobsColumn(),
      measure("the larger of the chips' columns", [](const Case& c) { return std::max(c[ya], c[yb]); }),
  };
}

Term hunterToLeft() {
  return chaseMeasure("the hunter's distance to the left wall", [](Chase c) { return c.hunter - 1; });
}
Term hunterToRight() {
  return chaseMeasure("the hunter's distance to the right wall", [](Chase c) { return c.width - c.hunter; });
}
Term runnerToLeft() {
  return chaseMeasure("the runner's distance to the left wall", [](Chase c) { return c.runner - 1; });
}
Term runnerToRight() {
  return chaseMeasure("the runner's distance to the right wall", [](Chase c) { return c.width - c.runner; });
}

// How far there is to go, and how far the chips can go.
Vocabulary distances() {
  return {
      columnsApart(),
      chaseMeasure("the hunter's distance to the wall on the runner's side",
                   [](Chase c) { return c.toRunnersWall(c.hunter); }),
      chaseMeasure("the runner's distance to the wall that it flees to",
                   [](Chase c) { return c.toRunnersWall(c.runner); }),
      hunterToLeft(),
      hunterToRight(),
      runnerToLeft(),
      runnerToRight(),
      chaseMeasure("the hunter's distance to the wall behind it",
                   [](Chase c) { return c.toOtherWall(c.hunter); }),
      chaseMeasure("the runner's distance to the wall on the hunter's side",
                   [](Chase c) { return c.toOtherWall(c.runner); }),
      chaseMeasure("the hunter's way to the left wall and on to the right one",
                   [](Chase c) { return c.hunter - 1 + c.width - 1; }),
      chaseMeasure("the hunter's way to the right wall and on to the left one",
                   [](Chase c) { return c.width - c.hunter + c.width - 1; }),
  };
}
Vocabulary reaches() {
  return {
      chaseMeasure("the hunter's number of moves", [](Chase c) { return c.hunterMoves; }),
      chaseMeasure("the runner's number of moves", [](Chase c) { return c.runnerMoves; }),
      gapMeasure(),
  };
}

// Each chip's room to the left with that to the right, and the numbers that are easily mixed up.
Vocabulary otherComparisons() {
  return {
      comparison(hunterToLeft(), hunterToRight()),
      comparison(runnerToLeft(), runnerToRight()),
      comparison(hunterToLeft(), runnerToRight()),
      comparison(hunterToRight(), runnerToLeft()),
      comparison(alicesColumn(), bobsColumn()),
      comparison(alicesColumn(), height()),
      comparison(bobsColumn(), height()),
      comparison(chaseMeasure("the hunter's column plus its number of moves",
                              [](Chase c) { return c.hunter + c.hunterMoves; }),
                 height()),
      comparison(width(), gapMeasure()),
      comparison(height(), width()),
  };
}

}  // namespace

Vocabulary vocabulary() {
  return allTerms(
      {facts(), measures(), distances(), comparisons(distances(), reaches()), otherComparisons()});
}

}  // namespace chipboard::chips
