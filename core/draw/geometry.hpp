// Points and boxes in CSS pixels. They are doubles, since a far cell can lie 10^11 pixels off screen.
#pragma once

#include <algorithm>
#include <cmath>

namespace chipboard {

struct Point {
  double x = 0;
  double y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr bool operator==(const Point&) const = default;
};

inline double length(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static constexpr Box around(Point center, double width, double height) {
    return {center.x - width / 2, center.y - height / 2, center.x + width / 2, center.y + height / 2};
  }

  constexpr double width() const { return right - left; }
  constexpr double height() const { return bottom - top; }
  constexpr bool empty() const { return right <= left || bottom <= top; }
  constexpr Point center() const { return {(left + right) / 2, (top + bottom) / 2}; }
  constexpr bool contains(Point point) const {
    return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
  }
  constexpr Point nearest(Point point) const {
    return {std::min(std::max(point.x, left), right), std::min(std::max(point.y, top), bottom)};
  }
  constexpr Box grown(double margin) const {
    return {left - margin, top - margin, right + margin, bottom + margin};
  }
  // Grown about its centre until it has this size.
  constexpr Box atLeast(double minWidth, double minHeight) const {
    const double sideways = std::max(0.0, minWidth - width()) / 2;
    const double upright = std::max(0.0, minHeight - height()) / 2;
    return {left - sideways, top - upright, right + sideways, bottom + upright};
  }
  constexpr bool operator==(const Box&) const = default;
};

constexpr Box overlap(Box a, Box b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
          std::min(a.bottom, b.bottom)};
}

}  // namespace chipboard
