#include "chips/gap_strip.hpp"

#include "text/format.hpp"

namespace chipboard::chips {
namespace {

constexpr double widestTile = 56;
constexpr double narrowestTile = 26;
constexpr double labelHeight = 18;

// With many gaps, each tile needs room for a long number.
int countTiles(Box area, int64_t gaps) {
  const double pitch = std::max(narrowestTile, textWidth(decimal(gaps), Font::small) + 8);
  return static_cast<int>(std::clamp<int64_t>(static_cast<int64_t>(area.width() / pitch), 1, gaps));
}

}  // namespace

GapStrip::GapStrip(Box area, int64_t gaps, int64_t chosen)
    : gaps_(gaps),
      chosen_(chosen),
      tiles_(countTiles(area, gaps)),
      box_(Box::around(area.center() + Point{0, 3}, std::min(area.width(), widestTile * tiles_),
                       area.height() - 6)) {}

// Where they are too many, the tiles are spread evenly, and show odd and even gaps in turn. The nearest one
// shows the chosen gap.
int64_t GapStrip::gapOf(int tile) const {
  const int64_t last = tiles_ - 1;
  if (last == 0 || tile == ((chosen_ - 1) * last + (gaps_ - 1) / 2) / (gaps_ - 1)) return chosen_;
  const int64_t spread = 1 + (tile * (gaps_ - 1) + last / 2) / last;
  return gaps_ > 4 * last && tile < last && spread % 2 == tile % 2 ? spread + 1 : spread;
}

Box GapStrip::boxOf(int tile) const {
  const double pitch = box_.width() / tiles_;
  const double side = std::min(pitch - 7, box_.height() - labelHeight - 6);
  return Box::around({box_.left + pitch * (tile + 0.5), box_.center().y - labelHeight / 2}, side, side);
}

void GapStrip::paintGround(Scene& scene) const {
  const Box clip = scene.clip();
  scene.startGroup(scene.bounds());
  for (int tile = 0; tile < tiles_; ++tile) {
    const Box box = boxOf(tile);
    const bool isChosen = gapOf(tile) == chosen_;
    scene.fill(box, Role::cell);
    if (isChosen) scene.outline(box.grown(3), Role::ink, 2, 5);
    scene.text({box.center().x, box.bottom + 13}, decimal(gapOf(tile)), isChosen ? Role::ink : Role::muted,
               Font::small);
  }
  scene.startGroup(clip);
}

void GapStrip::paintWins(Scene& scene, int64_t side,
                         const std::function<WinningSpan(int64_t gap, Interval rows)>& spanOf) const {
  const Box clip = scene.clip();
  scene.startGroup(scene.bounds());
  const int64_t bands = std::min<int64_t>(side, 14);
  for (int tile = 0; tile < tiles_; ++tile) {
    const Box box = boxOf(tile);
    const auto after = [&](int64_t cells) {
      return box.width() * static_cast<double>(cells) / static_cast<double>(side);
    };
    for (int64_t band = 0; band < bands; ++band) {
      const Interval rows{band * side / bands + 1, (band + 1) * side / bands};
      const WinningSpan span = spanOf(gapOf(tile), rows);
      scene.fill({box.left + after(span.columns.first - 1), box.top + after(rows.first - 1),
                  box.left + after(span.columns.last), box.top + after(rows.last)},
                 fillOf(span.outcome));
    }
  }
  scene.startGroup(clip);
}

}  // namespace chipboard::chips
