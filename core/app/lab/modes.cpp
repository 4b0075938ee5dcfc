// What the Lab adds to all modes, and to Play. Its Map is in map_mode.cpp.
#include "app/lab/modes.hpp"

#include "app/lab/controls.hpp"
#include "draw/legend.hpp"

namespace chipboard::lab {
namespace {

bool repeatsAfter(const Content& content, int64_t moves) {
  Line played = content.line;
  played.truncate(moves);
  return played.endsInRepetition(content.start);
}

class LabPlay final : public LabMode {
 public:
  constexpr LabPlay() : LabMode(ModeId::play) {}

  bool endsGame(const Content& content, int64_t moves) const override {
    return usual().endsGame(content, moves) || repeatsAfter(content, moves);
  }

  Conclusion verdict(const Content& content, const GameAnswers& answers) const override {
    if (!repeatsAfter(content, content.movesShown)) return usual().verdict(content, answers);
    const Outcome outcome = outcomeOfDraw(startOf(content).rules().draws);
    return {std::string(name(outcome)), say("{}: the position has come up before.", describe(outcome))};
  }

  Reason reason(const Shown& shown, const Solver& solver) const override {
    Reason review = usual().reason(shown, solver);
    const Outcome best = solver.bestPlay(shown.state())->outcome();
    if (repeatsAfter(shown, shown.movesShown) && best != outcomeOfDraw(startOf(shown).rules().draws)) {
      review.remark =
          say("The game took {}, and went round in a circle. With best play, this position is \"{}\".",
              counted(shown.movesShown, "move"), describe(best));
    }
    return review;
  }
};

class LabEveryStart final : public LabMode {
 public:
  constexpr LabEveryStart() : LabMode(ModeId::everyStart) {}

  std::vector<Landmark> landmarks(const Content& content) const override {
    return {{"Start", startOf(content).cellOfStart()}};
  }
};

}  // namespace

std::optional<Answers> answersFor(const State& state, const std::optional<Solver>& solver) {
  const std::shared_ptr<const Answers> answers = solver ? solver->answers<Answers>(state) : nullptr;
  return answers ? std::optional(*answers) : std::nullopt;
}

void LabMode::forgetLook(Content& content) const {
  content.start = State(Data{startOf(content).setup, startOf(content).labels, startOf(content).spare});
}

std::vector<Control> LabMode::controls(const Shown& shown) const {
  std::vector<Control> all = usual().controls(shown);
  std::ranges::move(formatControls(startOf(shown)), std::back_inserter(all));
  if (shown.openStep > 0) {
    all.push_back(moveResults(shown));
  } else if (id_ != ModeId::play) {
    all.push_back(famousMenu(startOf(shown)));
    std::ranges::move(rarerRules(startOf(shown)), std::back_inserter(all));
  }
  return all;
}

std::optional<Action> LabMode::readTyped(const Shown& shown, std::string_view text) const {
  return setOrRefuse(startOf(shown).withPositionLine(text));
}

const Mode& labPlay() {
  static constexpr LabPlay mode;
  return mode;
}

const Mode& labEveryStart() {
  static constexpr LabEveryStart mode;
  return mode;
}

}  // namespace chipboard::lab
