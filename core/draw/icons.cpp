#include "draw/icons.hpp"

namespace chipboard {

void paintIcon(Scene& scene, Point center, Icon icon, std::string_view letter, Role role) {
  constexpr double width = 1.5;
  const auto stroke = [&](std::vector<Point> points, Point flip = {1, 1}) {
    for (Point& point : points) point = center + Point{point.x * flip.x, point.y * flip.y};
    scene.curve(std::move(points), role, width);
  };
  switch (icon) {
    case Icon::zoomIn: stroke({{-1.5, -4.5}, {-1.5, 1.5}}); [[fallthrough]];
    case Icon::zoomOut:
      stroke({{-4.5, -1.5}, {1.5, -1.5}});
      stroke({{3, 3}, {7.5, 7.5}});
      return scene.ring(center - Point{1.5, 1.5}, 6, role, width);
    case Icon::fitPieces:
      for (const double offset : {-2.2, 2.2}) scene.disc(center + Point{offset, offset}, 2.2, role);
      [[fallthrough]];
    case Icon::fitBoard:
      for (const Point flip : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
        stroke({{3, 7}, {7, 7}, {7, 3}}, flip);
      }
      if (icon == Icon::fitBoard) scene.outline(Box::around(center, 7, 7), role, width);
      return;
    case Icon::piece:
      scene.ring(center, 8.5, role, width);
      return scene.text(center, std::string(letter), role, Font::small);
    case Icon::undo:
    case Icon::redo: {
      const Point flip{icon == Icon::undo ? 1.0 : -1.0, 1};
      stroke({{-3, -7}, {-7, -3}, {-3, 1}}, flip);
      return stroke({{-7, -3}, {2, -3}, {5, -2}, {7, 1.5}, {5, 5}, {2, 6}, {-2, 6}}, flip);
    }
    case Icon::block: return scene.fill(Box::around(center, 16, 16), role, 3);
    case Icon::goal:
      scene.ring(center, 8.5, role, 2);
      return letter.empty() ? scene.disc(center, 3.5, role)
                            : scene.text(center, std::string(letter), role, Font::small);
    case Icon::none: return;
  }
}

}  // namespace chipboard
