#include "game/line.hpp"

namespace chipboard {
namespace {

State afterRun(const Match& match, const State& state, Line::Run run, int64_t mostMoves) {
  return run.bestMoves > 0 ? match.afterBest(state, std::min(run.bestMoves, mostMoves))
                           : match.after(state, run.move);
}

Turn turnOf(const Match& match, int64_t number, const State& before, Move move) {
  return {number, before, move, match.value(match.after(before, move)) != match.value(before)};
}

}  // namespace

int64_t Line::length() const {
  int64_t moves = 0;
  for (const Run& run : runs_) moves += run.length();
  return moves;
}

State Line::stateAfter(const Match& match, State start, int64_t moves) const {
  for (const Run& run : runs_) {
    if (moves <= 0) break;
    start = afterRun(match, start, run, moves);
    moves -= run.length();
  }
  return start;
}

Turn Line::turn(const Match& match, State start, int64_t number) const {
  const State before = stateAfter(match, start, number - 1);
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played == number && run.bestMoves == 0) return turnOf(match, number, before, run.move);
  }
  return turnOf(match, number, before, match.bestMove(before));
}

std::optional<Turn> Line::lastMistake(const Match& match, State start, int64_t moves) const {
  std::optional<Turn> last;
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played > moves) break;
    if (run.bestMoves == 0) {
      if (const Turn candidate = turnOf(match, played, start, run.move); candidate.changesResult) {
        last = candidate;
      }
    }
    start = afterRun(match, start, run, run.length());
  }
  return last;
}

void Line::add(const Match& match, const State& end, Move move) {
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
