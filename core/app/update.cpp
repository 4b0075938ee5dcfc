#include "app/update.hpp"

namespace chipboard {
namespace {

void restartLine(Document& document) {
  document.line = {};
  document.step = 0;
}

struct Updater {
  Document& document;
  const Game& game = *document.game;

  Result<> setStart(const Case& start) const {
    if (!game.format.isValid(start)) {
      return refuse("That does not fit: {}", findFault(game.format, start).message);
    }
    if (start != document.start) restartLine(document);
    document.start = start;
    return {};
  }

  Case settled(const Case& numbers, size_t field) const {
    return game.panel.settle != nullptr ? game.panel.settle(numbers, field) : numbers;
  }

  Result<> operator()(const action::Load& load) const {
    document.view.reset();
    restartLine(document);
    return setStart(load.start);
  }

  Result<> operator()(const action::OpenInSetup& open) const {
    document.mode = Mode::setup;
    return (*this)(action::Load{open.start});
  }

  Result<> operator()(const action::SetField& set) const {
    Case numbers = document.start;
    numbers[set.field] = set.value;
    return setStart(settled(numbers, set.field));
  }

  Result<> operator()(const action::Place& place) const {
    const Piece& piece = game.panel.pieces[place.piece];
    document.selected = place.piece;
    return setStart(settled(piece.movedTo(document.start, place.cell), piece.columnField));
  }

  Result<> operator()(const action::ShiftAll& shift) const {
    Case numbers = document.start;
    for (const Piece& piece : game.panel.pieces) {
      const Cell cell = piece.cellIn(document.start);
      numbers = piece.movedTo(numbers, {cell.row + shift.by.row, cell.column + shift.by.column});
    }
    return setStart(numbers);
  }

  Result<> operator()(const action::Select& select) const {
    document.selected = select.piece;
    return {};
  }

  Result<> operator()(const action::Set& set) const {
    document.settings[set.setting] = set.value;
    return {};
  }

  Result<> operator()(const action::SetMode& set) const {
    if (!game.has(set.mode)) return refuse("{} does not have that mode", game.title);
    if (set.mode != document.mode) restartLine(document);
    document.mode = set.mode;
    return {};
  }

  Result<> operator()(const action::SetSide& set) const {
    document.side = set.side;
    if (set.side == Side::watch || !document.isUsersTurn()) document.line.truncate(document.step);
    return {};
  }

  Result<> operator()(const action::HideAnswers& hide) const {
    document.answersHidden = hide.hidden;
    return {};
  }

  Result<> operator()(const action::Play& play) const {
    if (document.mode != Mode::play) return refuse("Moves are made in Play");
    const State state = document.state();
    if (auto legal = checkMove(*game.match, state, play.move, document.step + 1); !legal) return legal;
    document.line.truncate(document.step++);
    document.line.add(*game.match, state, play.move);
    // One run is kept free for the best moves that may follow.
    if (document.line.runs().size() >= Line::mostRuns && document.line.runs().back().bestMoves == 0) {
      return refuse("This line is as long as a link can hold; only best moves can follow");
    }
    return {};
  }

  Result<> operator()(const action::GoTo& go) const {
    if (document.mode != Mode::play) return refuse("Moves are made in Play");
    const int64_t length = document.line.length();
    document.step = Interval{0, length + game.match->bestLength(document.stateAt(length))}.nearest(go.step);
    document.line.addBest(document.step - length);
    return {};
  }
};

}  // namespace

Result<> checkMove(const Match& match, const State& state, Move move, int64_t number) {
  const Interval legal = match.legalMoves(state);
  if (legal.contains(move)) return {};
  const std::string allowed = legal.empty() ? "the game is over"
                                            : say("{}'s {} must be from {} to {}", state.toMove,
                                                  match.moveName, legal.first, legal.last);
  return refuse("Move {} ({} {}) is illegal: {}", number, match.moveName, move, allowed);
}

void addComputerMoves(Document& document) {
  if (document.mode != Mode::play) return;
  const int64_t length = document.line.length();
  const State end = document.stateAt(length);
  const int64_t movesLeft = document.game->match->bestLength(end);
  if (document.side == Side::watch) {
    document.line.addBest(movesLeft);
  } else if (movesLeft > 0 && !document.userPlays(end.toMove)) {
    document.line.addBest(1);
    if (document.step == length) ++document.step;
  }
}

Result<Document> update(Document document, const Action& action) {
  const Grid before = document.grid();
  if (auto done = std::visit(Updater{document}, action); !done) return std::unexpected(done.error());
  addComputerMoves(document);
  if (document.grid() != before) document.view.reset();
  return document;
}

}  // namespace chipboard
