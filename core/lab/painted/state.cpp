#include "lab/painted/state.hpp"

#include "lab/famous.hpp"
#include "lab/painted/editing.hpp"
#include "lab/sentence.hpp"
#include "lab/written/state.hpp"

namespace chipboard::lab {

PaintedData::operator AnyState() const {
  return rules().hasTwoChips ? twoChipsState(*this) : onePieceState(*this);
}

bool PaintedState::equals(const GameState& other) const {
  const auto* same = dynamic_cast<const PaintedState*>(&other);
  return same != nullptr && same->data_ == data_;
}

std::optional<Fault> PaintedState::fault() const {
  return findMistake(data_.setup).transform([](const Mistake& mistake) {
    return Fault{.message = formatted("{} (the key {})", mistake.cause, mistake.key)};
  });
}

Settings PaintedState::settings() const {
  return {toMove(), rules().stuck, rules().draws, data_.setup.format, data_.look.numbers, data_.conjecture};
}

AnyState PaintedState::withSettings(const Settings& settings) const {
  PaintedData set = data_;
  set.setup.start.toMove = settings.first;
  set.setup.rules.stuck = settings.stuck;
  set.setup.rules.draws = settings.draws;
  set.setup.format = settings.format;
  set.look.numbers = settings.numbers;
  set.conjecture = settings.conjecture;
  return set;
}

AnyState PaintedState::withParts(Parts parts) const {
  PaintedData moved = data_;
  moved.setup.setParts(parts);
  return moved;
}

// A link is read into the Lab's opening, which is painted.
AnyState PaintedState::withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const {
  if (keys.has("rules")) return WrittenState::fromLink(keys);
  PaintedData linked = data_;
  setupKeys(keys, linked.setup);
  keys.word("numbers", linked.look.numbers, "none moves grundy letters");
  keys.word("brush", linked.look.brush, brushWords(linked.rules(), "none block goal goala goalb", ' '));
  keys.word("pad", linked.look.pad, "both alice bob");
  keys.word("tap", linked.look.pen, "piece label number");
  labelKeys(keys, linked.labels, linked.rules().board);
  spareKeys(keys, linked.spare, linked.rules());
  linked.conjecture = keys.text("conjecture", linked.conjecture);
  return linked;
}

// A famous game's cases go beyond the board on show, which grows to hold them.
AnyState PaintedState::withRoomFor(Parts parts) const {
  PaintedData moved = data_;
  moved.setup.setParts(parts);
  if (findMistake(moved.setup)) moved.setup.rules.board = boardToShow(data_.setup, parts);
  return moved;
}

std::vector<Interval> PaintedState::typableRanges() const {
  std::vector<Interval> ranges = testedRanges(request(), data_.setup.format);
  for (size_t i = 0; const Interval shown : numbering().ranges) {
    ranges[i].last = std::max(ranges[i].last, shown.last);
    ++i;
  }
  return ranges;
}

// Whatever rules are on show are the judge's, unless it has another board. A program's map only needs the
// board to itself.
AnyState PaintedState::withJudgesRules() const {
  PaintedData plain = withCase(toCase()).as<PaintedState>()->data_;
  plain.look = {.numbers = data_.look.numbers, .pad = data_.look.pad};
  const Board board = boardToShow(data_.setup, parts());
  return board == rules().board ? plain : withBoard(plain, board);
}

// It has the first start of the board, so that it stays the same while a chip is dragged. Likewise a famous
// game has its usual board, whatever the size on show.
std::string PaintedState::problemLink() const {
  const Setup& setup = data_.setup;
  Setup posed = setup;
  posed.morePieces.clear();
  if (const FamousGame* famous = findJudgedGame(request(), setup.format)) {
    Setup usual = setup;
    usual.rules.board = famous->state()->grid(ModeId::map).board;
    posed.rules.board = testedBoard(usual) == testedBoard(setup) ? usual.rules.board : testedBoard(setup);
  }
  const Board board = posed.rules.board;
  const int64_t cells = board.rows * board.columns;
  const auto cellAt = [&](int64_t index) {
    return Cell{index / board.columns + 1, index % board.columns + 1};
  };
  for (int64_t a = 0; a < cells; ++a) {
    if (!canStartOn(rules().tiles.at(cellAt(a)), Player::alice)) continue;
    for (int64_t b = 0; b < cells; ++b) {
      posed.start = {cellAt(a), rules().hasTwoChips ? cellAt(b) : Cell(), toMove()};
      if (isStart(posed.rules, posed.start)) return writeSetup(posed);
    }
  }
  return writeSetup(setup);
}

std::string PaintedState::describeRules() const {
  const std::string single = lab::describeRules(rules(), toMove(), data_.setup.origin);
  return isSum() ? single + " A move is made with any one of the pieces." : single;
}

std::string PaintedState::cellName(Cell cell) const { return nameCell(rules(), cell, data_.setup.origin); }

std::string_view PaintedState::describeObstacle(size_t piece, Cell cell) const {
  const Tile tile = rules().tiles.at(cell);
  if (tile == Tile::block) return "a block";
  return isGoalFor(tile, piece == 0 ? Player::alice : Player::bob) ? "a goal" : "";
}

}  // namespace chipboard::lab
