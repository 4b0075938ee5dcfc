// What a learner has written on the cells: which of them win for the player to move, and which lose.
#pragma once

#include <map>

#include "game/link_keys.hpp"
#include "terms/grid.hpp"

namespace chipboard::lab {

enum class Label : std::uint8_t { losing, winning };

using Labels = std::map<std::pair<int64_t, int64_t>, Label>;  // by row and column

// So many still fit into a link beside the largest board, fully painted.
inline constexpr size_t maxLabels = 256;

// A tap goes from no label to losing, to winning, and back to none.
Result<Labels> withCellTapped(Labels labels, Cell cell);
// The name of each key begins with the prefix.
void labelKeys(LinkKeys& keys, Labels& labels, Board board, std::string_view prefix = "");

}  // namespace chipboard::lab
