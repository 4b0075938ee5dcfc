// Play: its line of moves, in updates and in links.
#include "app/document.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

constexpr std::string_view bestWord = "best";

Edit inPlay(std::function<Result<>(Play&, Document&)> change) {
  return {[change = std::move(change)](Document& document) -> Result<> {
    if (auto* play = std::get_if<Play>(&document.modeState)) return change(*play, document);
    return refuse("Moves are made in Play");
  }};
}

}  // namespace

AnyState Play::stateAt(const Content& content, int64_t step) const {
  return line_.stateAfter(content.match(), content.start, step);
}

Turn Play::turn(const Content& content, int64_t number) const {
  return line_.turn(content.match(), content.start, number);
}

int64_t Play::lastStep(const Content& content) const {
  return line_.length() + content.match().bestLength(stateAt(content, line_.length()));
}

bool Play::isOver(const Content& content) const {
  return content.match().legalMoves(content.state()).empty();
}

bool Play::isComputersTurn(const Content& content, int64_t step) const {
  const Match& match = content.match();
  const AnyState state = stateAt(content, step);
  const Side opposite = match.toMove(state) == Player::alice ? Side::bob : Side::alice;
  return content.side == opposite && !match.legalMoves(state).empty();
}

bool Play::isUsersTurn(const Content& content) const {
  return !isOver(content) && !isComputersTurn(content, step_);
}

// The opponent's reply, or all the rest when watching.
void Play::addComputerMoves(const Content& content) {
  const int64_t length = line_.length();
  if (content.side == Side::watch) {
    line_.addBest(lastStep(content) - length);
  } else if (isComputersTurn(content, length)) {
    line_.addBest(1);
    if (step_ == length) ++step_;
  }
}

void Play::settle(const Content& content, const Content& before) {
  if (content.start != before.start) *this = {};
  addComputerMoves(content);
}

// The length of best play tells a capture from a draw, and a count of best moves grades the user's own.
void Play::conceal(const Content& content) {
  if (content.side != Side::watch) {
    line_.spellOut(content.match(), content.start);
  } else if (!line_.runs().empty()) {
    line_.truncate(std::max(step_, line_.length() - line_.runs().back().bestMoves));
  }
}

Result<> Play::add(const Content& content, const AnyState& end, Move move) {
  const Match& match = content.match();
  if (const Interval legal = match.legalMoves(end); !legal.contains(move)) {
    const std::string allowed = legal.empty() ? "the game is over"
                                              : say("{}'s {} must be from {} to {}", match.toMove(end),
                                                    match.moveName, legal.first, legal.last);
    return refuse("Move {} ({} {}) is illegal: {}", line_.length() + 1, match.moveName, move, allowed);
  }
  line_.add(match, end, move);
  // One run is kept free for the best moves that may follow.
  if (line_.runs().size() < Line::mostRuns || line_.runs().back().bestMoves > 0) return {};
  return refuse("A link holds fewer than {} moves besides best ones, so only those can follow",
                Line::mostRuns);
}

Edit Play::move(Move move) {
  return inPlay([move](Play& play, Document& document) {
    const AnyState state = document.state();
    play.line_.truncate(play.step_++);
    return play.add(document, state, move);
  });
}

Edit Play::goTo(int64_t step) {
  return inPlay([step](Play& play, Document& document) -> Result<> {
    play.step_ = Interval{0, play.lastStep(document)}.nearest(step);
    play.line_.addBest(play.step_ - play.line_.length());
    return {};
  });
}

Edit Play::takeSide(Side side) {
  return inPlay([side](Play& play, Document& document) -> Result<> {
    const bool wasWatching = std::exchange(document.side, side) == Side::watch;
    if (wasWatching || side == Side::watch || !play.isUsersTurn(document)) play.line_.truncate(play.step_);
    return {};
  });
}

Result<> Play::addRun(const Content& content, std::string_view text, AnyState& end) {
  const Match& match = content.match();
  const bool isBest = text.starts_with(bestWord);
  const auto number = text == bestWord ? 1 : readNumber(text.substr(isBest ? bestWord.size() : 0));
  if (!number || (isBest && *number < 1)) {
    return refuse("Move {} is {}; it must be a {}, or best and a count", line_.length() + 1, excerpt(text),
                  match.moveName);
  }
  if (!isBest) {
    Result<> added = add(content, end, *number);
    if (added) end = match.after(end, *number);
    return added;
  }
  if (const int64_t left = match.bestLength(end); *number > left) {
    return refuse("Move {} ({}) is illegal: the game is over", line_.length() + left + 1, excerpt(text));
  }
  line_.addBest(*number);
  end = match.afterBest(end, *number);
  return {};
}

void Play::linkKeys(const Content& content, Keys& keys) {
  const auto write = [](Line::Run run) {
    return run.bestMoves > 0 ? say("{}{}", bestWord, run.bestMoves) : decimal(run.move);
  };
  const std::string moves = keys.text("moves", joined(mapped(line_.runs(), write), ","));
  if (!keys.isReading()) return keys.number("step", step_, {}, line_.length());

  AnyState end = content.start;
  for (const std::string_view run : splitAt(moves, ',')) {
    if (auto added = addRun(content, trimmed(run), end); !added) {
      return keys.fail("moves", added.error().message);
    }
  }
  step_ = line_.length();
  if (content.side == Side::watch) addComputerMoves(content);
  keys.number("step", step_, {0, line_.length()});
  addComputerMoves(content);
}

}  // namespace chipboard
