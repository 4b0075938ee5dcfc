#include "draw/labels.hpp"

namespace chipboard {
namespace {

bool holds(Box outer, Box inner) { return overlap(outer, inner) == inner; }

Box labelBox(Point center, std::string_view text, Font font) {
  return Box::around(center, textWidth(text, font) + 8, sizeOf(font) + 3);
}

}  // namespace

void paintLabel(Scene& scene, Box room, std::span<const Point> places, const Label& label) {
  const Box size = labelBox({}, label.text, label.font);
  const auto boxAt = [&](Point place) {
    const double x = std::min(std::max(place.x, room.left - size.left), room.right - size.right);
    return labelBox({x, place.y}, label.text, label.font);
  };
  const auto free = std::ranges::find_if(places, [&](Point place) {
    return holds(room.grown(0.5), boxAt(place)) && scene.isClear(boxAt(place));
  });
  const Box box = boxAt(free != places.end() ? *free : places.front());
  scene.text(box.center(), label.text, label.role, label.font);
  scene.take(box);
}

}  // namespace chipboard
