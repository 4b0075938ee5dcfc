#include "draw/scene.hpp"

#include <array>
#include <utility>

#include "text/unicode.hpp"

namespace chipboard {
namespace {

// How far past the clip a cut shape extends, so that its cut edge never shows.
constexpr double overhang = 16;

// The one way in which the canvas and the figures write large numbers, as the page's prose does: a thin
// space between each three digits, from five on. Commas would not do within "(row, column)".
std::string withGroupedDigits(std::string text) {
  for (size_t end = text.size(); end > 0; --end) {
    size_t start = end;
    while (start > 0 && isDigit(text[start - 1])) --start;
    if (end - start >= 5 && (start == 0 || text[start - 1] != '.')) {
      for (; end > start + 3; end -= 3) text.insert(end - 3, "\u2009");
    }
    end = std::max<size_t>(start, 1);
  }
  return text;
}

// Keeps the part of a convex shape that lies within the box. A line is a shape with two corners.
std::vector<Point> cutTo(Box box, std::vector<Point> corners) {
  for (size_t side = 0; side < 4; ++side) {
    const auto depth = [&](Point at) {
      return std::array{at.x - box.left, box.right - at.x, at.y - box.top, box.bottom - at.y}[side];
    };
    std::vector<Point> kept;
    for (size_t i = 0; i < corners.size(); ++i) {
      const Point here = corners[i];
      const Point next = corners[(i + 1) % corners.size()];
      if (depth(here) >= 0 && here != next) kept.push_back(here);
      const bool isWayBack = corners.size() == 2 && i == 1;
      if (depth(here) * depth(next) < 0 && !isWayBack) {
        kept.push_back(between(here, next, depth(here) / (depth(here) - depth(next))));
      }
    }
    corners = std::move(kept);
  }
  return corners;
}

double widthInEm(char32_t character) {
  if (character == U'\u2009') return 0.2;
  if (std::u32string_view(U" .,:;'!|iljI").contains(character)) return 0.29;
  if (std::u32string_view(U"ftr()/").contains(character)) return 0.39;
  if (std::u32string_view(U"mwMW%…").contains(character)) return 0.92;
  return character >= 'a' && character <= 'z' ? 0.59 : 0.66;
}

}  // namespace

double textWidth(std::string_view text, Font font) {
  const std::string written = withGroupedDigits(std::string(text));
  text = written;
  double width = 0;
  while (!text.empty()) width += widthInEm(takeCharacter(text));
  return width * sizeOf(font) * (font == Font::strong || font == Font::large ? 1.04 : 1);
}

void Scene::startSheet(Box clip, double opacity) {
  if (sheets_.size() > 1 && sheets_.back().shapes.empty()) sheets_.pop_back();
  if (sheets_.empty() || sheets_.back().clip != clip || sheets_.back().opacity != opacity) {
    sheets_.push_back({clip, opacity, {}});
  }
}

void Scene::name(const LegendItem& item) {
  if (std::ranges::find(legend.items, item.label, &LegendItem::label) == legend.items.end()) {
    legend.items.push_back(item);
  }
}

void Scene::outline(Box box, Role role, double width, double radius) {
  if (overlap(box, clip()).empty()) return;
  add(shape::Rectangle{overlap(box, clip().grown(overhang)), role, radius, width});
}

void Scene::ring(Point center, double radius, Role role, double width) {
  if (isNear(center, radius + width)) add(shape::Disc{center, radius, role, width});
}

void Scene::line(Point from, Point to, Role role, double width) {
  std::vector<Point> ends = cutTo(clip().grown(overhang), {from, to});
  if (ends.size() == 2) add(shape::Path{std::move(ends), role, width});
}

void Scene::curve(std::vector<Point> points, Role role, double width) {
  if (std::ranges::all_of(points, [this](Point point) { return isNear(point, overhang); })) {
    return add(shape::Path{std::move(points), role, width});
  }
  for (size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], role, width);
}

void Scene::polygon(std::vector<Point> corners, Role role) {
  corners = cutTo(clip().grown(overhang), std::move(corners));
  if (corners.size() > 2) add(shape::Path{std::move(corners), role});
}

void Scene::text(Point at, std::string text, Role role, Font font, Align align) {
  if (isNear(at, textWidth(text, font))) {
    add(shape::Text{at, withGroupedDigits(std::move(text)), role, font, align});
  }
}

}  // namespace chipboard
