#pragma once

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

inline constexpr double columnRulerHeight = 17;

// These two include an axis's name. They depend on the board alone, so that zooming does not shift the
// picture.
double rowRulerWidth(const Grid& grid);
double heightAboveBoard(const Grid& grid);
// What stands beside this row of the picture. In a wrapped heap, a cell's number is its row's plus its
// column's.
int64_t numberOfRow(const Grid& grid, int64_t row);
// The box along whose top and left the rulers stand.
Box ruledBox(const Camera& camera);
// Numbers along the top and left edges of the board, or of the view where the board runs out of it.
void paintRulers(Scene& scene, const Camera& camera);

}  // namespace chipboard
