// Small drawings that every game uses.
#pragma once

#include <optional>
#include <span>

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

// On the cell of a start that the user's program gets wrong: a frame, and a corner with what it said.
void paintFlag(Scene& scene, Box cell, std::string_view given);
void paintUntested(Scene& scene, Box cell);
// Marks a cell whose answer comes from the board's far edges.
void paintCorner(Scene& scene, Box cell);

// A chip stays large enough to see and to pick up when its cell is not.
double chipRadius(const Camera& camera);
// It has the colour of its owner's wins. A piece that belongs to neither is white.
void paintChip(Scene& scene, Point center, double radius, std::optional<Player> owner,
               std::string_view letter);

// These two have an edge, and so show on any colour.
void paintBar(Scene& scene, Box box, Role role);
void paintDottedLine(Scene& scene, std::span<const Point> points, Role role);
void paintFrame(Scene& scene, Box box, Role role, double width = 2);
void paintArrow(Scene& scene, Point from, Point to, Role role, double width);
// The arrow from a chip that shows one of its moves. It stops short of the cell's middle.
void paintMoveArrow(Scene& scene, const Camera& camera, Cell from, Cell to);
// A square bracket along a straight line, whose ends turn by `hook`.
void paintBracket(Scene& scene, Point from, Point to, Point hook, Role role);
// A move's number on a disc.
Box moveNumberBox(Point center, double radius, int64_t number);
void paintMoveNumber(Scene& scene, Point center, double radius, int64_t number, Player mover);

Box tagBox(Point center, std::string_view text, Font font);
// Text on a plate of its own, so that its contrast does not depend on what lies below.
void paintTag(Scene& scene, Point center, std::string_view text, Role role, Font font = Font::small);
// A tag, shifted sideways as far as it takes to lie within the bounds.
void paintTagWithin(Scene& scene, Box bounds, Point center, std::string_view text, Role role,
                    Font font = Font::small);

}  // namespace chipboard
