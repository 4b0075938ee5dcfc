#pragma once

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

inline constexpr double columnRulerHeight = 24;

// Depends on the board alone, so that zooming does not shift the picture.
double rowRulerWidth(const Grid& grid);
// Numbers along the top and left edges of the board, or of the view where the board runs out of it.
void paintRulers(Scene& scene, const Camera& camera);

}  // namespace chipboard
