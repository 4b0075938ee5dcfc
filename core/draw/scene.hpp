// A picture as a list of shapes, in CSS pixels and colour roles. The canvas paints it, the SVG writer
// writes it, and tests query it.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "draw/geometry.hpp"
#include "draw/palette.hpp"

namespace chipboard {

enum class Font : std::uint8_t { small, body, strong, large };
// Upright text is centred, and reads from the bottom to the top.
enum class Align : std::uint8_t { left, center, right, upright };

constexpr double sizeOf(Font font) {
  if (font == Font::small) return 12;
  return font == Font::large ? 20 : 14;
}

// An estimate that errs on the wide side, since a figure may be shown in another typeface.
double textWidth(std::string_view text, Font font);

namespace shape {

struct Rectangle {
  Box box;
  Role role = Role::ink;
  double radius = 0;
  double outline = 0;  // the width of its line; 0 fills it
};

struct Disc {
  Point center;
  double radius = 0;
  Role role = Role::ink;
  double outline = 0;
};

struct Path {
  std::vector<Point> points;
  Role role = Role::ink;
  double width = 0;  // of its line; 0 closes and fills it, and it must then be convex
};

struct Text {
  Point at;  // y is the middle of the capital letters
  std::string text;
  Role role = Role::ink;
  Font font = Font::body;
  Align align = Align::center;
};

}  // namespace shape

using Shape = std::variant<shape::Rectangle, shape::Disc, shape::Path, shape::Text>;

struct LegendItem {
  enum class Sample : std::uint8_t { tile, bar, line, arrow, ring, frame, disc, flag, corner, none };

  std::string label;
  Sample sample = Sample::tile;
  Role role = Role::cell;
  std::string letter = {};  // on the sample
  Role letterRole = Role::ink;
  std::string shortLabel = {};  // for a narrow screen, if the label is long
};

struct Legend {
  std::vector<std::string> sentences;
  std::vector<LegendItem> items;
};

// Shapes that share a clip and an opacity.
struct ShapeGroup {
  Box clip;
  double opacity = 1;  // of each shape
  std::vector<Shape> shapes;
};

// Shapes outside the current group's clip are dropped, and long ones are cut to it. What remains is
// therefore near the screen, and safe to narrow to float.
class Scene {
 public:
  explicit Scene(Box bounds) { startGroup(bounds); }

  Box bounds() const { return groups_.front().clip; }
  const std::vector<ShapeGroup>& groups() const { return groups_; }
  Box clip() const { return groups_.back().clip; }
  void startGroup(Box clip, double opacity = 1);
  void setOpacity(double opacity) { startGroup(clip(), opacity); }

  void fill(Box box, Role role, double radius = 0) { outline(box, role, 0, radius); }
  void outline(Box box, Role role, double width, double radius = 0);
  void disc(Point center, double radius, Role role) { ring(center, radius, role, 0); }
  void ring(Point center, double radius, Role role, double width);
  void line(Point from, Point to, Role role, double width);
  void curve(std::vector<Point> points, Role role, double width);
  // It must be convex.
  void polygon(std::vector<Point> corners, Role role);
  // Long numbers get their digits grouped.
  void text(Point at, std::string text, Role role, Font font, Align align = Align::center);

  // Whatever paints something explains it here, so that the legend has all that is on show and nothing else.
  void addToLegend(const LegendItem& item);
  void addCaption(std::string sentence) { legend.sentences.push_back(std::move(sentence)); }
  Legend legend;

  // Labels keep off the boxes that have been taken.
  void take(Box box) { taken_.push_back(box); }
  bool isClear(Box box) const;

 private:
  bool isNear(Point point, double distance) const { return clip().grown(distance).contains(point); }
  void add(Shape shape) { groups_.back().shapes.push_back(std::move(shape)); }

  std::vector<ShapeGroup> groups_;
  std::vector<Box> taken_;
};

}  // namespace chipboard
