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

template <Player player>
constexpr Piece chip{name(player), [](const AnyState& state) { return positionOf(state).chip(player); },
                     [](const AnyState& state, Cell cell) {
                       return state.with<State>([&](State& copy) { copy.position.chip(player) = cell; });
                     },
                     player};

constexpr std::array pieces{chip<Player::alice>, chip<Player::bob>};

// A shrinking board pushes the chips along, and Alice steps aside if they would merge.
void resize(Position& position, Board board) {
  position.board = board;
  for (Cell* cell : {&position.alice, &position.bob}) {
    *cell = {std::min(cell->row, board.rows), std::min(cell->column, board.columns)};
  }
  const Cell bob = position.bob;
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
    const Cell beside{bob.row + step.row, bob.column + step.column};
    if (position.alice == bob && board.contains(beside)) position.alice = beside;
  }
}

AnyState withCase(const AnyState& state, const Case& numbers) {
  return state.with<State>([&](State& copy) {
    const Player first = copy.position.toMove;
    copy.position = positionOf(numbers);
    copy.position.toMove = first;
    copy.chosenGap = 0;
  });
}

AnyState linkKeys(const AnyState& state, Keys& keys) {
  return state.with<State>([&](State& copy) {
    keys.word("first", copy.position.toMove, "alice bob");
    keys.word("gaps", copy.keptGaps, "all odd even");
    keys.word("picture", copy.prefersOneGap, "atlas gap");
    keys.number("gap", copy.chosenGap, {0, maxRows - 1});
  });
}

}  // namespace

std::vector<Knob> firstMoverKnob(const AnyState& state) {
  const auto first = [](State& own) -> Player& { return own.position.toMove; };
  return {choiceOf<State>(state, first, "Turn", 'i', "Alice first,Bob first")};
}

std::vector<Knob> boardKnobs(const AnyState& state) {
  const Board board = positionOf(state).board;
  const auto setRows = [board](State& copy, int64_t rows) { resize(copy.position, {rows, board.columns}); };
  const auto setColumns = [board](State& copy, int64_t columns) {
    resize(copy.position, {board.rows, columns});
  };
  return {{"Rows", 'h', board.rows, turning<State>(state, setRows), {1, maxRows}},
          {"Columns", 'w', board.columns, turning<State>(state, setColumns), {1, maxColumns}},
          firstMoverKnob(state).front()};
}

std::vector<Knob> setupKnobs(const AnyState& state) {
  std::vector<Knob> knobs = boardKnobs(state);
  knobs.push_back(choiceOf<State>(state, &State::keptGaps, "Gaps", 'o', "All,Odd,Even"));
  return knobs;
}

constexpr Panel panel{
    .opening = [] { return AnyState(State{{{10, 12}, {2, 4}, {9, 3}}}); },
    .presets = samples,
    .withCase = withCase,
    .withoutWhatIfs = [](const AnyState& state) { return firstMoverKnob(state).front().turnedTo(0); },
    .caseOf = [](const AnyState& state) { return caseOf(positionOf(state)); },
    .fault = [](const AnyState& state) { return judgesFault(format, caseOf(positionOf(state))); },
    .linkKeys = linkKeys,
    .pieces = pieces,
    .piecesName = "chips",
    .pieceLabel = "Chip",
};

}  // namespace chipboard::chips
