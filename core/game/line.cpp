#include "game/line.hpp"

#include <utility>

namespace chipboard {
namespace {

AnyState afterRun(const Match& match, const AnyState& state, Line::Run run, int64_t mostMoves) {
  return run.bestMoves > 0 ? match.afterBest(state, std::min(run.bestMoves, mostMoves))
                           : match.after(state, run.move);
}

}  // namespace

int64_t Line::length() const {
  int64_t moves = 0;
  for (const Run& run : runs_) moves += run.length();
  return moves;
}

AnyState Line::stateAfter(const Match& match, AnyState start, int64_t moves) const {
  for (const Run& run : runs_) {
    if (moves <= 0) break;
    start = afterRun(match, start, run, moves);
    moves -= run.length();
  }
  return start;
}

Turn Line::turn(const Match& match, const AnyState& start, int64_t number) const {
  const AnyState before = stateAfter(match, start, number - 1);
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played == number && run.bestMoves == 0) return {number, before, run.move};
  }
  return {number, before, match.bestMove(before)};
}

std::vector<Turn> Line::departures(const Match& match, AnyState start, int64_t moves) const {
  std::vector<Turn> turns;
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played > moves) break;
    if (run.bestMoves == 0) turns.push_back({played, start, run.move});
    start = afterRun(match, start, run, run.length());
  }
  return turns;
}

void Line::add(const Match& match, const AnyState& end, Move move) {
  if (move == match.bestMove(end)) {
    addBest(1);
  } else {
    runs_.push_back({.move = move});
  }
}

void Line::addBest(int64_t moves) {
  if (moves <= 0) return;
  if (runs_.empty() || runs_.back().bestMoves == 0) runs_.emplace_back();
  runs_.back().bestMoves += moves;
}

void Line::spellOut(const Match& match, AnyState start) {
  if (std::cmp_greater_equal(length(), mostRuns)) return;
  for (const Run& run : std::exchange(runs_, {})) {
    for (int64_t i = 0; i < run.length(); ++i) {
      runs_.push_back({.move = run.bestMoves > 0 ? match.bestMove(start) : run.move});
      start = match.after(start, runs_.back().move);
    }
  }
}

void Line::truncate(int64_t moves) {
  for (int64_t excess = length() - moves; excess > 0;) {
    if (runs_.back().bestMoves > excess) {
      runs_.back().bestMoves -= excess;
      return;
    }
    excess -= runs_.back().length();
    runs_.pop_back();
  }
}

}  // namespace chipboard
