#pragma once

#include <vector>

#include "game/match.hpp"

namespace chipboard {

// One move of a line.
struct Turn {
  int64_t number = 0;  // from 1
  AnyState before;
  Move move = 0;
};

// A line of play. Best moves are stored as counts, so every operation takes time in proportion to the
// number of other moves, even when the line is 10^9 moves long.
class Line {
 public:
  struct Run {
    int64_t bestMoves = 0;  // 0 for a single other move
    Move move = 0;

    int64_t length() const { return std::max<int64_t>(bestMoves, 1); }
    bool operator==(const Run&) const = default;
  };

  // Bounds the length of a link.
  static constexpr size_t mostRuns = 1000;

  const std::vector<Run>& runs() const { return runs_; }
  int64_t length() const;
  AnyState stateAfter(const Match& match, AnyState start, int64_t moves) const;
  Turn turn(const Match& match, const AnyState& start, int64_t number) const;
  // Those of the first so many moves that are not best moves. Only they can change the result.
  std::vector<Turn> departures(const Match& match, AnyState start, int64_t moves) const;

  // `end` is the state after the whole line, and the move is legal there.
  void add(const Match& match, const AnyState& end, Move move);
  void addBest(int64_t moves);
  void truncate(int64_t moves);
  // Lists the best moves like any others, if a link can hold so many.
  void spellOut(const Match& match, AnyState start);

  bool operator==(const Line&) const = default;

 private:
  std::vector<Run> runs_;
};

}  // namespace chipboard
