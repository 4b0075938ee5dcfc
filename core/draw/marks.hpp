// Small drawings that every game uses.
#pragma once

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

// Alice's triangle points down and Bob's up, as they move; a draw is a dot.
void paintOutcomeMark(Scene& scene, Point center, double cellSide, Outcome outcome);
// Marks a case that the user's program gets wrong.
void paintCross(Scene& scene, Point center, double radius);

// A chip stays large enough to see and to pick up when its cell is not.
double chipRadius(const Camera& camera);
void paintChip(Scene& scene, Point center, double radius, bool isWhite, std::string_view letter);

// A line with a halo, which reads on top of any colour.
void paintStroke(Scene& scene, Point from, Point to, Role role, double width = 2);
void paintFrame(Scene& scene, Box box, Role role, double width = 2);
void paintArrow(Scene& scene, Point from, Point to, Role role, double width);
// The line along so many cells of a diagonal: a bishop's move, or the edge of a chip's cone.
void paintDiagonal(Scene& scene, const Camera& camera, Cell from, Diagonal direction, int64_t steps,
                   Role role, Point shift = {});

Box tagBox(Point center, std::string_view text, Font font);
// Text on a plate of its own, so that its contrast does not depend on what lies below.
void paintTag(Scene& scene, Point center, std::string_view text, Role role, Font font = Font::small);
// The same, shifted sideways as far as it takes to lie within the bounds.
void paintTagWithin(Scene& scene, Box bounds, Point center, std::string_view text, Role role,
                    Font font = Font::small);

}  // namespace chipboard
