#include "lab/painted/state.hpp"

#include "lab/famous.hpp"
#include "lab/painted/editing.hpp"
#include "lab/sentence.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard::lab {

PaintedData::operator AnyState() const {
  return rules().hasTwoChips ? twoChipsState(*this) : onePieceState(*this);
}

bool PaintedState::equals(const GameState& other) const {
  const auto* same = dynamic_cast<const PaintedState*>(&other);
  return same != nullptr && same->data_ == data_;
}

AnyState PaintedState::withPosition(const Position& other) const {
  PaintedData moved = data_;
  moved.setup.start = other;
  return moved;
}

std::optional<Fault> PaintedState::fault() const {
  std::optional<Mistake> mistake = findMistake(rules());
  if (!mistake) mistake = findMistake(rules(), position());
  if (!mistake) return std::nullopt;
  return Fault{.message = formatted("{} (the key {})", mistake->cause, mistake->key)};
}

AnyState PaintedState::withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const {
  PaintedData linked = data_;
  setupKeys(keys, linked.setup);
  keys.word("numbers", linked.look.numbers, "none moves grundy letters");
  keys.word("brush", linked.look.brush, brushWords(linked.rules(), "none block goal goala goalb", ' '));
  keys.word("pad", linked.look.pad, "both alice bob");
  keys.word("tap", linked.look.pen, "piece label number");
  labelKeys(keys, linked.labels, linked.rules().board);
  spareKeys(keys, linked.spare, linked.rules());
  return linked;
}

// A famous game's cases go beyond the board on show, which grows to hold them.
AnyState PaintedState::withCase(const Case& numbers) const {
  PaintedData moved = data_;
  Setup& setup = moved.setup;
  setup.start = positionOf(setup, numbers);
  if (!isStart(rules(), setup.start)) setup.rules.board = boardToShow(data_.setup, setup.start);
  return moved;
}

// Whatever rules are on show are the judge's, unless it has another board. A program's map only needs the
// board to itself.
AnyState PaintedState::withJudgesRules() const {
  PaintedData plain = data_;
  plain.look = {.numbers = data_.look.numbers, .pad = data_.look.pad};
  const Board board = boardToShow(data_.setup, position());
  return board == rules().board ? plain : withBoard(plain, board);
}

// It has the first start of the board, so that it stays the same while a chip is dragged. Likewise a famous
// game has its usual board, whatever the size on show.
std::string PaintedState::problemLink() const {
  const Setup& setup = data_.setup;
  Setup posed = setup;
  if (const FamousGame* famous = findJudgedGame(setup)) {
    const Setup usual = famous->setup();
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
      posed.start = positionAt(ModeId::map, pieces().size() - 1, cellAt(b));
      posed.start.a = cellAt(a);
      if (isStart(posed.rules, posed.start)) return writeSetup(posed);
    }
  }
  return writeSetup(setup);
}

PositionLine PaintedState::positionLine() const {
  const Case numbers = toCase();
  const std::span used(numbers.data(), 2 * pieces().size());
  return {std::string(fieldNamesOf(rules())), joined(mapped(used, decimal), " ")};
}

std::optional<Result<AnyState>> PaintedState::afterTyping(std::string_view text) const {
  std::string plain = normalized(text);
  std::ranges::replace_if(plain, [](char each) { return std::string_view(",()\t").contains(each); }, ' ');
  std::vector<std::string_view> words = splitAt(plain, ' ');
  std::erase(words, "");
  const std::string_view fields = fieldNamesOf(rules());
  const std::vector<std::string_view> names = splitAt(fields, ' ');
  if (words.size() != names.size()) {
    return refuse("The position is {}; it must be the {} numbers {}, or a link", excerpt(text), names.size(),
                  fields);
  }
  const Setup& setup = data_.setup;
  const Board shown = rules().board;
  const Board tested = testedBoard(setup);
  Case values{};
  for (size_t i = 0; i < names.size(); ++i) {
    const int64_t size =
        i % 2 == 0 ? std::max(shown.rows, tested.rows) : std::max(shown.columns, tested.columns);
    const Interval allowed{setup.origin, setup.origin + size - 1};
    const std::optional<int64_t> value = readNumber(words[i]);
    if (!value || !allowed.contains(*value)) {
      return refuse("{} is {}; it must be a whole number from {} to {}", names[i], excerpt(words[i]),
                    allowed.first, allowed.last);
    }
    values[i] = *value;
  }
  return withCase(values);
}

std::string PaintedState::describeRules() const {
  return lab::describeRules(rules(), toMove(), data_.setup.origin);
}

std::string PaintedState::cellName(Cell cell) const { return nameCell(rules(), cell, data_.setup.origin); }

std::string_view PaintedState::describeObstacle(size_t piece, Cell cell) const {
  const Tile tile = rules().tiles.at(cell);
  if (tile == Tile::block) return "a block";
  return isGoalFor(tile, static_cast<Player>(piece)) ? "a goal" : "";
}

std::vector<MoveId> PaintedState::legalMoves() const {
  return mapped<MoveId>(lab::legalMoves(rules(), position()), moveOnto);
}

bool PaintedState::isPass(const MoveId& move) const {
  return cellReachedBy(move) == chipOf(rules(), position(), toMove());
}

std::string PaintedState::nameMove(const MoveId& move) const {
  return isPass(move) ? "Pass" : cellName(cellReachedBy(move));
}

std::string PaintedState::describeMove(const MoveId& move) const {
  if (isPass(move)) return "passes";
  return formatted("{} {}", winsAtOnce(move) ? "reaches the goal at" : "moves to",
                   cellName(cellReachedBy(move)));
}

std::string_view PaintedState::describeWin() const {
  return winnerAt(rules(), position()) ? ", on the goal" : "";
}

}  // namespace chipboard::lab
