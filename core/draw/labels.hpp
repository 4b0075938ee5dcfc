// Words beside a strip of numbers. A label keeps off the pieces and the other labels.
#pragma once

#include <span>

#include "draw/scene.hpp"

namespace chipboard {

struct Label {
  std::string text;
  Role role = Role::ink;
  Font font = Font::strong;
};

// At the first of the places that is clear and within the room, or else at the very first.
void paintLabel(Scene& scene, Box room, std::span<const Point> places, const Label& label);

}  // namespace chipboard
