#include "app/play.hpp"

#include <limits>
#include <utility>

namespace chipboard::play {
namespace {

constexpr int64_t allMoves = std::numeric_limits<int64_t>::max();

Edit inPlay(std::function<Result<>(Document&, const AnswerSource&)> change) {
  return {[change = std::move(change)](Document& document, const AnswerSource& answerSource) -> Result<> {
    if (document.modeId != ModeId::play) return refuse("Moves are made in Play");
    return change(document, answerSource);
  }};
}

}  // namespace

Edit makeMove(const MoveId& move) {
  return inPlay([move = move](Document& document, const AnswerSource& /*answerSource*/) {
    document.line.truncate(document.movesShown++);
    return document.line.add(document.start, move, document.game->moveName);
  });
}

Edit goTo(int64_t moves) {
  return inPlay([moves](Document& document, const AnswerSource& answerSource) -> Result<> {
    document.line.addBestMoves(answerSource, document.start, moves - document.line.length());
    document.movesShown = Interval{0, document.line.length()}.nearest(moves);
    return {};
  });
}

Edit takeSide(Side side) {
  return inPlay([side](Document& document, const AnswerSource& /*answerSource*/) -> Result<> {
    const bool wasWatching = std::exchange(document.side, side) == Side::watch;
    if (wasWatching || side == Side::watch || !document.isUsersTurn()) {
      document.line.truncate(document.movesShown);
    }
    return {};
  });
}

void addComputerMoves(Content& content, const AnswerSource& answerSource) {
  if (content.modeId != ModeId::play) return;
  Line& line = content.line;
  if (content.side == Side::watch) {
    if (!line.endsInRepetition(content.start)) line.addBestMoves(answerSource, content.start, allMoves);
  } else if (content.isComputersTurnAfter(line.length())) {
    const bool showsAll = content.movesShown == line.length();
    line.addBestMoves(answerSource, content.start, 1);
    if (showsAll) content.movesShown = line.length();
  }
}

int64_t lengthWithBestPlay(const Content& content, const AnswerSource& answerSource) {
  Line line = content.line;
  line.addBestMoves(answerSource, content.start, allMoves);
  return line.length();
}

void concealLine(Content& content) {
  if (content.side == Side::watch) {
    // The length of best play would tell a capture from a draw.
    content.line.truncate(std::max(content.movesShown, content.line.lengthBeforeBestPlay(content.start)));
  } else {
    content.line.spellOut(content.start);
  }
}

void linkKeys(LinkKeys& keys, Content& content) {
  const std::string moves = keys.text("moves", content.line.write());
  if (!keys.isReading()) return keys.number("step", content.movesShown, {}, content.line.length());

  // A link must open before any table has been computed.
  const AnswerSource answerSource;
  const Result<Line> line = Line::read(content.start, moves, content.game->moveName);
  if (!line) return keys.fail("moves", line.error().message);
  content.line = *line;
  content.movesShown = line->length();
  // A link to watch may show more moves than it lists.
  if (content.side == Side::watch) addComputerMoves(content, answerSource);
  keys.number("step", content.movesShown, {0, content.line.length()});
  addComputerMoves(content, answerSource);
}

}  // namespace chipboard::play
