#include "bishop/game.hpp"

namespace chipboard::bishop {
namespace {

// One square of each count.
constexpr std::array<Preset, 4> presets{{{"In the centre", {5, 4}},
                                         {"One ring out", {3, 3}},
                                         {"Beside the edge", {2, 7}},
                                         {"In the corner", {1, 1}}}};

AnyState movedTo(const AnyState& state, Cell square) {
  return state.with<State>([square](State& copy) { copy.position.square = square; });
}

constexpr std::array<Piece, 1> pieces{
    {{"Bishop", [](const AnyState& state) { return positionOf(state).square; }, movedTo}}};

Case caseOf(const AnyState& state) { return {positionOf(state).square.row, positionOf(state).square.column}; }

std::optional<Fault> fault(const AnyState& state) {
  const Position& position = positionOf(state);
  if (position.isBlocked(position.square)) {
    return Fault{noField, say("a blocker stands on {}", position.square)};
  }
  if (position.contains(position.square)) return std::nullopt;
  std::vector<Field> narrowed(format.fields.begin(), format.fields.end());
  for (Field& field : narrowed) field.highest = {position.side};
  Format resized = format;
  resized.fields = narrowed;
  return findFault(resized, caseOf(state));
}

// A shrinking board pushes the bishop along, and drops the blockers that it has no room for.
void resize(State& state, int64_t side) {
  Position resized{side,
                   {std::min(state.position.square.row, side), std::min(state.position.square.column, side)}};
  for (const Cell blocker : state.position.blockers()) {
    resized.blocked[Position::indexOf(blocker)] = resized.contains(blocker) && blocker != resized.square;
  }
  state.position = resized;
}

void blockersKey(Position& position, Keys& keys) {
  const std::string wanted = say("a row and a column for each blocker, from 1 to {}", position.side);
  std::vector<int64_t> numbers;
  for (const Cell blocker : position.blockers()) numbers.insert(numbers.end(), {blocker.row, blocker.column});
  keys.numbers("blocks", numbers, wanted);
  for (size_t i = 0; i < numbers.size(); i += 2) {
    const Cell blocker{numbers[i], i + 1 < numbers.size() ? numbers[i + 1] : 0};
    if (!position.contains(blocker)) return keys.fail("blocks", say("it must be {}", wanted));
    if (blocker == position.square) return keys.fail("blocks", say("the bishop stands on {}", blocker));
    position.blocked.set(Position::indexOf(blocker));
  }
}

AnyState linkKeys(const AnyState& state, Keys& keys) {
  return state.with<State>([&](State& copy) {
    keys.number("n", copy.position.side, sides, board.rows);
    blockersKey(copy.position, keys);
    keys.word("tap", copy.tapShowsRoute, "blocker route");
  });
}

std::optional<AnyState> tapped(const AnyState& state, Cell cell) {
  if (state.as<State>().tapShowsRoute || cell == positionOf(state).square) return std::nullopt;
  return state.with<State>([cell](State& copy) { copy.position.blocked.flip(Position::indexOf(cell)); });
}

}  // namespace

std::vector<Knob> knobs(const AnyState& state) {
  Knob tap = choiceOf<State>(state, &State::tapShowsRoute, "A tap", 'b', "Blocks,Shows route");
  tap.isPrimary = true;
  return {tap, {"Board size", 'h', positionOf(state).side, turning<State>(state, resize), sides}};
}

constexpr Panel panel{
    .opening = [] { return AnyState(State{{.square = {5, 4}}}); },
    .presets = presets,
    .withCase = [](const AnyState& state, const Case& numbers) { return movedTo(state, squareOf(numbers)); },
    .withoutWhatIfs =
        [](const AnyState& state) {
          return state.with<State>([](State& copy) { copy.position = {.square = copy.position.square}; });
        },
    .caseOf = caseOf,
    .fault = fault,
    .linkKeys = linkKeys,
    .pieces = pieces,
    .piecesName = "bishop",
    .tapped = tapped,
};

}  // namespace chipboard::bishop
