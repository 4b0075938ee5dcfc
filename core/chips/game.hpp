#pragma once

#include "chips/solution.hpp"
#include "game/game.hpp"

namespace chipboard::chips {

extern const Words words;
extern const Panel panel;
extern const Picture picture;
extern const Picture playPicture;
extern const Match match;
extern const Atlas atlas;
extern const std::array<Layer, 2> layers;
extern const Answers answers;
extern const Format format;
extern const Trials trials;

inline constexpr Game game{
    {"chips", "Chips", words, panel, picture, &match, &atlas}, answers, format, trials};

enum class Gaps : std::uint8_t { all, odd, even };

struct State {
  Position position;
  Gaps keptGaps = Gaps::all;   // the rows that the map colours
  bool prefersOneGap = false;  // to the atlas, in Pairs
  int64_t chosenGap = 0;       // there; 0 follows the position

  bool operator==(const State&) const = default;
};

inline const Position& positionOf(const AnyState& state) { return state.as<State>().position; }

inline AnyState withPosition(const AnyState& state, const Position& position) {
  return state.with<State>([&](State& copy) { copy.position = position; });
}

// Indices into a judge's case.
namespace field {
inline constexpr size_t h = 0, w = 1, xa = 2, ya = 3, xb = 4, yb = 5;
}

constexpr Position positionOf(const Case& numbers) {
  using namespace field;
  return {{numbers[h], numbers[w]}, {numbers[xa], numbers[ya]}, {numbers[xb], numbers[yb]}};
}

constexpr int64_t gapOf(const Case& numbers) { return gap(positionOf(numbers)); }

constexpr Case caseOf(const Position& position) {
  const auto& [board, alice, bob, toMove] = position;
  return {board.rows, board.columns, alice.row, alice.column, bob.row, bob.column};
}

// The column of the meeting row that the runner gets to and the hunter cannot. The hunt must fail.
constexpr int64_t escapeColumn(const Hunt& chase) {
  return chase.runnerReach.first < chase.hunterReach.first ? chase.runnerReach.first : chase.runnerReach.last;
}

// The pieces are in the order of the players.
inline constexpr std::array players{Player::alice, Player::bob};
constexpr Player playerOf(size_t piece) { return static_cast<Player>(piece); }

// What the files of this folder give each other.
std::vector<Knob> setupKnobs(const AnyState& state);
std::vector<Knob> firstMoverKnob(const AnyState& state);
std::vector<Knob> boardKnobs(const AnyState& state);
Outcome value(const AnyState& state);
std::string explainMistake(const AnyState& state, Move move);
std::string whatIfs(const AnyState& start);
Steps summarizePairs(const AnyState& state);
extern const Painter startsMap, movesMap, pairsMap, proof;
extern const Vocabulary vocabulary;
// The cases where the outcome changes. The cheap ones come first, and within each size they are mixed, so
// that a fault of any one kind shows early.
std::vector<Case> boundaries();
// Some of each size that fits a short file.
std::vector<Case> someBoundaries();

}  // namespace chipboard::chips
