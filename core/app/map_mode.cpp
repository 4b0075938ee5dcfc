// Map: the pieces can be put anywhere, and the colours say who wins.
#include "app/keyboard.hpp"
#include "app/link.hpp"
#include "app/move_results.hpp"
#include "app/navigation.hpp"
#include "app/rounds.hpp"
#include "draw/marks.hpp"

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

// The Lab refuses such a link only for the size of its board.
Option changeTheRules(const LabVersion& version) {
  const auto open = [version = version](Document& document,
                                        const AnswerSource& /*answerSource*/) -> Result<> {
    const auto [rows, columns] = version.board;
    Result<Document> lab = readLink(formatted("#lab?h={}&w={}&{}", rows, columns, version.keys));
    if (!lab) {
      return refuse("This needs a board of {} by {}, which is too large for the Lab. Make it smaller first",
                    rows, columns);
    }
    lab->answersHidden = document.answersHidden;
    document = *lab;
    return {};
  };
  return {.id = "change-rules",
          .label = "Change the rules",
          .action = Edit{.change = open, .keepsView = false},
          .key = "a",
          .help = "Change the rules in the Lab"};
}

std::optional<Film> roundsOnShow(const Shown& shown) {
  return shown.answerSource ? rounds::film(shown, *shown.answerSource) : std::nullopt;
}

// While the moves of Why or the rounds are on the board, nothing can be painted over them.
std::optional<CellTool> toolOf(const Shown& shown) {
  if (openMoveResults(shown) || shown.showsRounds()) return std::nullopt;
  std::optional<CellTool> tool = shown.start->cellTool(shown.selectedPiece);
  // Where the brushes are not on show, one could not be put down again.
  return tool && tool->kind == CellTool::Kind::brush && !shown.hasBrushes() ? std::nullopt : tool;
}

bool hasTool(const Shown& shown, CellTool::Kind kind) {
  return toolOf(shown).transform([](const CellTool& tool) { return tool.kind; }) == kind;
}

bool holdsPiece(const Shown& shown, Cell cell) {
  for (size_t piece = 0; piece < shown.pieces().size(); ++piece) {
    if (shown.start->cellOf(piece) == cell) return true;
  }
  return false;
}

std::optional<MoveId> listedMoveTo(const Shown& shown, Cell cell) {
  return openMoveResults(shown) ? shown.start.match()->moveOf(shown.selectedPiece, cell) : std::nullopt;
}

class MapMode final : public Mode {
 public:
  std::string_view id() const override { return "map"; }
  std::string_view label() const override { return "Map"; }
  bool isOfferedBy(const AnyState& /*state*/) const override { return true; }

  std::optional<Film> film(const Content& content, const AnswerSource& answerSource) const override {
    return rounds::film(content, answerSource);
  }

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

  bool canDrag(const Shown& shown, size_t /*piece*/) const override {
    return !hasTool(shown, CellTool::Kind::pen);
  }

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
    if (held) return cell != shown.start->cellOf(*held) ? previewDrag(shown, *held, cell) : std::nullopt;
    if (const std::optional<MoveId> move = listedMoveTo(shown, cell)) return followMove(shown, *move);
    const std::optional<CellTool> tool = toolOf(shown);
    if (!tool || (tool->kind != CellTool::Kind::pen && holdsPiece(shown, cell))) return std::nullopt;
    const Result<AnyState> next = tool->use({&cell, 1});
    return next && *next == shown.start ? std::nullopt : std::optional(setStart(next));
  }

  bool paints(const Shown& shown) const override { return hasTool(shown, CellTool::Kind::brush); }

  std::optional<Edit> stroke(const Shown& shown, std::span<const Cell> cells) const override {
    return toolOf(shown).transform([&](const CellTool& tool) { return setStart(tool.use(cells)); });
  }

  std::vector<Control> controls(const Shown& shown) const override {
    if (shown.openStep > 0) return moveResults(shown);
    std::vector<Control> all;
    if (const std::optional<Film> film = roundsOnShow(shown)) {
      all = rounds::controls(*film, shown.isAutoplaying);
    }
    if (shown.pieces().size() == 1) return all;
    const auto select = [](int64_t piece) {
      return editing([piece](Document& document) { document.selectedPiece = static_cast<size_t>(piece); });
    };
    const auto place = titleNamesPiece(shown) ? Control::Place::title : Control::Place::switches;
    const auto kind = shown.pieces().size() > 3 ? Control::Kind::menu : Control::Kind::choice;
    all.push_back(withOptions({"piece", kind, place, std::string(shown.game->pieceLabel), 'c'},
                              joined(mapped(shown.pieces(), &Piece::name), ","), shown.selectedPiece,
                              select));
    return all;
  }

  std::vector<Option> offers(const Shown& shown) const override {
    if (const std::optional<LabVersion> version = shown.start->labVersion()) {
      // An embed has none of the Lab's controls.
      return shown.isEmbedded ? std::vector<Option>() : std::vector{changeTheRules(*version)};
    }
    if (!shown.start->hasRounds() || shown.answersHidden || shown.showsRounds()) return {};
    return {rounds::watch(shown)};
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    const Game& game = *shown.game;
    const Block board = shown.camera.grid().whole();
    const Cell from = shown.start->cellOf(shown.selectedPiece);
    const std::optional<CellTool> tool = toolOf(shown);
    if (tool && tool->kind != CellTool::Kind::tap) return cursorKeys(shown, board, from, tool->enterHelp);
    std::vector<Shortcut> keys;
    for (const auto& [key, direction, cursorKey, offset] : arrowsWithin(shown, board)) {
      // The second try hops over another piece.
      std::optional<AnyState> moved = startAt(shown, shifted(from, offset, 1));
      if (!moved) moved = startAt(shown, shifted(from, offset, 2));
      keys.push_back({std::string(key),
                      formatted("Move {} {}", shown.pieces()[shown.selectedPiece].name, direction),
                      changeTo(shown, moved)});
      const Action readOut = moveCursor(board, shifted(shown.pointedCell.value_or(from), offset, 1));
      keys.push_back({{cursorKey}, formatted("Read out the next cell {}", direction), readOut});
      if (shown.pieces().size() > 1) {
        keys.push_back({formatted("Shift+{}", key), formatted("Move the {} {}", game.piecesName, direction),
                        changeTo(shown, allShifted(shown, offset))});
      } else {
        keys.push_back({formatted("Shift+{}", key), formatted("Move the cursor {}", direction), readOut});
      }
    }
    if (tool) {
      const std::optional<Action> tapped =
          shown.pointedCell ? choose(shown, *shown.pointedCell, {}) : std::nullopt;
      keys.push_back(
          {"Enter", tool->enterHelp,
           tapped.value_or(action::Announce{"Pick a square first, with Shift and the arrow keys."})});
    }
    return keys;
  }

  std::optional<Edit> turnPage(const Shown& shown, int by) const override {
    if (const std::optional<Film> film = roundsOnShow(shown)) {
      const int64_t round = film->frame + by;
      return Interval{0, film->last}.contains(round) ? std::optional(film->goTo(round)) : std::nullopt;
    }
    return by > 0 && shown.hasWhy() ? std::optional(openStep(1)) : std::nullopt;
  }

  Reason reason(const Shown& shown, const AnswerSource& answerSource) const override {
    const std::shared_ptr<const GameAnswers> answers = answerSource.answers(shown.start);
    const std::optional<Film> film = rounds::film(shown, answerSource);
    return {answers->reason(),
            film ? answerSource.answers<Rounds>(shown.start)->describeRound(film->frame) : answers->remark()};
  }

  std::string question(const Shown& shown) const override {
    if (titleNamesPiece(shown)) {
      return formatted("Where can {} start, and win?", shown.pieces()[shown.selectedPiece].name);
    }
    const std::optional<CellTool> tool = toolOf(shown);
    // Beside the map, the question is the map's.
    const bool toolAsks = tool && !tool->prompt.question.empty() && !shown.showsMap();
    return toolAsks ? tool->prompt.question : shown.start->prompt().question;
  }

  std::string hint(const Shown& shown) const override {
    if (shown.showsRounds()) return shown.isEmbedded ? "" : "Share can make a GIF of the rounds.";
    if (const std::optional<CellTool> tool = toolOf(shown)) return tool->prompt.hint;
    if (!titleNamesPiece(shown)) return shown.start->prompt().hint;
    return formatted("Drag {}, and watch the regions change.",
                     shown.pieces()[(shown.selectedPiece + 1) % shown.pieces().size()].name);
  }

  std::string keyHint(const Shown& shown) const override {
    if (shown.showsRounds()) return "Page Up and Page Down step through the rounds.";
    if (const std::optional<CellTool> tool = toolOf(shown)) return tool->prompt.keyHint;
    if (const Prompt prompt = shown.start->prompt(); !prompt.keyHint.empty()) return prompt.keyHint;
    return formatted("The arrow keys move {}, and C picks the next {}.",
                     shown.pieces()[shown.selectedPiece].name, lowerCase(shown.game->pieceLabel));
  }

  std::string tip(const Shown& shown, Cell cell) const override {
    if (const std::shared_ptr<const MoveResults> results = openMoveResults(shown)) {
      const std::optional<MoveId> move = listedMoveTo(shown, cell);
      return move ? results->describeResult(*move) : "";
    }
    return shown.answerSource ? shown.answerSource->answers(shown.start)->tip(shown.selectedPiece, cell)
                              : shown.start->cellName(cell);
  }
};

}  // namespace

const Mode& mapMode() {
  static constexpr MapMode mode;
  return mode;
}

}  // namespace chipboard
