// Every starting pair. The atlas has a miniature board for each start of Alice's, in which Bob's start
// varies. The picture of one gap has Alice's column downwards and Bob's across.
#include "chips/game.hpp"
#include "chips/gap_strip.hpp"
#include "draw/layout.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "text/format.hpp"

namespace chipboard::chips {
namespace {

Board boardOf(const State& state) { return state.position.board; }

// In a larger atlas the cells would be specks.
constexpr bool hasAtlas(Board board) { return board.rows <= 12 && board.columns <= 12; }

bool showsAtlas(const State& state) { return hasAtlas(boardOf(state)) && !state.prefersOneGap; }

// The gap of the w x w picture: the chosen one, or else the position's own. It is 0 on a single row.
int64_t pairsGap(const State& state) {
  const int64_t chosen = state.chosenGap;
  return Interval{1, boardOf(state).rows - 1}.nearest(chosen > 0 ? chosen : gap(state.position));
}

// A miniature and the gutter after it.
Board miniatureOf(Board board) { return {board.rows + 1, board.columns + 1}; }

Cell atlasCell(Board board, Cell alice, Cell bob) {
  const Board miniature = miniatureOf(board);
  return {(alice.row - 1) * miniature.rows + bob.row, (alice.column - 1) * miniature.columns + bob.column};
}

// Keeps Alice's row where the gap allows.
Position pairAtGap(const State& state, int64_t aliceColumn, int64_t bobColumn) {
  const Board board = boardOf(state);
  const int64_t row = std::min(state.position.alice.row, board.rows - pairsGap(state));
  return {board, {row, aliceColumn}, {row + pairsGap(state), bobColumn}, state.position.toMove};
}

// The pair that a cell stands for, which need not be valid.
Position pairAt(const State& state, Cell cell) {
  if (!showsAtlas(state)) return pairAtGap(state, cell.row, cell.column);
  const auto [rows, columns] = miniatureOf(boardOf(state));
  return {boardOf(state),
          {cell.row / rows + 1, cell.column / columns + 1},
          {cell.row % rows, cell.column % columns},
          state.position.toMove};
}

// Both ends of the interval move right as Alice does, so the outer rows bound a band.
WinningSpan spanAtGap(const State& state, Interval rows, Stripe /*stripe*/) {
  const auto winsFrom = [&](int64_t aliceColumn) {
    const Position position = pairAtGap(state, aliceColumn, 1);
    return winsInRow(position, Player::bob, position.bob.row);
  };
  const RowWins first = winsFrom(rows.first);
  return {winFor(first.winner), {first.columns.first, winsFrom(rows.last).columns.last}};
}

// A single row has no gap.
std::optional<GapStrip> stripOf(const State& state, Box area) {
  if (showsAtlas(state) || boardOf(state).rows == 1) return std::nullopt;
  return GapStrip(area, boardOf(state).rows - 1, pairsGap(state));
}

State withGap(State state, int64_t chosen) {
  state.chosenGap = chosen;
  return state;
}

// Calls visit(alice, boxOf) for each miniature in view. boxOf takes a block of Bob's starts.
void forEachMiniature(const Context& context, const auto& visit) {
  const Board board = boardOf(context.state);
  for (const Cell alice : cellsOf(board)) {
    const auto boxOf = [&](Cell first, Cell last) {
      return context.camera.boxOf(blockAround(atlasCell(board, alice, first), atlasCell(board, alice, last)));
    };
    if (!overlap(boxOf({1, 1}, {board.rows, board.columns}), context.camera.area()).empty()) {
      visit(alice, boxOf);
    }
  }
}

std::string caption(const State& state) {
  const std::string axes = showsAtlas(state) ? "Each small board fixes Alice's start, and varies Bob's."
                                             : formatted("Gap {}.", pairsGap(state));
  return std::string(trimmed(formatted("{} {}", axes, describeChangedRules(state))));
}

void paintPairs(Scene& scene, const Context& context) {
  // The title names the gap.
  const std::string words =
      showsAtlas(context.state) ? caption(context.state) : describeChangedRules(context.state);
  if (!words.empty()) scene.addCaption(words);
  if (const auto strip = stripOf(context.state, stripArea(context.camera))) strip->paintGround(scene);
  if (!showsAtlas(context.state)) return paintPlainBoard(scene, context.camera);
  const Board board = boardOf(context.state);
  forEachMiniature(context, [&](Cell /*alice*/, const auto& boxOf) {
    scene.fill(boxOf({1, 1}, {board.rows, board.columns}), Role::cell);
  });
}

void writePairs(Diagram& diagram, const Context& context) {
  diagram.note(caption(context.state));
  if (!showsAtlas(context.state)) return;
  diagram.fill([&context, miniature = miniatureOf(boardOf(context.state))](Cell cell) {
    if (cell.row % miniature.rows == 0 || cell.column % miniature.columns == 0) return Symbol{" "};
    return context.state.startAt(cell) ? Symbol{"."} : Symbol{"A", "Alice"};
  });
}

bool showsStart(const State& state) { return showsAtlas(state) || gap(state.position) == pairsGap(state); }

void paintMarks(Scene& scene, const Context& context) {
  const double side = context.camera.cellSide();
  if (showsAtlas(context.state)) {
    const double radius = std::clamp(side * 0.42, 1.5, 30.0);
    forEachMiniature(context, [&](Cell alice, const auto& boxOf) {
      paintChip(scene, boxOf(alice, alice).center(), radius,
                radius >= 6 ? std::optional(Player::alice) : std::nullopt, radius >= 9 ? "A" : "");
    });
  }
  if (showsStart(context.state) && context.showsPieces) {
    paintPresentPair(scene, context.camera, context.state.cellOfStart());
  }
}

void writeMarks(Diagram& diagram, const Context& context) {
  if (showsStart(context.state)) diagram.put(context.state.cellOfStart(), {"O", "this position"});
}

void paintWinners(Scene& scene, const Context& context) {
  if (const auto strip = stripOf(context.state, stripArea(context.camera))) {
    strip->paintWins(scene, boardOf(context.state).columns, [&context](int64_t gap, Interval rows) {
      return spanAtGap(withGap(context.state, gap), rows, Stripe::none);
    });
  }
  if (!showsAtlas(context.state)) {
    return paintRegions(scene, context.camera, std::bind_front(spanAtGap, context.state));
  }
  Position position = context.state.position;
  forEachMiniature(context, [&](Cell alice, const auto& boxOf) {
    position.alice = alice;
    for (int64_t row = alice.row + 1; row <= position.board.rows; ++row) {
      const auto [winner, columns] = winsInRow(position, Player::bob, row);
      scene.fill(boxOf({row, columns.first}, {row, columns.last}), fillOf(winFor(winner)));
      scene.addToLegend(legendItem(winFor(winner)));
    }
  });
  scene.addToLegend(legendItem(Outcome::draw));
}

std::optional<Cell> hitWinners(const Context& context, Point point) {
  if (showsAtlas(context.state)) return std::nullopt;
  return hitRegions(context.camera, std::bind_front(spanAtGap, context.state), point);
}

void writeWinners(Diagram& diagram, const Context& context) {
  diagram.fill([&context](Cell cell) {
    const Position pair = pairAt(context.state, cell);
    return isValid(pair) ? std::optional(symbolOf(outcome(pair))) : std::nullopt;
  });
}

}  // namespace

std::optional<AnyState> State::startAt(Cell cell) const {
  const Position pair = pairAt(*this, cell);
  return isValid(pair) ? std::optional<AnyState>(withPosition(pair)) : std::nullopt;
}

Cell State::cellOfStart() const {
  return showsAtlas(*this) ? atlasCell(position.board, position.alice, position.bob)
                           : Cell{position.alice.column, position.bob.column};
}

std::string State::describeStart() const {
  return formatted("Alice {}, Bob {}", position.alice, position.bob);
}

std::string State::questionOfPairs() const {
  if (showsAtlas(*this) || position.board.rows == 1) return PairsChart::questionOfPairs();
  return formatted("Who wins with the chips {} apart?", counted(pairsGap(*this), "row"));
}

Grid pairsGrid(const State& state) {
  const Board board = boardOf(state);
  if (!showsAtlas(state)) {
    return {.board = {board.columns, board.columns},
            .margins = {.bottom = board.rows > 1 ? GapStrip::height : 0},
            .rowName = {"Alice's column", Role::aliceInk},
            .columnName = {"Bob's column", Role::bobInk}};
  }
  const Board miniature = miniatureOf(board);
  return {.board = {board.rows * miniature.rows - 1, board.columns * miniature.columns - 1},
          .cellAspect = static_cast<double>(miniature.rows) / static_cast<double>(miniature.columns),
          .miniature = miniature,
          .opensWhole = true};
}

std::vector<Control> pairsControls(const State& state, Box stripArea) {
  const ControlMaker make(state);
  std::vector<Control> all;
  if (hasAtlas(boardOf(state))) {
    const auto withPicture = [](State copy, int64_t index) {
      copy.prefersOneGap = index == 0;
      return copy;
    };
    all.push_back(make.choice({"picture", Control::Kind::choice, Control::Place::line, "Picture", 'a'},
                              "One gap,Atlas", showsAtlas(state) ? 1 : 0, withPicture));
  }
  if (const std::optional<GapStrip> strip = stripOf(state, stripArea)) {
    const Control number =
        make.number("gap", "Gap", 'd', pairsGap(state), {1, boardOf(state).rows - 1}, withGap);
    all.push_back(number);
    all.push_back({"gap-strip",
                   Control::Kind::strip,
                   Control::Place::board,
                   "All gaps",
                   0,
                   {},
                   number.value,
                   number.range,
                   number.set,
                   strip->box(),
                   strip->tiles()});
  }
  return all;
}

Picture pairsPicture(const Context& context) {
  return {context.painter(paintPairs, writePairs), context.painter(paintMarks, writeMarks)};
}

Painter pairsMap(const Context& context) { return context.painter(paintWinners, writeWinners, hitWinners); }

// Turning the board upside down swaps the players.
StartCounts Answers::countStarts() const {
  const auto [first, second, draw] = countOutcomes(boardOf(state));
  return state.toMove() == Player::alice ? StartCounts{first, second, draw}
                                         : StartCounts{second, first, draw};
}

std::vector<ReasonStep> Answers::describePattern() const {
  return {{"The pattern",
           formatted("{} can only win odd gaps, and {} even ones. Chips that are level, or have passed "
                     "each other, draw.",
                     state.toMove(), opponent(state.toMove()))}};
}

}  // namespace chipboard::chips
