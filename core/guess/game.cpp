// The game's facts, and how a position is set up.
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr std::array<Preset, 6> examples{{
    {"One heap is larger", {1, 9, 4}},
    {"Equal heaps", {1, 9, 5}},
    {"Only X is left", {1, 1, 1}},
    {"X at the end", {3, 7, 7}},
    {"Nearly the middle", {1, 100'000, 50'000}},
    {"One guess in a billion", {1, maxNumber, 300'000'000}},
}};

constexpr std::array<Piece, 3> pieces{{{"X"}, {"L"}, {"R"}}};
constexpr std::array layers{mapLayer, proofLayer("arcs")};

// Each of the three markers stops at its neighbour.
Interval roomFor(const Position& position, size_t marker) {
  if (marker == piece::x) return position.range;
  return marker == piece::l ? Interval{1, position.target} : Interval{position.target, maxNumber};
}

auto& numberAt(auto& position, size_t marker) {
  if (marker == piece::x) return position.target;
  return marker == piece::l ? position.range.first : position.range.last;
}

}  // namespace

std::optional<Fault> State::fault() const {
  return isValid(position) ? std::nullopt : std::optional(findFault(format, toCase()));
}

Cell State::cellOf(size_t piece) const { return {1, numberAt(position, piece)}; }

AnyState State::withPieceOn(size_t piece, Cell cell) const {
  State moved = *this;
  numberAt(moved.position, piece) = roomFor(position, piece).nearest(cell.column);
  return moved;
}

std::vector<Control> State::controls(const ControlContext& context) const {
  if (context.mode == ModeId::play) return {};
  if (context.mode == ModeId::everyStart) return pairsControls(*this);
  const auto controlOf = [this, make = ControlMaker(*this)](size_t marker, char key) {
    const auto move = [marker](const State& state, int64_t number) {
      return state.withPieceOn(marker, {1, number});
    };
    return make.number(std::string{key}, pieces()[marker].name, key, numberAt(position, marker),
                       roomFor(position, marker), move);
  };
  return {controlOf(piece::l, 'l'), controlOf(piece::x, 'x'), controlOf(piece::r, 'r')};
}

// Nim, with the numbers below X as the row and those above it as the column.
std::optional<LabVersion> State::labVersion() const {
  constexpr int64_t smallestSide = 12;
  const Cell cell{position.target - position.range.first + 1, position.range.last - position.target + 1};
  return LabVersion{{std::max(cell.row, smallestSide), std::max(cell.column, smallestSide)},
                    formatted("a={},{}&alice=-1,0*;0,-1*&stuck=loses&origin=0", cell.row, cell.column)};
}

Prompt State::prompt() const {
  return {"Which number should Alice name?", "Drag L, R or X, and watch the answer change."};
}

AnyState State::withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const {
  State linked = *this;
  keys.number("heaps", linked.chosenHeap, {0, maxNumber - 1});
  return linked;
}

std::shared_ptr<const GameAnswers> State::answers(const std::shared_ptr<const SolvedTable>& /*table*/) const {
  return std::make_shared<const Answers>(*this);
}

constexpr Game game{
    .id = "guess",
    .title = "Guess",
    .fullRules =
        "Both players know the number X in the range L to R. In turns, Alice first, they name a number in "
        "the range. If it is above X the referee says Large, if below Small, and the range ends just short "
        "of it. Whoever names X loses.",
    .problemName = "Guess the number, Nowcoder 89 D",
    .problemUrl = "https://ac.nowcoder.com/acm/contest/89/D",
    .opening = [] { return AnyState(State(Setup{{{2, 13}, 6}})); },
    .pieces = pieces,
    .piecesName = "range",
    .pieceLabel = "Marker",
    .moveName = "guess",
    .layers = layers,
    .mapShowsMoves = true,
    .format = &format,
    .presets = examples,
};

}  // namespace chipboard::guess
