#pragma once

#include "chips/solution.hpp"
#include "game/game.hpp"

namespace chipboard::chips {

extern const Format format;
extern const Trials trials;
extern const Panel panel;
extern const Picture picture;
extern const Explanation explanation;
extern const Match match;
extern const Pairs pairs;

inline constexpr Game game{"chips", "Chips", format, trials, panel, picture, explanation, &match, &pairs};

// Indices into a Case, and into a document's settings.
namespace field {
inline constexpr size_t h = 0, w = 1, xa = 2, ya = 3, xb = 4, yb = 5;
}
namespace setting {
inline constexpr size_t gaps = 0, conesOff = 1, oneGap = 2, gap = 3;
}

enum class Gaps : std::uint8_t { all, odd, even };

constexpr Position positionOf(const Case& numbers, Player toMove = Player::alice) {
  using namespace field;
  return {{numbers[h], numbers[w]}, {numbers[xa], numbers[ya]}, {numbers[xb], numbers[yb]}, toMove};
}

constexpr Position positionOf(const State& state) { return positionOf(state.numbers, state.toMove); }

constexpr Case caseOf(const Position& position) {
  const auto& [board, alice, bob, toMove] = position;
  return {board.rows, board.columns, alice.row, alice.column, bob.row, bob.column};
}

// The column of the meeting row that the runner gets to and the hunter cannot. The hunt must fail.
constexpr int64_t escapeColumn(const Hunt& chase) {
  return chase.runnerReach.first < chase.hunterReach.first ? chase.runnerReach.first : chase.runnerReach.last;
}

// The chip whose start the regions vary.
inline Player variedChip(const Document& document) {
  return document.selected == 0 ? Player::alice : Player::bob;
}

// In a larger atlas the cells would be specks.
constexpr bool hasAtlas(Board board) { return board.rows <= 12 && board.columns <= 12; }

inline bool showsAtlas(const Document& document) {
  return hasAtlas(positionOf(document.start).board) && document.settings[setting::oneGap] == 0;
}

// The gap of the w x w picture: the chosen one, or else the position's own. It is 0 on a single row.
inline int64_t pairsGap(const Document& document) {
  const Position start = positionOf(document.start);
  const int64_t chosen = document.settings[setting::gap];
  return Interval{1, start.board.rows - 1}.nearest(chosen > 0 ? chosen : gap(start));
}

}  // namespace chipboard::chips
