#include "draw/marks.hpp"

namespace chipboard {

void paintOutcomeMark(Scene& scene, Point center, double cellSide, Outcome outcome) {
  if (outcome == Outcome::draw) {
    const double side = cellSide < 40 ? 2 : 3;
    scene.fill(Box::around(center, side, side), Role::drawMark);
    return;
  }
  const double half = std::clamp(cellSide * 0.15, 3.0, 8.0);
  const double tip = outcome == Outcome::alice ? half * 0.85 : -half * 0.85;
  scene.triangle(center + Point{-half, -tip}, center + Point{half, -tip}, center + Point{0, tip},
                 outcome == Outcome::alice ? Role::aliceMark : Role::bobMark);
}

void paintCross(Scene& scene, Point center, double radius) {
  scene.disc(center, radius + 1, Role::surface);
  scene.disc(center, radius, Role::danger);
  const double arm = radius * 0.42;
  for (const double slope : {-arm, arm}) {
    scene.line(center - Point{arm, slope}, center + Point{arm, slope}, Role::surface,
               std::max(1.5, radius / 5));
  }
}

double chipRadius(const Camera& camera) { return std::clamp(camera.cellSide() * 0.34, 9.0, 40.0); }

void paintChip(Scene& scene, Point center, double radius, bool isWhite, std::string_view letter) {
  const Role face = isWhite ? Role::whiteChip : Role::blackChip;
  const Role rim = isWhite ? Role::blackChip : Role::whiteChip;
  scene.disc(center, radius + 1.5, rim);
  scene.disc(center, radius, face);
  if (radius >= 16) scene.ring(center, radius * 0.78, Role::drawMark, 1);
  Font font = radius >= 22 ? Font::large : Font::strong;
  if (radius < 11) font = Font::small;
  if (!letter.empty()) scene.text(center, std::string(letter), rim, font);
}

void paintStroke(Scene& scene, Point from, Point to, Role role, double width) {
  scene.line(from, to, Role::page, width + 2);
  scene.line(from, to, role, width);
}

void paintFrame(Scene& scene, Box box, Role role, double width) {
  const double radius = std::min({5.0, box.width() / 4, box.height() / 4});
  scene.outline(box, Role::page, width + 2, radius);
  scene.outline(box, role, width, radius);
}

void paintArrow(Scene& scene, Point from, Point to, Role role, double width) {
  const double distance = length(to - from);
  if (distance < 1) return;
  const Point along = (to - from) * (1 / distance);
  const double head = std::min(width * 3.6, distance);
  const Point base = to - along * head;
  const Point wing = Point{-along.y, along.x} * (head * 0.55);
  scene.line(from, base + along * 0.5, role, width);
  scene.triangle(to, base + wing, base - wing, role);
}

void paintDiagonal(Scene& scene, const Camera& camera, Cell from, Diagonal direction, int64_t steps,
                   Role role, Point shift) {
  paintStroke(scene, camera.centerOf(from) + shift, camera.centerOf(direction.from(from, steps)) + shift,
              role);
}

Box tagBox(Point center, std::string_view text, Font font) {
  const double height = sizeOf(font) + 8;
  return Box::around(center, std::max(textWidth(text, font) + 10, height), height);
}

void paintTag(Scene& scene, Point center, std::string_view text, Role role, Font font) {
  const Box box = tagBox(center, text, font);
  scene.fill(box.grown(1), role, 7);
  scene.fill(box, Role::surface, 6);
  scene.text(center, std::string(text), role, font);
}

void paintTagWithin(Scene& scene, Box bounds, Point center, std::string_view text, Role role, Font font) {
  const double half = tagBox(center, text, font).width() / 2 + 2;
  const double x = std::min(std::max(center.x, bounds.left + half), bounds.right - half);
  paintTag(scene, {x, center.y}, text, role, font);
}

}  // namespace chipboard
