// The game's facts, and how a position is set up.
#include "chips/game.hpp"

namespace chipboard::chips {
namespace {

// The published sample of Codeforces 1921E.
constexpr std::array<Preset, 12> samples{{
    {"Close enough to follow", {6, 5, 2, 2, 5, 3}},
    {"One column, even gap", {4, 1, 2, 1, 4, 1}},
    {"Level from the start", {1, 4, 1, 3, 1, 1}},
    {"Alice slips away", {5, 5, 1, 4, 5, 2}},
    {"Too far apart", {4, 4, 1, 1, 4, 4}},
    {"Trapped at the wall", {10, 10, 1, 6, 10, 8}},
    {"Out by one column", {10, 10, 2, 6, 10, 7}},
    {"Already past each other", {10, 10, 9, 1, 8, 1}},
    {"The wall helps Bob", {10, 10, 8, 1, 10, 2}},
    {"A capture at once", {10, 10, 1, 1, 2, 1}},
    {"No room to run", {10, 10, 1, 3, 4, 1}},
    {"Back to back", {10, 10, 3, 1, 1, 1}},
}};

constexpr std::array<Piece, 2> pieces{{{"Alice", Player::alice}, {"Bob", Player::bob}}};
constexpr std::array layers{mapLayer, proofLayer("cones")};

// A shrinking board pushes the chips along, and Alice steps aside if they would merge.
State resized(State state, Board board) {
  Position& position = state.position;
  position.board = board;
  for (Cell* cell : {&position.alice, &position.bob}) {
    *cell = {std::min(cell->row, board.rows), std::min(cell->column, board.columns)};
  }
  const Cell bob = position.bob;
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
    const Cell beside{bob.row + step.row, bob.column + step.column};
    if (position.alice == bob && board.contains(beside)) position.alice = beside;
  }
  return state;
}

std::vector<Control> sizeControls(const ControlMaker<State>& make, Board board) {
  const auto withRows = [board](const State& state, int64_t rows) {
    return resized(state, {rows, board.columns});
  };
  const auto withColumns = [board](const State& state, int64_t columns) {
    return resized(state, {board.rows, columns});
  };
  return {make.number("rows", "Rows", 'h', board.rows, {1, maxRows}, withRows),
          make.number("columns", "Columns", 'w', board.columns, {1, maxColumns}, withColumns)};
}

}  // namespace

std::optional<Fault> State::fault() const {
  return isValid(position) ? std::nullopt : std::optional(findFault(format, toCase()));
}

AnyState State::withPieceOn(size_t piece, Cell cell) const {
  State moved = *this;
  moved.position.chip(playerOf(piece)) = cell;
  return moved;
}

std::vector<Control> State::controls(const ControlContext& context) const {
  const ControlMaker make(*this);
  std::vector<Control> all;
  if (context.mode != ModeId::play) all = sizeControls(make, position.board);
  all.push_back(make.choice({"first", Control::Kind::choice, Control::Place::settings, "Turn", 'i'},
                            "Alice first,Bob first",
                            [](auto& state) -> auto& { return state.position.toMove; }));
  if (context.mode == ModeId::map) {
    all.push_back(make.choice({"gaps", Control::Kind::choice, Control::Place::settings, "Gaps", 'o'},
                              "All,Odd,Even", &State::keptGaps));
  }
  // These come and go, so they are last, and the others stay where they are.
  if (context.mode == ModeId::everyStart) {
    std::ranges::move(pairsControls(*this, context.stripArea), std::back_inserter(all));
  }
  return all;
}

// The Lab's rules are these by default.
std::optional<LabVersion> State::labVersion() const {
  const auto [board, alice, bob, first] = position;
  return LabVersion{
      board, formatted("a={},{}&b={},{}&first={}", alice.row, alice.column, bob.row, bob.column, first)};
}

Prompt State::prompt() const { return {"Who wins from here?", "Drag a chip to another start."}; }

AnyState State::withLinkKeys(LinkKeys& keys, ModeId mode) const {
  State linked = *this;
  keys.refuseMisspellingsOf("first");
  keys.word("first", linked.position.toMove, "alice bob");
  keys.word("gaps", linked.keptGaps, "all odd even");
  // Every start opens on one gap, but a link to it without this key has always meant the atlas.
  const bool isGapUsual = mode != ModeId::everyStart;
  bool isUnusual = !keys.isReading() && prefersOneGap != isGapUsual;
  keys.word("picture", isUnusual, isGapUsual ? "gap atlas" : "atlas gap");
  linked.prefersOneGap = isUnusual != isGapUsual;
  keys.number("gap", linked.chosenGap, {0, maxRows - 1});
  return linked;
}

AnyState State::withCase(const Case& numbers) const {
  State opened = withPosition(positionOf(numbers));
  opened.position.toMove = position.toMove;
  opened.chosenGap = 0;
  return opened;
}

AnyState State::withJudgesRules() const { return withPosition(positionOf(toCase())); }

std::shared_ptr<const GameAnswers> State::answers(const std::shared_ptr<const SolvedTable>& /*table*/) const {
  return std::make_shared<const Answers>(*this);
}

constexpr Game game{
    .id = "chips",
    .title = "Chips",
    .fullRules =
        "Alice (orange) and Bob (blue) move in turns, Alice first. She steps one row down and he one row up, "
        "straight or diagonally. Landing on the other chip wins. When the player to move is on the last row "
        "and cannot, it is a draw.",
    .problemName = "Eat the Chip, Codeforces 1921E",
    .problemUrl = "https://codeforces.com/problemset/problem/1921/E",
    .opening = [] { return AnyState(State(Setup{{{10, 12}, {2, 4}, {9, 3}}})); },
    .pieces = pieces,
    .piecesName = "chips",
    .pieceLabel = "Chip",
    .moveName = "column",
    .layers = layers,
    .format = &format,
    .presets = samples,
};

}  // namespace chipboard::chips
