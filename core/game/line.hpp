#pragma once

#include <vector>

#include "game/match.hpp"

namespace chipboard {

// One move of a line, with what it did.
struct Turn {
  int64_t number = 0;  // from 1
  State before;
  Move move = 0;
  bool changesResult = false;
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
  State stateAfter(const Match& match, State start, int64_t moves) const;
  Turn turn(const Match& match, State start, int64_t number) const;
  // The last of the first so many moves that changed the result.
  std::optional<Turn> lastMistake(const Match& match, State start, int64_t moves) const;

  // `end` is the state after the whole line, and the move is legal there.
  void add(const Match& match, const State& end, Move move);
  void addBest(int64_t moves);
  void truncate(int64_t moves);

  bool operator==(const Line&) const = default;

 private:
  std::vector<Run> runs_;
};

}  // namespace chipboard
