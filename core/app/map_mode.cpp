// Map: the pieces can be put anywhere, and the colours say who wins.
#include "app/keyboard.hpp"
#include "app/navigation.hpp"
#include "draw/marks.hpp"
#include "lab/rules.hpp"

namespace chipboard {
namespace {

std::optional<AnyState> ifValid(const AnyState& state) {
  return state->fault() ? std::nullopt : std::optional(state);
}

// A key that runs into a wall is no error. A screen reader is only told so.
Action changeTo(const Shown& shown, const std::optional<AnyState>& start) {
  return start && *start != shown.start ? Action(setStart(*start))
                                        : action::Announce{"There is no room that way."};
}

// Moves every piece by one cell. A piece that stops at its neighbour gets on once that has moved, so each is
// tried several times.
std::optional<AnyState> allShifted(const Shown& shown, Cell offset) {
  const size_t pieces = shown.pieces().size();
  const auto target = [&](size_t piece) { return shifted(shown.start->cellOf(piece), offset, 1); };
  AnyState state = shown.start;
  for (size_t i = 0; i < pieces * pieces; ++i) state = state->withPieceOn(i % pieces, target(i % pieces));
  for (size_t piece = 0; piece < pieces; ++piece) {
    if (state->cellOf(piece) != target(piece)) return std::nullopt;
  }
  return ifValid(state);
}

bool titleNamesPiece(const Shown& shown) { return shown.mapVariesPiece() && shown.showsMap(); }

Action openInLab(const LabVersion& version) {
  const auto [rows, columns] = version.board;
  if (lab::fits(version.board, version.hasTwoChips)) {
    return action::OpenLink{say("#lab?h={}&w={}&{}", rows, columns, version.keys)};
  }
  return Edit{[=](Document& /*document*/, const Solver& /*solver*/) -> Result<> {
    return refuse("This needs a board of {} by {}, which is too large for the Lab. Make it smaller first",
                  rows, columns);
  }};
}

class MapMode final : public Mode {
 public:
  std::string_view label() const override { return "Map"; }
  bool isOfferedBy(const AnyState& /*state*/) const override { return true; }

  // Marks the piece in hand, or else the one that the keys move, unless that is the first or the title names
  // it.
  void paintOver(Scene& scene, const Shown& shown) const override {
    if (!shown.heldPiece && (shown.selectedPiece == 0 || shown.mapVariesPiece() || shown.openStep > 0)) {
      return;
    }
    const Box grip = gripOf(shown, shown.heldPiece.value_or(shown.selectedPiece));
    const double width = shown.heldPiece ? 3 : 1.5;
    const Role role = shown.heldPiece ? Role::ink : Role::muted;
    if (!shown.camera.boardBox().grown(1).contains(grip.center())) {
      return scene.outline(grip.grown(2 + width / 2), role, width, 11);
    }
    const double radius =
        std::max(chipRadius(shown.camera), std::min(grip.width(), 24.0) / 2) + 2 + width / 2;
    scene.ring(grip.center(), radius, role, width);
  }

  std::optional<AnyState> startAt(const Shown& shown, Cell cell) const override {
    const AnyState moved = shown.start->withPieceOn(shown.selectedPiece, cell);
    return moved->cellOf(shown.selectedPiece) == cell ? ifValid(moved) : std::nullopt;
  }

  bool canDrag(const Shown& /*shown*/, size_t /*piece*/) const override { return true; }

  std::optional<Edit> previewDrag(const Shown& shown, size_t piece, Cell cell) const override {
    const std::optional<AnyState> start = ifValid(shown.start->withPieceOn(piece, cell));
    if (!start) return std::nullopt;
    return editing([piece, moved = *start](Document& document) {
      // Whose starts the map shows is for the user to choose, in the title.
      if (!document.mapVariesPiece()) document.selectedPiece = piece;
      document.start = moved;
    });
  }

  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const override {
    if (!held) return shown.start->afterTap(cell).transform(setStart);
    return cell != shown.start->cellOf(*held) ? previewDrag(shown, *held, cell) : std::nullopt;
  }

  std::vector<Control> controls(const Shown& shown) const override {
    const std::vector<std::string> names = mapped(shown.pieces(), &Piece::name);
    if (names.size() == 1 || shown.openStep > 0) return {};
    const auto select = [](int64_t piece) {
      return editing([piece](Document& document) { document.selectedPiece = static_cast<size_t>(piece); });
    };
    const auto place = titleNamesPiece(shown) ? Control::Place::title : Control::Place::switches;
    return {choice(place, shown.game->pieceLabel, 'c', joined(names, ","), shown.selectedPiece, select)};
  }

  std::vector<Option> offers(const Shown& shown) const override {
    if (shown.game->inLab == nullptr) return {};
    return {{.label = "Change the rules",
             .action = openInLab(shown.game->inLab(shown.start)),
             .key = "a",
             .help = "Change the rules in the Lab"}};
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    const Game& game = *shown.game;
    const Block board = shown.camera.grid().whole();
    const Cell from = shown.start->cellOf(shown.selectedPiece);
    std::vector<Shortcut> keys;
    for (const auto& [key, direction, cursorKey, offset] : arrowsWithin(board)) {
      // The second try hops over another piece.
      std::optional<AnyState> moved = startAt(shown, shifted(from, offset, 1));
      if (!moved) moved = startAt(shown, shifted(from, offset, 2));
      keys.push_back({std::string(key),
                      say("Move {} {}", shown.pieces()[shown.selectedPiece].name, direction),
                      changeTo(shown, moved)});
      const Action readOut = moveCursor(board, shifted(shown.pointedCell.value_or(from), offset, 1));
      keys.push_back({{cursorKey}, say("Read out the next cell {}", direction), readOut});
      if (shown.pieces().size() > 1) {
        keys.push_back({say("Shift+{}", key), say("Move the {} {}", game.piecesName, direction),
                        changeTo(shown, allShifted(shown, offset))});
      } else {
        keys.push_back({say("Shift+{}", key), say("Move the cursor {}", direction), readOut});
      }
    }
    if (const std::string_view tap = shown.start->describeTap(); !tap.empty()) {
      const std::optional<Action> tapped =
          shown.pointedCell ? choose(shown, *shown.pointedCell, {}) : std::nullopt;
      keys.push_back(
          {"Enter", say("On the cursor's square: {}", tap),
           tapped.value_or(action::Announce{"Pick a square first, with Shift and the arrow keys."})});
    }
    return keys;
  }

  std::optional<Edit> turnPage(const Shown& shown, int by) const override {
    return by > 0 && shown.hasWhy() ? std::optional(openStep(1)) : std::nullopt;
  }

  std::optional<Action> readTyped(const Shown& shown, std::string_view text) const override {
    const std::optional<Cell> cell = shown.start->cellNamed(trimmed(text));
    if (!cell) return std::nullopt;
    return setStart(shown.start->withPieceOn(shown.selectedPiece, *cell));
  }

  Reason reason(const Shown& shown, const Solver& solver) const override {
    const std::shared_ptr<const GameAnswers> answers = solver.answers(shown.start);
    return {answers->reason(), answers->remark()};
  }

  std::string question(const Shown& shown) const override {
    if (titleNamesPiece(shown)) {
      return say("Where can {} start, and win?", shown.pieces()[shown.selectedPiece].name);
    }
    return std::string(shown.game->question);
  }

  std::string hint(const Shown& shown) const override {
    const Game& game = *shown.game;
    if (const std::string_view tap = shown.start->describeTap(); !tap.empty()) {
      return say("Drag the {}, or tap a square to {}.", game.piecesName, tap);
    }
    if (!titleNamesPiece(shown)) return std::string(game.hint);
    return say("Drag {}, and watch the regions change.",
               shown.pieces()[(shown.selectedPiece + 1) % shown.pieces().size()].name);
  }

  std::string keyHint(const Shown& shown) const override {
    if (const std::string_view tap = shown.start->describeTap(); !tap.empty()) {
      return say(
          "The arrow keys move the {}. Pick a square with Shift and the arrows, and press Enter to {}.",
          shown.game->piecesName, tap);
    }
    return say("The arrow keys move {}, and C picks the next {}.", shown.pieces()[shown.selectedPiece].name,
               lowerCase(shown.game->pieceLabel));
  }

  std::string tip(const Shown& shown, Cell cell) const override {
    return shown.solver ? shown.solver->answers(shown.start)->tip(shown.selectedPiece, cell)
                        : shown.start->cellName(cell);
  }
};

}  // namespace

const Mode& mapMode() {
  static constexpr MapMode mode;
  return mode;
}

}  // namespace chipboard
