#include "draw/legend.hpp"

#include "draw/marks.hpp"
#include "text/format.hpp"

namespace chipboard {
namespace {

constexpr double sampleSide = 13;
constexpr double labelOffset = sampleSide + 5;
constexpr double spacing = 12;
constexpr double closestPitch = 15;

void paintSample(Scene& scene, Point center, const LegendItem& item) {
  using enum LegendItem::Sample;
  switch (item.sample) {
    case tile: scene.fill(Box::around(center, sampleSide, sampleSide), item.role, 3); break;
    case bar: paintBar(scene, Box::around(center, sampleSide, 6), item.role); break;
    case line: scene.line(center + Point{-6, 6}, center + Point{6, -6}, item.role, 2); break;
    case arrow: paintArrow(scene, center + Point{-6, 6}, center + Point{6, -6}, item.role, 2); break;
    case ring: scene.ring(center, 5.5, item.role, 2); break;
    case frame: scene.outline(Box::around(center, 12, 12), item.role, 1.5, 3); break;
    case disc: scene.disc(center, 7, item.role); break;
    case flag: paintFlag(scene, Box::around(center, sampleSide + 2, sampleSide + 2), ""); break;
    case corner:
      scene.fill(Box::around(center, sampleSide, sampleSide), item.role, 3);
      paintCorner(scene, Box::around(center, sampleSide + 2, sampleSide + 2));
      break;
    case none: break;
  }
  if (!item.letter.empty()) scene.text(center, item.letter, item.letterRole, Font::small);
}

double widthOf(const LegendItem& item) { return labelOffset + textWidth(item.label, Font::small) + spacing; }

struct Line {
  std::vector<LegendItem> items = {};
  std::string words = {};
  double width = 0;
};

std::vector<Line> wrapped(const Legend& legend, double room) {
  std::vector<Line> lines;
  for (const LegendItem& item : legend.items) {
    if (lines.empty() || lines.back().width + widthOf(item) - spacing > room) lines.emplace_back();
    lines.back().items.push_back(item);
    lines.back().width += widthOf(item);
  }
  const std::string caption = joined(legend.sentences, " ");
  for (const std::string_view word : splitAt(caption, ' ')) {
    const bool fits = !lines.empty() && lines.back().items.empty() &&
                      textWidth(formatted("{} {}", lines.back().words, word), Font::small) <= room;
    if (fits) {
      lines.back().words += formatted(" {}", word);
    } else if (!word.empty()) {
      lines.push_back({.words = std::string(word)});
    }
  }
  return lines;
}

// The legend never lies over the board. Where it has no room, its labels are shortened, and then its last
// sentences and items are left out.
std::vector<Line> fitted(Legend legend, Box box) {
  const auto fits = [&] {
    return static_cast<double>(wrapped(legend, box.width() - 8).size()) * closestPitch <= box.height() + 1;
  };
  if (!fits()) {
    for (LegendItem& item : legend.items) {
      if (!item.shortLabel.empty()) item.label = item.shortLabel;
    }
  }
  while (!legend.sentences.empty() && !fits()) legend.sentences.pop_back();
  while (!legend.items.empty() && !fits()) legend.items.pop_back();
  return wrapped(legend, box.width() - 8);
}

}  // namespace

std::string describe(Outcome outcome) {
  return outcome == Outcome::draw ? "Draw" : formatted("{} wins", name(outcome));
}

LegendItem legendItem(Outcome outcome) {
  return {describe(outcome), LegendItem::Sample::tile, fillOf(outcome)};
}

Symbol symbolOf(Outcome outcome) { return {{"ab."[static_cast<size_t>(outcome)]}, describe(outcome)}; }

void paintLegend(Scene& scene, Box box) {
  constexpr double narrowest = 150;
  if (box.width() < narrowest) return;
  const std::vector<Line> lines = fitted(scene.legend, box);
  const double pitch = std::clamp(box.height() / static_cast<double>(lines.size() + 1), closestPitch, 19.0);
  const double height = pitch * static_cast<double>(lines.size());
  const double top = box.center().y - height / 2;
  for (double y = top + pitch / 2; const Line& line : lines) {
    Point at{box.center().x - (line.width - spacing) / 2, y};
    for (const LegendItem& item : line.items) {
      paintSample(scene, at + Point{sampleSide / 2, 0}, item);
      scene.text(at + Point{labelOffset, 0}, item.label, Role::ink, Font::small, Align::left);
      at.x += widthOf(item);
    }
    if (!line.words.empty()) scene.text({box.center().x, y}, line.words, Role::ink, Font::small);
    y += pitch;
  }
}

}  // namespace chipboard
