#pragma once

#include <string>

#include "draw/scene.hpp"

namespace chipboard {

// A whole SVG file. The title is what a screen reader says of the figure.
std::string writeSvg(const Scene& scene, Theme theme, std::string_view title);

}  // namespace chipboard
