// The controls that change the rules.
#include "lab/controls.hpp"
#include "lab/famous.hpp"
#include "lab/move_list.hpp"
#include "lab/painted/editing.hpp"
#include "lab/painted/state.hpp"
#include "lab/sentence.hpp"

namespace chipboard::lab {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;
using Maker = ControlMaker<PaintedData>;

template <auto member>
constexpr auto ruleOf = [](auto& data) -> auto& { return data.setup.rules.*member; };

constexpr auto originOf = [](auto& data) -> auto& { return data.setup.origin; };

// Five by five, row by row, with the piece in the middle. The caption says what the cell is now.
Control movePad(const Maker& make, const Moves& moves) {
  constexpr int64_t reach = 2;
  Control pad{"pad", Kind::pad, Place::rules, "Move pad"};
  for (const Cell offset : cellsOf(Block{{-reach, reach}, {-reach, reach}})) {
    const auto found =
        std::ranges::find(moves, offset, [](Move move) { return Cell{move.down, move.right}; });
    const bool isOn = found != moves.end();
    const std::string_view kind = isOn && found->steps > 1 ? "slide" : "step";
    pad.options.push_back(
        {.label = offset == Cell() ? "Pass" : describeStep({offset.row, offset.column}),
         .action = make.action([offset](const PaintedData& data) { return withPadTapped(data, offset); }),
         .isSelected = isOn,
         .caption = std::string(isOn && offset != Cell() ? kind : "")});
  }
  return pad;
}

Result<PaintedData> withTypedMoves(const PaintedData& data, std::string_view text) {
  const Result<Moves> moves = readMoves(text);
  if (moves) return withPadMoves(data, *moves);
  return refuse("In the moves (the key {}), {}", padOwner(data) == Whose::bob ? "bob" : "alice",
                moves.error().message);
}

// A name keeps a pass, which is no piece's move.
Control namedMovesMenu(const Maker& make, const Moves& onPad) {
  Control menu{"named-moves", Kind::menu, Place::rules, "Move like"};
  const bool mayPass = std::ranges::any_of(onPad, &Move::isPass);
  for (auto [name, moves] : namedMoves()) {
    if (moves.front().isPass()) continue;
    if (mayPass) moves.emplace_back();
    menu.options.push_back(
        {.label = std::string(name),
         .action = make.action([own = moves](const PaintedData& data) { return withPadMoves(data, own); }),
         .isSelected = simplified(moves) == onPad});
  }
  return menu;
}

// Pressing the brush that is in hand puts it down. The first option does that for the keyboard.
Control brushes(const Maker& make, const PaintedData& data) {
  const auto pick = [](PaintedData picked, int64_t index) {
    const auto brush = static_cast<Tile>(index);
    picked.look.brush = picked.look.brush == brush ? Tile::empty : brush;
    return picked;
  };
  Control control = make.choice({"brush", Kind::tools, Place::board, "Paint", 'b'},
                                brushWords(data.rules(), "Off,Block,Goal,A's goal,B's goal", ','),
                                static_cast<size_t>(data.look.brush), pick);
  constexpr std::array helps{"", "Paint blocks", "Paint goals", "Paint goals for Alice",
                             "Paint goals for Bob"};
  for (size_t i = 1; i < control.options.size(); ++i) {
    control.options[i].icon = static_cast<Tile>(i) == Tile::block ? Icon::block : Icon::goal;
    control.options[i].help = helps[i];
    if (static_cast<Tile>(i) > Tile::goal) control.options[i].caption = control.options[i].label.substr(0, 1);
  }
  return control;
}

// Giving both players the same moves changes the rules, so it does not stand among the views of the pad.
std::vector<Control> padOwnerControls(const Maker& make, const PaintedData& data) {
  const Whose owner = padOwner(data);
  const auto flip = [owner](const PaintedData& old) {
    return withPadOwner(old, owner == Whose::both ? Whose::alice : Whose::both);
  };
  std::vector<Control> all{
      toggle("same-moves", "Same moves for both", 0, owner == Whose::both, make.action(flip))};
  all.front().place = Place::rules;
  if (owner == Whose::both) return all;
  const auto view = [](const PaintedData& old, int64_t index) {
    return withPadOwner(old, index == 0 ? Whose::alice : Whose::bob);
  };
  all.push_back(make.choice({"pad-owner", Kind::choice, Place::rules, "Moves of"}, "Alice,Bob",
                            owner == Whose::bob ? 1 : 0, view));
  return all;
}

// The pad, and the rules that are changed most.
std::vector<Control> ruleEditor(const Maker& make, const PaintedData& data) {
  const Moves& moves = padMoves(data);
  std::vector<Control> all{
      movePad(make, moves),
      make.field({"typed-moves", Kind::text, Place::rules, "Moves"}, writeMoves(moves, "; "), withTypedMoves),
      namedMovesMenu(make, moves)};
  std::ranges::move(padOwnerControls(make, data), std::back_inserter(all));
  return all;
}

// A class that is to predict the map can write its prediction on the board.
Control labellingSwitch(const Maker& make, const PaintedState& state) {
  const char key = state.pieces().size() > 1 ? 0 : 'c';  // where there are several pieces, C picks one
  return toggle("labelling", "Label the cells", key, state.data().look.pen != Pen::none,
                make.action([](PaintedData flipped) {
                  flipped.look.pen = flipped.look.pen == Pen::none ? Pen::label : Pen::none;
                  return flipped;
                }));
}

// A Grundy number is at most the number of moves.
Result<AnyState> withLabelTapped(PaintedData data, Cell cell) {
  const Position start{cell, data.setup.start.b};
  if (!isStart(data.rules(), start)) return data;
  const Label largest =
      labelOf(std::min<int64_t>(std::ssize(legalMoves(data.rules(), start)), largestWritten));
  Result<Labels> labels = data.look.pen == Pen::number
                              ? withCellTapped(data.labels, cell, Label::zero, largest)
                              : withCellTapped(data.labels, cell, Label::losing, Label::winning);
  if (!labels) return std::unexpected(labels.error());
  data.labels = std::move(*labels);
  return data;
}

// The rows, and then the columns.
std::vector<Control> sizeControls(const Maker& make, const Rules& rules) {
  const Board board = rules.board;
  const auto sides = [&](int64_t other) {
    return Interval{1, std::min(rules.limits().side, maxCells / other)};
  };
  const auto withRows = [board](const PaintedData& data, int64_t rows) {
    return withBoard(data, {rows, board.columns});
  };
  const auto withColumns = [board](const PaintedData& data, int64_t columns) {
    return withBoard(data, {board.rows, columns});
  };
  return {make.number("rows", "Rows", 'h', board.rows, sides(board.columns), withRows),
          make.number("columns", "Columns", 'w', board.columns, sides(board.rows), withColumns)};
}

// What the form in Test my program adds for painted rules. It has the board's size once more, since the
// workbench covers those controls.
std::vector<Control> testedBoardControls(const Maker& make, const Setup& setup) {
  std::vector<Control> all{
      make.choice({"counts-from", Kind::menu, Place::format, "It counts"}, "From 0,From 1", originOf)};
  if (findJudgedGame(setup.request(), setup.format) != nullptr) return all;
  for (Control size : sizeControls(make, setup.rules)) {
    size.id += "-to-test";
    size.label += " to test";
    size.place = Place::format;
    size.key = 0;
    all.push_back(std::move(size));
  }
  return all;
}

}  // namespace

std::vector<Control> PaintedState::rarerRules(const Maker& make) const {
  return {make.choice({"pieces", Kind::menu, Place::settings, "Pieces", 'a'}, "One shared piece,A chip each",
                      rules().hasTwoChips ? 1 : 0,
                      [](const PaintedData& old, int64_t index) { return withTwoChips(old, index == 1); }),
          make.choice({"wrap", Kind::menu, Place::settings, "Joined edges", 'l'},
                      "None,Left and right,All four", ruleOf<&Rules::wrap>)};
}

std::vector<Control> PaintedState::controls(const ControlContext& context) const {
  const Maker make(data_);
  std::vector<Control> all;
  const auto add = [&](std::vector<Control> more) { std::ranges::move(more, std::back_inserter(all)); };
  if (showsEditor(context)) add(ruleEditor(make, data_));
  if (context.mode != ModeId::play) add(sizeControls(make, rules()));
  add(sharedControls(shared<State>(), context));
  add(testedBoardControls(make, data_.setup));
  all.push_back(make.choice({"origin", Kind::choice, Place::settings, "Rulers"}, "From 0,From 1", originOf));
  if (context.isWhyOpen || context.mode == ModeId::play) return all;
  add(rarerRules(make));
  if (context.mode != ModeId::map) return all;
  if (context.answersHidden || data_.look.pen != Pen::none) all.push_back(labellingSwitch(make, *this));
  if (context.hasBrushes && !context.showsRounds) all.push_back(brushes(make, data_));
  return all;
}

std::optional<CellTool> PaintedState::cellTool(size_t selectedPiece) const {
  if (data_.look.pen != Pen::none && selectedPiece == 0) {
    const bool hasNumbers = data_.look.pen == Pen::number;
    return CellTool{
        CellTool::Kind::pen,
        {hasNumbers ? "What is each cell's Grundy number?" : "From where does the player to move lose?",
         hasNumbers ? "Tap a cell for 0, and again to count up."
                    : "Tap a cell once for losing, and again for winning.",
         "Pick a cell with the arrow keys, and press Enter to label it."},
        "Label the cursor's cell",
        [data = data_](std::span<const Cell> cells) { return withLabelTapped(data, cells.front()); }};
  }
  if (data_.look.brush == Tile::empty) return std::nullopt;
  return CellTool{CellTool::Kind::brush,
                  {.hint = "Drag over cells to paint them, and again to clear them.",
                   .keyHint = "Pick a cell with the arrow keys, and press Enter to paint or clear it."},
                  "Paint or clear the cursor's cell",
                  [data = data_](std::span<const Cell> cells) { return withStroke(data, cells); }};
}

}  // namespace chipboard::lab
