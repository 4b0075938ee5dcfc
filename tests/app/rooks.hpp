// A game that is unlike the real ones in every way that core/game allows. Two rooks move in turns on a
// square board, and landing on the other wins. It has no judge, a move can lead to any row and column, best
// play can go on for ever, and its answers come from a table that is made elsewhere.
#pragma once

#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/answers.hpp"
#include "game/control_maker.hpp"
#include "game/game.hpp"
#include "text/number.hpp"

namespace chipboard::rooks {

inline constexpr std::array<Piece, 2> rooks{{{"Alice", Player::alice}, {"Bob", Player::bob}}};

struct Setup {
  int64_t side = 4;
  std::array<Cell, 2> cells{{{1, 1}, {3, 2}}};
  size_t mover = 0;

  bool operator==(const Setup&) const = default;
};

struct State final : StateWith<Setup>, Match {
  using StateWith::StateWith;
  using Context = ContextWith<State>;

  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
  std::span<const Piece> pieces() const override { return rooks; }
  std::optional<Fault> fault() const override {
    const Board board{side, side};
    if (board.contains(cells[0]) && board.contains(cells[1]) && cells[0] != cells[1]) return std::nullopt;
    return Fault{.message = "each rook needs a cell of its own"};
  }
  Cell cellOf(size_t piece) const override { return cells[piece]; }
  AnyState withPieceOn(size_t piece, Cell cell) const override {
    State moved = *this;
    moved.cells[piece] = cell;
    return moved;
  }
  std::vector<Control> controls(const ControlContext& /*context*/) const override {
    const auto resized = [](State copy, int64_t size) {
      copy.side = size;
      return copy;
    };
    return {ControlMaker(*this).number("size", "Size", 'h', side, {3, 9}, resized)};
  }
  AnyState withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const override {
    State linked = *this;
    keys.number("n", linked.side, {3, 9}, 4);
    std::vector<int64_t> at{cells[0].row, cells[0].column, cells[1].row, cells[1].column};
    keys.numbers("at", at, "two cells");
    at.resize(4);
    linked.cells = {{{at[0], at[1]}, {at[2], at[3]}}};
    return linked;
  }

  std::string describeRules() const override { return "A rook that lands on the other wins."; }
  Prompt prompt() const override { return {"Who wins?", "Drag a rook."}; }
  std::string cellName(Cell cell) const override { return formatted("{}", cell); }
  Grid grid(ModeId /*mode*/) const override { return {{side, side}}; }
  Picture picture(const PaintContext& context) const override {
    const Context own{context, *this};
    return {own.painter([](Scene& scene, const Context& it) { paintPlainBoard(scene, it.camera); }),
            own.painter([](Scene& scene, const Context& it) {
              for (const size_t piece : {0U, 1U}) {
                paintChip(scene, it.placeOf(piece, it.state.cells[piece]), 10, static_cast<Player>(piece),
                          "R");
              }
            })};
  }

  Player toMove() const override { return static_cast<Player>(mover); }
  bool isOver() const { return cells[0] == cells[1]; }
  int64_t countLegalMoves() const override { return isOver() ? 0 : 2 * (side - 1); }
  // A move is its target's row and column, as two digits.
  static MoveId idOf(Cell to) { return {10 * to.row + to.column}; }
  static Cell cellIn(const MoveId& move) { return {move[0] / 10, move[0] % 10}; }
  bool isLegal(const MoveId& move) const override { return moveTo(cellIn(move)).has_value(); }
  AnyState after(const MoveId& move) const override {
    State moved = *this;
    moved.cells[mover] = cellIn(move);
    moved.mover = 1 - mover;
    return moved;
  }
  std::optional<MoveId> moveTo(Cell to) const override {
    const bool isInLine = (to.row == cells[mover].row) != (to.column == cells[mover].column);
    return !isOver() && legalMovesBlock().contains(to) && isInLine ? std::optional(idOf(to)) : std::nullopt;
  }
  std::optional<Cell> targetOf(const MoveId& move) const override { return cellIn(move); }
  Block legalMovesBlock() const override { return {{1, side}, {1, side}}; }
  std::optional<size_t> movingPiece() const override { return mover; }
  std::vector<MoveId> offeredMoves() const override {
    return {idOf({cells[mover].row, side}), idOf({side, cells[mover].column})};
  }
  std::string nameMove(const MoveId& move) const override { return cellName(cellIn(move)); }
  std::string describeMove(const MoveId& move) const override {
    return formatted("slides to {}", cellIn(move));
  }
  std::string describeLegalMoves() const override { return "in the rook's row or column"; }
  std::optional<MoveId> readMove(std::string_view text) const override {
    return readNumber(text).transform([](int64_t digits) { return MoveId{digits}; });
  }
};

// The positions of one board in which the player to move can capture.
struct Table final : SolvedTable {
  explicit Table(int64_t itsSide) : side(itsSide) {
    for (const Cell from : cellsOf(Board{side, side})) {
      for (const Cell to : cellsOf(Board{side, side})) {
        if (State(Setup{side, {from, to}}).moveTo(to)) captures.emplace_back(from, to);
      }
    }
  }

  bool canCapture(Cell from, Cell to) const { return std::ranges::count(captures, std::pair(from, to)) > 0; }

  int64_t side;
  std::vector<std::pair<Cell, Cell>> captures;
};

struct Answers final : BestPlay {
  Answers(State itsState, std::shared_ptr<const Table> itsTable)
      : state(std::move(itsState)), table(std::move(itsTable)) {}

  State state;
  std::shared_ptr<const Table> table;

  // A rook that cannot capture always has a safe move.
  Outcome outcome() const override {
    if (state.isOver()) return winFor(opponent(state.toMove()));
    return table->canCapture(state.cells[0], state.cells[1]) ? winFor(state.toMove()) : Outcome::draw;
  }
  MoveId bestMove() const override {
    const Cell other = state.cells[1 - state.mover];
    if (outcome() != Outcome::draw) return State::idOf(other);
    const std::vector<Cell> cells = cellsOf(state.legalMovesBlock());
    const auto isSafe = [&](Cell to) { return state.moveTo(to) && !table->canCapture(other, to); };
    return State::idOf(*std::ranges::find_if(cells, isSafe));
  }
  std::string explainBlunder(const MoveId& /*move*/) const override { return "It is not safe there."; }

  // show() asks for one verdict, and nothing else does.
  static inline int verdictsGiven = 0;
  std::string verdict() const override {
    ++verdictsGiven;
    return answer() + '.';
  }
  std::vector<ReasonStep> reason() const override {
    if (outcome() != Outcome::draw) return {{"In line", "The rook captures."}};
    return {{"Rows", "They differ."},
            {"Columns", "They differ."},
            {"A move", "One is safe."},
            {"And so on", "For ever."}};
  }
  std::string tip(size_t /*selectedPiece*/, Cell cell) const override { return state.cellName(cell); }

  // The map marks the cells from which Alice would capture.
  Painter layer(size_t /*index*/, const PaintContext& context) const override {
    using Context = ContextWith<Answers>;
    return Context{context, *this}.painter([](Scene& scene, const Context& it) {
      for (const auto& [from, to] : it.state.table->captures) {
        if (to == it.state.state.cells[1]) paintTile(scene, it.camera, from, Role::alice);
      }
    });
  }
};

inline std::shared_ptr<const GameAnswers> State::answers(
    const std::shared_ptr<const SolvedTable>& table) const {
  const auto own = std::dynamic_pointer_cast<const Table>(table);
  return own && own->side == side ? std::make_shared<const Answers>(*this, own) : nullptr;
}

inline constexpr std::array layers{mapLayer};
inline constexpr Game game{.id = "rooks",
                           .title = "Rooks",
                           .opening = [] { return AnyState(State(Setup())); },
                           .pieces = rooks,
                           .piecesName = "rooks",
                           .pieceLabel = "Rook",
                           .moveName = "cell",
                           .layers = layers};

}  // namespace chipboard::rooks
