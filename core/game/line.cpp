#include "game/line.hpp"

#include <utility>

#include "text/number.hpp"

namespace chipboard {
namespace {

constexpr std::string_view bestWord = "best";

// Null unless the game has a closed form for best play. That needs no table, so any source will do.
std::shared_ptr<const ClosedForm> closedForm(const AnyState& state) {
  return AnswerSource().answers<ClosedForm>(state);
}

bool isOver(const AnyState& state) { return state.match()->countLegalMoves() == 0; }

}  // namespace

AnyState Line::Run::playedFrom(const AnyState& state, int64_t mostMoves) const {
  return bestMoves > 0 ? closedForm(state)->afterBest(std::min(bestMoves, mostMoves))
                       : state.match()->after(move);
}

int64_t Line::length() const {
  int64_t moves = 0;
  for (const Run& run : runs_) moves += run.length();
  return moves;
}

AnyState Line::stateAfter(AnyState start, int64_t moves) const {
  for (const Run& run : runs_) {
    if (moves <= 0) break;
    start = run.playedFrom(start, moves);
    moves -= run.length();
  }
  return start;
}

Turn Line::turn(const AnyState& start, int64_t number) const {
  const AnyState before = stateAfter(start, number - 1);
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played >= number) {
      return {number, before, run.bestMoves > 0 ? closedForm(before)->bestMove() : run.move};
    }
  }
  return {number, before, {}};
}

std::optional<Turn> Line::lastBlunder(const AnswerSource& answerSource, AnyState start, int64_t moves) const {
  std::optional<Turn> blunder;
  int64_t played = 0;
  for (const Run& run : runs_) {
    played += run.length();
    if (played > moves) break;
    const AnyState before = std::exchange(start, run.playedFrom(start, run.length()));
    if (answerSource.bestPlay(before)->outcome() != answerSource.bestPlay(start)->outcome()) {
      blunder = {played, before, run.move};
    }
  }
  return blunder;
}

bool Line::endsInRepetition(const AnyState& start) const {
  const AnyState end = stateAfter(start, length());
  AnyState state = start;
  for (const Run& run : runs_) {
    if (state == end) return true;
    state = run.playedFrom(state, run.length());
  }
  return false;
}

Result<> Line::add(const AnyState& start, const MoveId& move, std::string_view moveName) {
  return addAt(stateAfter(start, length()), move, moveName);
}

Result<> Line::addAt(const AnyState& end, const MoveId& move, std::string_view moveName) {
  if (const std::shared_ptr<const Match> match = end.match(); !match->isLegal(move)) {
    const std::string allowed =
        isOver(end) ? "the game is over"
                    : formatted("{}'s {} must be {}", match->toMove(), moveName, match->describeLegalMoves());
    return refuse("Move {} ({} {}) is illegal: {}", length() + 1, moveName, writeMoveId(move), allowed);
  }
  if (const auto best = closedForm(end); best && best->bestMove() == move) {
    countBestMoves(1);
  } else if (isFull()) {
    return best ? refuse("A link holds fewer than {} moves besides best ones, so only those can follow",
                         mostRuns)
                : refuse("A link holds fewer than {} moves", mostRuns);
  } else {
    runs_.push_back({.move = move});
  }
  return {};
}

void Line::countBestMoves(int64_t moves) {
  if (moves <= 0) return;
  if (runs_.empty() || runs_.back().bestMoves == 0) runs_.emplace_back();
  runs_.back().bestMoves += moves;
}

void Line::addBestMoves(const AnswerSource& answerSource, const AnyState& start, int64_t moves) {
  std::vector<AnyState> visited{start};
  for (const Run& run : runs_) visited.push_back(run.playedFrom(visited.back(), run.length()));
  for (AnyState end = visited.back(); moves > 0 && !isOver(end); --moves) {
    if (const auto formula = closedForm(end)) return countBestMoves(std::min(moves, formula->bestLength()));
    const std::shared_ptr<const BestPlay> best = answerSource.bestPlay(end);
    if (!best || isFull()) return;
    runs_.push_back({.move = best->bestMove()});
    end = end.match()->after(runs_.back().move);
    if (std::ranges::find(visited, end) != visited.end()) return;
    visited.push_back(end);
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

void Line::spellOut(AnyState start) {
  if (std::cmp_greater_equal(length(), mostRuns)) return;
  for (const Run& run : std::exchange(runs_, {})) {
    for (int64_t i = 0; i < run.length(); ++i) {
      runs_.push_back({.move = run.bestMoves > 0 ? closedForm(start)->bestMove() : run.move});
      start = start.match()->after(runs_.back().move);
    }
  }
}

int64_t Line::lengthBeforeBestPlay(const AnyState& start) const {
  return !runs_.empty() && closedForm(start) ? length() - runs_.back().bestMoves : 0;
}

std::string Line::write() const {
  const auto writeRun = [](const Run& run) {
    return run.bestMoves > 0 ? formatted("{}{}", bestWord, run.bestMoves) : writeMoveId(run.move);
  };
  return joined(mapped(runs_, writeRun), ",");
}

Result<Line> Line::read(const AnyState& start, std::string_view text, std::string_view moveName) {
  Line line;
  AnyState end = start;
  for (const std::string_view run : splitAt(text, ',')) {
    if (auto added = line.readRun(end, trimmed(run), moveName); !added) {
      return std::unexpected(added.error());
    }
  }
  return line;
}

Result<> Line::readRun(AnyState& end, std::string_view text, std::string_view moveName) {
  const std::shared_ptr<const ClosedForm> best = closedForm(end);
  const auto unreadable = [&] {
    return refuse("Move {} is {}; it must be a {}{}", length() + 1, excerpt(text), moveName,
                  best ? ", or best and a count" : "");
  };
  if (!best || !text.starts_with(bestWord)) {
    const std::optional<MoveId> move = end.match()->readMove(text);
    if (!move) return unreadable();
    Result<> added = addAt(end, *move, moveName);
    if (added) end = end.match()->after(*move);
    return added;
  }
  const int64_t count = text == bestWord ? 1 : readNumber(text.substr(bestWord.size())).value_or(0);
  if (count < 1) return unreadable();
  if (const int64_t left = best->bestLength(); count > left) {
    return refuse("Move {} ({}) is illegal: the game is over", length() + left + 1, excerpt(text));
  }
  countBestMoves(count);
  end = best->afterBest(count);
  return {};
}

}  // namespace chipboard
