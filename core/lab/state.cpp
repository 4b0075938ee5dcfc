// How a position is set up.
#include "lab/editing.hpp"
#include "lab/famous.hpp"
#include "lab/sentence.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard::lab {

State State::withPosition(const Position& other) const {
  State moved = *this;
  moved.setup.start = other;
  return moved;
}

std::optional<Fault> State::fault() const {
  std::optional<Mistake> mistake = findMistake(rules());
  if (!mistake) mistake = findMistake(rules(), position());
  if (!mistake) return std::nullopt;
  return Fault{.message = say("{} (the key {})", mistake->cause, mistake->key)};
}

std::span<const Piece> State::pieces() const {
  static constexpr std::array<Piece, 1> shared{{{"Piece"}}};
  static constexpr std::array<Piece, 2> chips{{{"Alice", Player::alice}, {"Bob", Player::bob}}};
  return rules().hasTwoChips ? std::span<const Piece>(chips) : shared;
}

State State::withChipOn(size_t piece, Cell cell) const {
  Position moved = position();
  (piece == 0 ? moved.a : moved.b) = cell;
  return withPosition(moved);
}

AnyState State::withLinkKeys(LinkKeys& keys) const {
  State linked = *this;
  setupKeys(keys, linked.setup);
  keys.word("numbers", linked.look.numbers, "none moves grundy");
  keys.word("brush", linked.look.brush,
            linked.rules().hasTwoChips ? "none block goal goala goalb" : "none block goal");
  keys.word("pad", linked.look.pad, "both alice bob");
  keys.word("tap", linked.look.isLabelling, "piece label");
  labelKeys(keys, linked.labels, linked.rules().board);
  spareKeys(keys, linked.spare, linked.rules());
  return linked;
}

// A famous game's cases go beyond the board on show, which grows to hold them.
State State::withStart(const Case& numbers) const {
  State moved = withPosition(positionOf(setup, numbers));
  if (!isStart(rules(), moved.position())) moved.setup.rules.board = boardToShow(setup, moved.position());
  return moved;
}

// Whatever rules are on show are the judge's, unless it has another board. A program's map only needs the
// board to itself.
AnyState State::withJudgesRules() const {
  const State plain(Data{setup, labels, spare, {.numbers = look.numbers, .pad = look.pad}});
  const Board board = boardToShow(setup, position());
  return board == rules().board ? plain : withBoard(plain, board);
}

// It has the first start of the board, so that it stays the same while a chip is dragged. Likewise a famous
// game has its usual board, whatever the size on show.
std::string State::problemLink() const {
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
      posed.start = {cellAt(a), rules().hasTwoChips ? cellAt(b) : Cell(), toMove()};
      if (isStart(posed.rules, posed.start)) return writeSetup(posed);
    }
  }
  return writeSetup(setup);
}

PositionLine State::positionLine() const {
  const Case numbers = toCase();
  const std::span used(numbers.data(), rules().hasTwoChips ? 4U : 2U);
  return {std::string(fieldNamesOf(rules())), joined(mapped(used, decimal), " ")};
}

std::optional<Result<AnyState>> State::afterTyping(std::string_view text) const {
  std::string plain = normalized(text);
  std::ranges::replace_if(plain, [](char each) { return std::string_view(",()\t").contains(each); }, ' ');
  std::vector<std::string_view> words = splitAt(plain, ' ');
  std::erase(words, "");
  const std::string fields = positionLine().fields;
  const std::vector<std::string_view> names = splitAt(fields, ' ');
  if (words.size() != names.size()) {
    return refuse("The position is {}; it must be the {} numbers {}, or a link", excerpt(text), names.size(),
                  fields);
  }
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

std::string State::describeRules() const { return lab::describeRules(rules(), toMove(), setup.origin); }

Prompt State::prompt() const {
  if (rules().hasTwoChips) return {"Who wins from here?", "Drag a chip, or change its moves."};
  return {"From where does the player to move win?", "Drag the piece, or change its moves.",
          "The arrow keys move the piece, and B picks a brush."};
}

std::string State::cellName(Cell cell) const {
  return say("{}", Cell{cell.row + setup.origin - 1, cell.column + setup.origin - 1});
}

}  // namespace chipboard::lab
