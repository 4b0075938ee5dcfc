// What a learner has written on the cells: which of them win for the player to move, and which lose,
// or their Grundy numbers.
#pragma once

#include <map>

#include "game/link_keys.hpp"
#include "terms/grid.hpp"

namespace chipboard::lab {

// The numbers follow from zero on.
enum class Label : std::uint8_t { losing, winning, zero };
inline constexpr int64_t largestWritten = 9;

constexpr Label labelOf(int64_t number) {
  return static_cast<Label>(static_cast<int64_t>(Label::zero) + number);
}
constexpr int64_t numberOf(Label label) {
  return static_cast<int64_t>(label) - static_cast<int64_t>(Label::zero);
}

using Labels = std::map<std::pair<int64_t, int64_t>, Label>;  // by row and column

// So many still fit into a link beside the largest board, fully painted.
inline constexpr size_t maxLabels = 256;

// A tap goes from no label to the first, on to the last, and back to none.
Result<Labels> withCellTapped(Labels labels, Cell cell, Label first, Label last);
// The name of each key begins with the prefix.
void labelKeys(LinkKeys& keys, Labels& labels, Board board, std::string_view prefix = "");

}  // namespace chipboard::lab
