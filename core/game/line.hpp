#pragma once

#include <vector>

#include "game/answers.hpp"

namespace chipboard {

// A line of play: the moves that were made from a start. Where a game has a closed form for best play, a run
// of best moves is stored as a count, so that even 10^9 of them take constant time and room. Anything that
// needs to know more than the moves themselves takes an AnswerSource.
class Line {
 public:
  // Bounds the length of a link.
  static constexpr size_t mostRuns = 1000;

  int64_t length() const;
  // Neither looks past the end of the line.
  AnyState stateAfter(AnyState start, int64_t moves) const;
  Turn turn(const AnyState& start, int64_t number) const;
  // The last of the first so many moves that changed the outcome.
  std::optional<Turn> lastBlunder(const AnswerSource& answerSource, AnyState start, int64_t moves) const;
  // Whether the last move led to a state that the line had been in before.
  bool endsInRepetition(const AnyState& start) const;

  // Refuses an illegal move, and one that a link has no room for.
  Result<> add(const AnyState& start, const MoveId& move, std::string_view moveName);
  // Stops early at the end of the game, and after a move that repeats a state, since best play would go
  // round in circles from there. Adds nothing while the answers have yet to arrive.
  void addBestMoves(const AnswerSource& answerSource, const AnyState& start, int64_t moves);
  void truncate(int64_t moves);

  // For a link whose answers are hidden, since "best3" would tell which moves were best. This lists them like
  // any others, if a link can hold so many.
  void spellOut(AnyState start);
  // The length without the run of best moves at the end. It is 0 for a game that does not count its best
  // moves, since any move may then be one.
  int64_t lengthBeforeBestPlay(const AnyState& start) const;

  // As in a link: "3,best40,7".
  std::string write() const;
  static Result<Line> read(const AnyState& start, std::string_view text, std::string_view moveName);

  bool operator==(const Line&) const = default;

 private:
  // Some best moves, or else a single move that is listed.
  struct Run {
    int64_t bestMoves = 0;
    MoveId move = {};

    int64_t length() const { return std::max<int64_t>(bestMoves, 1); }
    AnyState playedFrom(const AnyState& state, int64_t mostMoves) const;
    bool operator==(const Run&) const = default;
  };

  // `end` is the state after the whole line.
  Result<> addAt(const AnyState& end, const MoveId& move, std::string_view moveName);
  Result<> readRun(AnyState& end, std::string_view text, std::string_view moveName);
  void countBestMoves(int64_t moves);
  // One run is kept free, for a count of the best moves that may follow.
  bool isFull() const { return runs_.size() + 1 >= mostRuns; }

  std::vector<Run> runs_;
};

}  // namespace chipboard
