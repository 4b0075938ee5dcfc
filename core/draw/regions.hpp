// Colours a board by outcome. The work follows the pixels in view, never the size of the board.
#pragma once

#include <functional>
#include <optional>

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

// Thinner rows would shimmer, and are drawn in bands.
inline constexpr double thinnestRow = 4;
// The height of a stripe, where two kinds of row alternate too finely to be drawn.
inline constexpr int stripeHeight = 4;

// The cells of a row, or of a band of rows, that somebody wins.
struct WinningSpan {
  Outcome outcome = Outcome::draw;
  Interval columns;
  bool isLeftOut = false;  // the row is blank

  bool operator==(const WinningSpan&) const = default;
};

// Far out, the screen is divided into stripes, which show the odd rows and the even rows in turn.
enum class Stripe : std::uint8_t { none, even, odd };
// At close range this is asked about one row. Further out it is asked about all rows behind one line of
// pixels, with the stripe that the line lies in, and returns a span that covers all their wins.
using SpanOfRows = std::function<WinningSpan(Interval rows, Stripe)>;

// A cell that is drawn wider than it is takes the clicks on it, and those just beside it.
bool hitsWidened(const Camera& camera, Block cells, Point point);
// The winning cell whose colour is drawn at a point, where the colours are not to scale.
std::optional<Cell> hitRegions(const Camera& camera, const SpanOfRows& spanOf, Point point);

void paintPlainBoard(Scene& scene, const Camera& camera);
// An empty grid, for where a plain cell would stand for an answer.
void paintBlankBoard(Scene& scene, const Camera& camera);
void paintGridLines(Scene& scene, const Camera& camera);
// One cell, within its grid lines.
void paintTile(Scene& scene, const Camera& camera, Cell cell, Role role);
// Fills a run of cells, which stays visible however thin they are.
void paintRun(Scene& scene, const Camera& camera, Block cells, Role role);
// In Every start, the cell of the position that the other modes show.
void paintPresentPair(Scene& scene, const Camera& camera, Cell cell);
// On a plain board, with a legend. The cells outside the spans have the outcome `rest`.
void paintRegions(Scene& scene, const Camera& camera, const SpanOfRows& spanOf, Outcome rest = Outcome::draw);

}  // namespace chipboard
