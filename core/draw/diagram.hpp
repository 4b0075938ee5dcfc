// A board as plain text, for terminals and forum posts.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "terms/grid.hpp"

namespace chipboard {

// A large board keeps only its edges and the surroundings of the landmarks; dots mark what is left out.
std::string textDiagram(Board board, const std::vector<Cell>& landmarks,
                        const std::function<char(Cell)>& symbolAt);

}  // namespace chipboard
