// The Lab's Map, where the rules are changed, and where the solving can be watched.
#include "app/keyboard.hpp"
#include "app/lab/controls.hpp"
#include "lab/editing.hpp"

namespace chipboard::lab {
namespace {

Edit goToRound(int64_t round) {
  return editing([round](Document& document) {
    State state = startOf(document);
    state.look.round = round;
    document.start = state;
    document.openStep = 0;
  });
}

Edit watchFromTheStart() { return {.change = goToRound(0).change, .startsAutoplay = true}; }

std::vector<Control> roundControls(const Film& film, bool isAutoplaying) {
  const Action autoplay =
      film.frame == film.last ? Action(watchFromTheStart()) : action::Autoplay{!isAutoplaying};
  const Interval rounds{0, film.last};
  return {{Control::Kind::slider, Control::Place::main, "Round", 'b', {}, film.frame, rounds, goToRound},
          {.place = Control::Place::main,
           .label = "Rounds",
           .options = {
               {"Back", goToRound(rounds.nearest(film.frame - 1)), "", "", false, film.frame > 0},
               {isAutoplaying ? "Stop" : "Auto", autoplay, " ", "Start or stop the rounds", isAutoplaying},
               {"Next", goToRound(rounds.nearest(film.frame + 1)), "", "", false, film.frame < film.last},
               {"Close", goToRound(Look::notWatching), "r", "Stop watching"}}}};
}

bool isLabelling(const Shown& shown) {
  return startOf(shown).look.isLabelling && shown.openStep == 0 && shown.selectedPiece == 0;
}

Edit tapLabel(State state, Cell cell) {
  Result<Labels> labels = withCellTapped(state.labels, cell);
  if (!labels) return setOrRefuse(std::unexpected(labels.error()));
  state.labels = std::move(*labels);
  return setStart(state);
}

// A class that is to predict the map can write its prediction on the board.
std::optional<Control> labellingSwitch(const Shown& shown) {
  State state = startOf(shown);
  if (!shown.answersHidden && !state.look.isLabelling) return std::nullopt;
  const char key = state.rules().hasTwoChips ? 0 : 'c';  // with two chips, C picks one
  state.look.isLabelling = !state.look.isLabelling;
  return toggle("Label the cells", key, !state.look.isLabelling, setStart(state));
}

class LabMap final : public LabMode {
 public:
  constexpr LabMap() : LabMode(ModeId::map) {}

  std::optional<Film> film(const Content& content, const Solver& solver) const override {
    const std::optional<Answers> answers = answersFor(startOf(content), solver);
    const std::optional<int64_t> round = answers ? answers->round() : std::nullopt;
    if (!answers || !round || content.openStep > 0) return std::nullopt;
    return Film{*round, answers->table->finalRound(answers->state.toMove()), goToRound};
  }

  bool paints(const Shown& shown) const override {
    return startOf(shown).look.brush != Tile::empty && shown.openStep == 0 && !watched(shown) &&
           !isLabelling(shown);
  }

  bool canDrag(const Shown& shown, size_t /*piece*/) const override { return !isLabelling(shown); }

  std::optional<Edit> stroke(const Shown& shown, std::span<const Cell> cells) const override {
    return setStart(withStroke(startOf(shown), cells));
  }

  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const override {
    const State& state = startOf(shown);
    if (held) return usual().choose(shown, cell, held);
    if (isLabelling(shown)) {
      const bool isOpen = isStart(state.rules(), state.withChipOn(0, cell).position());
      return isOpen ? std::optional(tapLabel(state, cell)) : std::nullopt;
    }
    const bool isPass = cell == chipOf(state.rules(), state.position(), state.toMove());
    if (shown.openStep > 0 && state.isLegal(cell) && !isPass) return followMove(shown, cell);
    const bool holdsPiece = cell == state.position().a || cell == state.position().b;
    if (!paints(shown) || holdsPiece) return std::nullopt;
    return stroke(shown, {&cell, 1});
  }

  std::vector<Control> controls(const Shown& shown) const override {
    std::vector<Control> all = LabMode::controls(shown);
    if (shown.openStep > 0) return all;
    if (std::optional<Control> labelling = labellingSwitch(shown)) all.push_back(std::move(*labelling));
    const std::optional<Film> rounds = watched(shown);
    std::ranges::move(rounds ? roundControls(*rounds, shown.isAutoplaying) : ruleEditor(startOf(shown)),
                      std::back_inserter(all));
    return all;
  }

  std::vector<Option> offers(const Shown& shown) const override {
    if (shown.answersHidden || watched(shown)) return {};
    return {{.label = "Watch it being solved",
             .action = shown.solver ? Action(watchFromTheStart()) : action::Announce{"It is not solved yet."},
             .key = "r",
             .help = "Watch it being solved",
             .isEnabled = shown.solver.has_value()}};
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    if (!paints(shown) && !isLabelling(shown)) return usual().shortcuts(shown);
    return cursorKeys(shown, shown.camera.grid().whole(), shown.start->cellOf(0),
                      paints(shown) ? "Paint or clear the cursor's cell" : "Label the cursor's cell");
  }

  std::optional<Edit> turnPage(const Shown& shown, int by) const override {
    const std::optional<Film> rounds = watched(shown);
    if (!rounds) return usual().turnPage(shown, by);
    return Interval{0, rounds->last}.contains(rounds->frame + by)
               ? std::optional(goToRound(rounds->frame + by))
               : std::nullopt;
  }

  std::string question(const Shown& shown) const override {
    if (isLabelling(shown) && !shown.showsMap()) return "From where does the player to move lose?";
    return startOf(shown).rules().hasTwoChips && !shown.showsMap() ? "Who wins from here?"
                                                                   : usual().question(shown);
  }

  std::string hint(const Shown& shown) const override {
    if (isLabelling(shown)) return "Tap a cell once for losing, and again for winning.";
    if (watched(shown)) return "Share can make a GIF of the rounds.";
    if (paints(shown)) return "Drag over cells to paint them, and again to clear them.";
    return startOf(shown).rules().hasTwoChips && !shown.showsMap() ? "Drag a chip, or change its moves."
                                                                   : usual().hint(shown);
  }

  std::string keyHint(const Shown& shown) const override {
    if (isLabelling(shown)) return "Pick a cell with the arrow keys, and press Enter to label it.";
    if (watched(shown)) return "Page Up and Page Down step through the rounds.";
    if (paints(shown)) return "Pick a cell with the arrow keys, and press Enter to paint or clear it.";
    return startOf(shown).rules().hasTwoChips ? usual().keyHint(shown)
                                              : "The arrow keys move the piece, and B picks a brush.";
  }

  std::string tip(const Shown& shown, Cell cell) const override {
    const std::optional<Answers> answers = answersFor(startOf(shown), shown.solver);
    if (shown.openStep == 0 || !answers) return usual().tip(shown, cell);
    return answers->state.isLegal(cell) ? describeMoveResult(*answers, cell) : "";
  }

 private:
  std::optional<Film> watched(const Shown& shown) const {
    return shown.solver ? film(shown, *shown.solver) : std::nullopt;
  }
};

}  // namespace

const Mode& labMap() {
  static constexpr LabMap mode;
  return mode;
}

}  // namespace chipboard::lab
