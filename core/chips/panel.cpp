#include "chips/game.hpp"

namespace chipboard::chips {
namespace {

// The published sample of Codeforces 1921E.
constexpr std::array<Case, 12> samples{{
    {6, 5, 2, 2, 5, 3},
    {4, 1, 2, 1, 4, 1},
    {1, 4, 1, 3, 1, 1},
    {5, 5, 1, 4, 5, 2},
    {4, 4, 1, 1, 4, 4},
    {10, 10, 1, 6, 10, 8},
    {10, 10, 2, 6, 10, 7},
    {10, 10, 9, 1, 8, 1},
    {10, 10, 8, 1, 10, 2},
    {10, 10, 1, 1, 2, 1},
    {10, 10, 1, 3, 4, 1},
    {10, 10, 3, 1, 1, 1},
}};

constexpr std::array<Piece, 2> pieces{{{"Alice", field::xa, field::ya}, {"Bob", field::xb, field::yb}}};

constexpr std::array<std::string_view, 3> gapWords{"all", "odd", "even"};
constexpr std::array<std::string_view, 3> gapLabels{"All", "Odd", "Even"};
constexpr std::array<std::string_view, 2> coneWords{"on", "off"};
constexpr std::array<std::string_view, 2> pictureWords{"atlas", "gap"};
constexpr std::array<std::string_view, 2> pictureLabels{"Atlas", "One gap"};

constexpr std::array<Setting, 4> settings{{
    {"gaps", gapWords},
    {"cones", coneWords},
    {"picture", pictureWords},
    {.linkKey = "gap", .largest = maxRows - 1},
}};

std::vector<Knob> knobs(const Document& document) {
  const Board board = positionOf(document.start).board;
  const auto choice = [&](size_t index, std::string_view label, char key,
                          std::span<const std::string_view> labels) {
    return Knob{Knob::Kind::choice, index, label, key, document.settings[index], {}, labels};
  };
  std::vector<Knob> rows;
  if (document.mode == Mode::pairs && hasAtlas(board)) {
    rows.push_back(choice(setting::oneGap, "Picture", 'a', pictureLabels));
  }
  if (document.mode == Mode::pairs && !showsAtlas(document) && board.rows > 1) {
    rows.push_back({Knob::Kind::number, setting::gap, "Gap", 'd', pairsGap(document), {1, board.rows - 1}});
  }
  if (document.mode != Mode::play) {
    rows.push_back({Knob::Kind::field, field::h, "Rows", 'h', board.rows, {1, maxRows}});
    rows.push_back({Knob::Kind::field, field::w, "Columns", 'w', board.columns, {1, maxColumns}});
  }
  if (document.mode == Mode::setup) rows.push_back(choice(setting::gaps, "Gaps", 'o', gapLabels));
  if (document.mode != Mode::pairs) {
    rows.push_back({Knob::Kind::toggle, setting::conesOff, "Reach cones", 'k',
                    1 - document.settings[setting::conesOff]});
  }
  return rows;
}

// A shrinking board pushes the chips along, and Alice steps aside if they would merge.
Case settle(Case numbers, size_t changedField) {
  if (changedField != field::h && changedField != field::w) return numbers;
  Position position = positionOf(numbers);
  for (Cell* chip : {&position.alice, &position.bob}) {
    *chip = {std::min(chip->row, position.board.rows), std::min(chip->column, position.board.columns)};
  }
  const Cell bob = position.bob;
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
    const Cell beside{bob.row + step.row, bob.column + step.column};
    if (position.alice == bob && position.board.contains(beside)) position.alice = beside;
  }
  return caseOf(position);
}

}  // namespace

constexpr Panel panel{
    .opening = {10, 12, 2, 4, 9, 3},
    .presets = samples,
    .pieces = pieces,
    .piecesName = "chips",
    .pieceLabel = "Chip",
    .settings = settings,
    .knobs = knobs,
    .settle = settle,
};

}  // namespace chipboard::chips
