#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr std::array<Case, 6> examples{{
    {1, 9, 4},
    {1, 9, 5},
    {1, 1, 1},
    {3, 7, 7},
    {1, 100'000, 50'000},
    {1, maxNumber, 300'000'000},
}};

constexpr std::array<Piece, 3> pieces{
    {{"X", noField, field::x}, {"L", noField, field::l}, {"R", noField, field::r}}};

Interval roomFor(const Case& numbers, size_t index) {
  if (index == field::x) return positionOf(numbers).range;
  return index == field::l ? Interval{1, numbers[field::x]} : Interval{numbers[field::x], maxNumber};
}

std::vector<Knob> knobs(const Document& document) {
  if (document.mode != Mode::setup) return {};
  const auto stepper = [&](size_t index, char key) {
    return Knob{Knob::Kind::field,         index,
                format.fields[index].name, key,
                document.start[index],     roomFor(document.start, index)};
  };
  return {stepper(field::l, 'l'), stepper(field::x, 'x'), stepper(field::r, 'r')};
}

// Each of the three stops at its neighbour.
Case settle(Case numbers, size_t changedField) {
  numbers[changedField] = roomFor(numbers, changedField).nearest(numbers[changedField]);
  return numbers;
}

}  // namespace

constexpr Panel panel{
    .opening = {2, 13, 6},
    .presets = examples,
    .pieces = pieces,
    .piecesName = "range",
    .pieceLabel = "Marker",
    .knobs = knobs,
    .settle = settle,
};

}  // namespace chipboard::guess
