// The game's facts, and how a position is set up.
#include "bishop/game.hpp"

namespace chipboard::bishop {
namespace {

// One square of each count.
constexpr std::array<Preset, 4> presets{{{"In the centre", {5, 4}},
                                         {"One ring out", {3, 3}},
                                         {"Beside the edge", {2, 7}},
                                         {"In the corner", {1, 1}}}};

constexpr std::array<Piece, 1> pieces{{{"Bishop"}}};
constexpr std::array layers{mapLayer, proofLayer("rays"),
                            Layer{Layer::Kind::extra, "counts", "Counts on all squares", 'a'},
                            Layer{Layer::Kind::extra, "distances", "Moves to each square", 'd'}};

// A shrinking board pushes the bishop along, to the nearest free square. The blockers that it has no room
// for come back when it grows again.
State resized(State state, int64_t side) {
  Position& position = state.position;
  position.side = side;
  std::vector<Cell> free = position.squares();
  std::erase_if(free, [&](Cell square) { return position.isBlocked(square); });
  const auto distance = [from = position.square](Cell to) {
    return std::abs(to.row - from.row) + std::abs(to.column - from.column);
  };
  if (!free.empty()) position.square = std::ranges::min(free, {}, distance);
  if (state.routeEnd && !position.contains(*state.routeEnd)) state.routeEnd.reset();
  return state;
}

State afterTap(State state, Cell cell) {
  if (state.tapShowsRoute) {
    state.routeEnd = cell == state.routeEnd ? std::nullopt : std::optional(cell);
  } else {
    state.position.blocked.flip(Position::indexOf(cell));
  }
  return state;
}

void blockersKey(LinkKeys& keys, std::string_view key, Position& position, const std::vector<Cell>& blockers,
                 int64_t side) {
  const std::string wanted = formatted("a row and a column for each blocker, from 1 to {}", side);
  std::vector<int64_t> numbers;
  for (const Cell blocker : blockers) numbers.insert(numbers.end(), {blocker.row, blocker.column});
  keys.numbers(key, numbers, wanted);
  for (size_t i = 0; i < numbers.size(); i += 2) {
    const Cell blocker{numbers[i], i + 1 < numbers.size() ? numbers[i + 1] : 0};
    if (!Board{side, side}.contains(blocker)) return keys.fail(key, formatted("it must be {}", wanted));
    if (blocker == position.square) return keys.fail(key, formatted("the bishop stands on {}", blocker));
    position.blocked.set(Position::indexOf(blocker));
  }
}

void routeKey(State& state, LinkKeys& keys) {
  const std::string wanted = formatted("a row and a column, from 1 to {}", state.position.side);
  std::vector<int64_t> numbers;
  if (state.routeEnd) numbers = {state.routeEnd->row, state.routeEnd->column};
  keys.numbers("to", numbers, wanted);
  if (numbers.empty()) return;
  if (numbers.size() != 2 || !state.position.contains({numbers[0], numbers[1]})) {
    return keys.fail("to", formatted("it must be {}", wanted));
  }
  state.routeEnd = {numbers[0], numbers[1]};
}

}  // namespace

std::optional<Fault> State::fault() const {
  if (position.isBlocked(position.square)) {
    return Fault{noField, formatted("a blocker stands on {}", position.square)};
  }
  if (position.contains(position.square)) return std::nullopt;
  // The message names the limits of this board, which need not be the usual one.
  std::vector<Field> narrowed(format.fields.begin(), format.fields.end());
  for (Field& field : narrowed) field.highest = {position.side};
  Format resized = format;
  resized.fields = narrowed;
  return findFault(resized, toCase());
}

AnyState State::withPieceOn(size_t /*piece*/, Cell cell) const {
  State moved = *this;
  moved.position.square = cell;
  return moved;
}

std::vector<Control> State::controls(const ControlContext& /*context*/) const {
  const ControlMaker make(*this);
  return {make.choice({"tap", Control::Kind::choice, Control::Place::main, "A tap", 'b'},
                      "Blocks,Shows route", &State::tapShowsRoute),
          make.number("size", "Board size", 'h', position.side, sides, resized)};
}

std::optional<CellTool> State::cellTool(size_t /*selectedPiece*/) const {
  const std::string_view effect = tapShowsRoute ? "see the route there" : "block it";
  return CellTool{
      .prompt = {.hint = formatted("Drag the bishop, or tap a square to {}.", effect),
                 .keyHint =
                     formatted("The arrow keys move the bishop. Pick a square with Shift and the arrows, "
                               "and press Enter to {}.",
                               effect)},
      .enterHelp = formatted("On the cursor's square: {}", effect),
      .use = [state = *this](std::span<const Cell> cells) { return afterTap(state, cells.front()); }};
}

std::optional<Result<AnyState>> State::afterTyping(std::string_view text) const {
  return position.squareNamed(trimmed(text)).transform([this](Cell square) {
    return withPieceOn(0, square);
  });
}

Prompt State::prompt() const { return {"How many squares can the bishop reach?"}; }

AnyState State::withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const {
  State linked = *this;
  Position& own = linked.position;
  keys.refuseMisspellingsOf("blocks");
  keys.number("n", own.side, sides, board.rows);
  blockersKey(keys, "blocks", own, own.blockers(), own.side);
  blockersKey(keys, "spareblocks", own, own.spareBlockers(), sides.last);
  keys.word("tap", linked.tapShowsRoute, "blocker route");
  routeKey(linked, keys);
  return linked;
}

std::shared_ptr<const GameAnswers> State::answers(const std::shared_ptr<const SolvedTable>& /*table*/) const {
  return std::make_shared<const Answers>(*this);
}

constexpr Game game{
    .id = "bishop",
    .title = "Bishop",
    .fullRules =
        "A bishop moves any distance along a diagonal. How many squares can it reach in one move? Row 1 is "
        "at the top, so on the usual 8×8 board (1, 1) is a8 and (5, 4) is d4. It stops short of a blocker.",
    .problemName = "The bishop's moves, from chess",
    .problemUrl = "https://en.wikipedia.org/wiki/Bishop_(chess)",
    .opening = [] { return AnyState(State(Setup{{.square = {5, 4}}})); },
    .pieces = pieces,
    .piecesName = "bishop",
    .layers = layers,
    .format = &format,
    .presets = presets,
};

}  // namespace chipboard::bishop
