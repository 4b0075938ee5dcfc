// How blocks and goals look, on the board and in the atlas.
#pragma once

#include "draw/diagram.hpp"
#include "draw/scene.hpp"
#include "lab/rules.hpp"

namespace chipboard::lab {

// The tile that a cell of the picture shows. There is none where the picture has a gap.
using TileOfCell = std::function<std::optional<Tile>(Cell)>;

// The colour of a cell that is not empty.
Role roleOf(Tile tile);
// A goal is a target, which still shows where the map colours its cell.
void paintGoals(Scene& scene, const Camera& camera, const TileOfCell& tileOf, bool addsToLegend);
void writeBlocks(Diagram& diagram, TileOfCell tileOf);
void writeGoals(Diagram& diagram, TileOfCell tileOf);

}  // namespace chipboard::lab
