// Every starting pair. The atlas has a miniature board for each start of Alice's, in which Bob's start
// varies. The picture of one gap has Alice's column downwards and Bob's across.
#include "chips/game.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "text/format.hpp"

namespace chipboard::chips {
namespace {

Board boardOf(const AnyState& state) { return positionOf(state).board; }

// In a larger atlas the cells would be specks.
constexpr bool hasAtlas(Board board) { return board.rows <= 12 && board.columns <= 12; }

bool showsAtlas(const AnyState& state) {
  return hasAtlas(boardOf(state)) && !state.as<State>().prefersOneGap;
}

// The gap of the w x w picture: the chosen one, or else the position's own. It is 0 on a single row.
int64_t pairsGap(const AnyState& state) {
  const int64_t chosen = state.as<State>().chosenGap;
  return Interval{1, boardOf(state).rows - 1}.nearest(chosen > 0 ? chosen : gap(positionOf(state)));
}

// A miniature and the gutter after it.
Board blockOf(Board board) { return {board.rows + 1, board.columns + 1}; }

Cell atlasCell(Board board, Cell alice, Cell bob) {
  const Board block = blockOf(board);
  return {(alice.row - 1) * block.rows + bob.row, (alice.column - 1) * block.columns + bob.column};
}

// Keeps Alice's row where the gap allows.
Position pairAtGap(const AnyState& state, int64_t aliceColumn, int64_t bobColumn) {
  const Board board = boardOf(state);
  const int64_t row = std::min(positionOf(state).alice.row, board.rows - pairsGap(state));
  return {board, {row, aliceColumn}, {row + pairsGap(state), bobColumn}, positionOf(state).toMove};
}

// Both ends of the interval move right as Alice does, so the outer rows bound a band.
Span spanAtGap(const AnyState& state, Interval rows, Stripe /*stripe*/) {
  const auto winsFrom = [&](int64_t aliceColumn) {
    const Position position = pairAtGap(state, aliceColumn, 1);
    return winsInRow(position, Player::bob, position.bob.row);
  };
  const RowWins first = winsFrom(rows.first);
  return {winFor(first.winner), {first.columns.first, winsFrom(rows.last).columns.last}};
}

std::optional<AnyState> startAt(const AnyState& state, Cell cell) {
  const Board board = boardOf(state);
  const Board block = blockOf(board);
  const Position position = showsAtlas(state)
                                ? Position{board,
                                           {cell.row / block.rows + 1, cell.column / block.columns + 1},
                                           {cell.row % block.rows, cell.column % block.columns},
                                           positionOf(state).toMove}
                                : pairAtGap(state, cell.row, cell.column);
  return isValid(position) ? std::optional(withPosition(state, position)) : std::nullopt;
}

Cell cellOfStart(const AnyState& state) {
  const Position start = positionOf(state);
  return showsAtlas(state) ? atlasCell(start.board, start.alice, start.bob)
                           : Cell{start.alice.column, start.bob.column};
}

Grid pairsGrid(const AnyState& state) {
  const Board board = boardOf(state);
  if (!showsAtlas(state)) return {{board.columns, board.columns}};
  const Board block = blockOf(board);
  return {.board = {board.rows * block.rows - 1, board.columns * block.columns - 1},
          .cellAspect = static_cast<double>(block.rows) / static_cast<double>(block.columns),
          .block = block,
          .opensWhole = true};
}

// The rows that come and go are last, so that the others stay where they are.
std::vector<Knob> knobs(const AnyState& state) {
  std::vector<Knob> all = boardKnobs(state);
  if (hasAtlas(boardOf(state))) {
    all.push_back(choiceOf<State>(state, &State::prefersOneGap, "Picture", 'a', "Atlas,One gap"));
  }
  if (!showsAtlas(state) && boardOf(state).rows > 1) {
    const auto choose = [](State& copy, int64_t chosen) { copy.chosenGap = chosen; };
    all.push_back({"Gap", 'd', pairsGap(state), turning<State>(state, choose), {1, boardOf(state).rows - 1}});
  }
  return all;
}

// Calls visit(alice, boxOf) for each miniature in view. boxOf takes a block of Bob's starts.
void forEachMiniature(const Stage& stage, const auto& visit) {
  const Board board = boardOf(stage.state);
  for (const Cell alice : cellsOf(board)) {
    const auto boxOf = [&](Cell first, Cell last) {
      return stage.camera.boxOf(blockAround(atlasCell(board, alice, first), atlasCell(board, alice, last)));
    };
    if (!overlap(boxOf({1, 1}, {board.rows, board.columns}), stage.camera.area()).empty()) {
      visit(alice, boxOf);
    }
  }
}

std::string caption(const AnyState& state) {
  const std::string axes = showsAtlas(state)
                               ? "Each small board fixes Alice, and varies Bob."
                               : say("Gap {}. Down: Alice's column. Across: Bob's.", pairsGap(state));
  return std::string(trimmed(say("{} {}", axes, whatIfs(state))));
}

void paintPairs(Scene& scene, const Stage& stage) {
  scene.caption(caption(stage.state));
  if (!showsAtlas(stage.state)) return paintPlainBoard(scene, stage.camera);
  const Board board = boardOf(stage.state);
  forEachMiniature(stage, [&](Cell /*alice*/, const auto& boxOf) {
    scene.fill(boxOf({1, 1}, {board.rows, board.columns}), Role::cell);
  });
}

void writePairs(Diagram& diagram, const Stage& stage) {
  diagram.note(caption(stage.state));
  if (!showsAtlas(stage.state)) return;
  diagram.fill([&stage, block = blockOf(boardOf(stage.state))](Cell cell) {
    if (cell.row % block.rows == 0 || cell.column % block.columns == 0) return Symbol{" "};
    return startAt(stage.state, cell) ? Symbol{"."} : Symbol{"A", "Alice"};
  });
}

bool showsStart(const AnyState& state) {
  return showsAtlas(state) || gap(positionOf(state)) == pairsGap(state);
}

void paintMarks(Scene& scene, const Stage& stage) {
  const double side = stage.camera.cellSide();
  if (showsAtlas(stage.state)) {
    const double radius = std::clamp(side * 0.42, 1.5, 30.0);
    forEachMiniature(stage, [&](Cell alice, const auto& boxOf) {
      paintChip(scene, boxOf(alice, alice).center(), radius,
                radius >= 9 ? std::optional(Player::alice) : std::nullopt, radius >= 9 ? "A" : "");
    });
  }
  if (showsStart(stage.state)) paintPresentPair(scene, stage.camera, cellOfStart(stage.state));
}

void writeMarks(Diagram& diagram, const Stage& stage) {
  if (showsStart(stage.state)) diagram.put(cellOfStart(stage.state), {"O", "this position"});
}

void paintWinners(Scene& scene, const Stage& stage) {
  if (!showsAtlas(stage.state)) {
    return paintRegions(scene, stage.camera, std::bind_front(spanAtGap, stage.state));
  }
  Position position = positionOf(stage.state);
  const bool hasLetters = stage.camera.cellSide() >= smallestLetteredCell;
  forEachMiniature(stage, [&](Cell alice, const auto& boxOf) {
    position.alice = alice;
    for (int64_t row = alice.row + 1; row <= position.board.rows; ++row) {
      const auto [winner, columns] = winsInRow(position, Player::bob, row);
      const Role fill = hasLetters ? tintOf(winFor(winner)) : fillOf(winFor(winner));
      scene.fill(boxOf({row, columns.first}, {row, columns.last}), fill);
      scene.name(legendItem(winFor(winner), fill));
      for (int64_t column = columns.first; column <= columns.last && hasLetters; ++column) {
        paintLetter(scene, boxOf({row, column}, {row, column}).center(), stage.camera.cellSide(),
                    winFor(winner));
      }
    }
  });
  scene.name(legendItem(Outcome::draw, Role::cell));
}

std::optional<Cell> hitWinners(const Stage& stage, Point point) {
  if (showsAtlas(stage.state)) return std::nullopt;
  return hitRegions(stage.camera, std::bind_front(spanAtGap, stage.state), point);
}

void writeWinners(Diagram& diagram, const Stage& stage) {
  diagram.fill(
      [&stage](Cell cell) { return startAt(stage.state, cell).transform(value).transform(symbolOf); });
}

}  // namespace

constexpr Painter pairsMap{paintWinners, writeWinners, hitWinners};

Steps summarizePairs(const AnyState& state) {
  const Board board = boardOf(state);
  const Player first = positionOf(state).toMove;
  Counts counts = countOutcomes(board);
  // Turning the board upside down swaps the players.
  if (first == Player::bob) std::swap(counts.alice, counts.bob);
  const auto share = [&](Count part) {
    return say("{} ({})", decimal(part), percentage(part, counts.total()));
  };
  return {{{"Every start", say("The {}×{} board has {} starting pairs.", board.rows, board.columns,
                               decimal(counts.total()))},
           {"Who wins them", say("With {} to move: Alice {}, Bob {}, Draw {}.", first, share(counts.alice),
                                 share(counts.bob), share(counts.draw))},
           {"The pattern",
            say("Only the gap and the two columns matter. {} can only win odd gaps, and {} even ones.", first,
                opponent(first))}}};
}

constexpr Atlas atlas{
    .picture = {pairsGrid, knobs, {paintPairs, writePairs}, {paintMarks, writeMarks}},
    .startAt = startAt,
    .cellOfStart = cellOfStart,
    .describe =
        [](const AnyState& state) {
          return say("Alice {}, Bob {}", positionOf(state).alice, positionOf(state).bob);
        },
};

}  // namespace chipboard::chips
