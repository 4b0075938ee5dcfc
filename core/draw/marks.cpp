#include "draw/marks.hpp"

#include "text/format.hpp"

namespace chipboard {

void paintFlag(Scene& scene, Box cell, std::string_view given) {
  const double side = std::min(cell.width(), cell.height());
  if (side < 9) return scene.fill(cell, Role::danger);
  const Box box = cell.grown(side < 24 ? -1.5 : -2.5);
  scene.outline(box, Role::danger, side < 24 ? 1.5 : 2, side < 24 ? 2 : 4);

  const bool hasText = side >= 30 && !given.empty();
  const Font font = side >= 64 ? Font::strong : Font::small;
  const double leg = hasText ? sizeOf(font) * 1.5 + 4 : std::min(side * 0.42, 20.0);
  const double wider = hasText && given.size() > 1 ? sizeOf(font) * 0.6 : 0;
  const Point corner{box.right, box.top};
  std::vector<Point> corners{corner - Point{leg + wider, 0}, corner - Point{2, 0}, corner + Point{0, 2},
                             corner + Point{0, leg}};
  if (wider > 0) corners.push_back(corner + Point{-wider, leg});
  scene.polygon(std::move(corners), Role::danger);
  const Point middle = corner + Point{-leg * 0.26 - wider / 2, leg * 0.29};
  if (hasText) scene.text(middle, std::string(given), Role::surface, font);
}

void paintUntested(Scene& scene, Box cell) {
  if (std::min(cell.width(), cell.height()) >= 26) {
    scene.text({cell.right - 8, cell.top + 10}, "?", Role::muted, Font::small);
  }
}

void paintCorner(Scene& scene, Box cell) {
  const double leg = std::clamp(std::min(cell.width(), cell.height()) * 0.4, 5.0, 16.0);
  const Point corner{cell.right - 1, cell.bottom - 1};
  scene.polygon({corner - Point{leg, 0}, corner - Point{0, leg}, corner}, Role::aliceMark);
}

double chipRadius(const Camera& camera) { return std::clamp(camera.cellSide() * 0.4, 10.0, 40.0); }

void paintChip(Scene& scene, Point center, double radius, std::optional<Player> owner,
               std::string_view letter) {
  // A dark edge and a light one keep it distinct on a region of its own colour, in either theme.
  const double edge = std::clamp(radius * 0.08, 1.0, 2.5);
  scene.disc(center, radius, Role::blackChip);
  scene.disc(center, radius - edge, Role::whiteChip);
  if (owner) scene.disc(center, radius - (radius < 6 ? 1 : 2) * edge, fillOf(winFor(*owner)));
  Font font = radius >= 18 ? Font::large : Font::strong;
  if (radius < 11) font = Font::small;
  if (!letter.empty()) {
    scene.text(center, std::string(letter), owner ? textOn(winFor(*owner)) : Role::blackChip, font);
  }
}

void paintBar(Scene& scene, Box box, Role role) {
  const double radius = std::min(box.width(), box.height()) / 2;
  scene.fill(box.grown(1.5), Role::page, radius + 1.5);
  scene.fill(box, role, radius);
}

void paintDottedLine(Scene& scene, std::span<const Point> points, Role role) {
  constexpr double pitch = 9;
  double ahead = 0;
  for (size_t i = 1; i < points.size(); ++i) {
    const double distance = length(points[i] - points[i - 1]);
    while (ahead < distance) {
      scene.disc(between(points[i - 1], points[i], ahead / distance), 3, Role::page);
      scene.disc(between(points[i - 1], points[i], ahead / distance), 2, role);
      ahead += pitch;
    }
    ahead -= distance;
  }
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
  scene.polygon({to, base + wing, base - wing}, role);
}

void paintMoveArrow(Scene& scene, const Camera& camera, Cell from, Cell to) {
  const Point start = camera.centerOf(from);
  const Point end = camera.centerOf(to);
  if (camera.cellSide() < 18) return;
  const double distance = length(end - start);
  const double nearEnd = chipRadius(camera) + std::min(4.0, camera.cellSide() / 16);
  paintArrow(scene, between(start, end, nearEnd / distance), between(start, end, 0.88), Role::ink,
             std::clamp(camera.cellSide() / 28, 1.4, 2.5));
}

void paintBracket(Scene& scene, Point from, Point to, Point hook, Role role) {
  scene.curve({from + hook, from, to, to + hook}, role, 1.5);
}

Box moveNumberBox(Point center, double radius, int64_t number) {
  return Box::around(center, std::max(2 * radius, textWidth(decimal(number), Font::small) + 6), 2 * radius);
}

void paintMoveNumber(Scene& scene, Point center, double radius, int64_t number, Player mover) {
  scene.fill(moveNumberBox(center, radius, number), markOf(mover), radius);
  scene.text(center, decimal(number), Role::onAccent,
             radius >= 12 && number < 100 ? Font::strong : Font::small);
}

Box tagBox(Point center, std::string_view text, Font font) {
  const double height = sizeOf(font) + 8;
  return Box::around(center, std::max(textWidth(text, font) + 10, height), height);
}

void paintTag(Scene& scene, Point center, std::string_view text, Role role, Font font) {
  const Box box = tagBox(center, text, font);
  scene.take(box);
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
