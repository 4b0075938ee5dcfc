// Every start: each cell stands for a start.
#include "app/keyboard.hpp"
#include "draw/legend.hpp"

namespace chipboard {
namespace {

// Thirty digits make no headline, and the reason has them all.
std::string briefly(Wide count) {
  const std::string digits = decimal(count);
  return digits.size() <= 12 ? digits
                             : formatted("{}.{} × 10^{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

Edit openOnMap(const AnyState& start) {
  const auto open = [start](Document& document) {
    document.start = start;
    document.enterMode(ModeId::map);
  };
  return editing(open, false);
}

class EveryStartMode final : public Mode {
 public:
  std::string_view id() const override { return "every-start"; }
  std::string_view label() const override { return "Every start"; }
  bool isOfferedBy(const AnyState& state) const override { return state.pairsChart() != nullptr; }

  std::vector<Landmark> landmarks(const Content& content) const override {
    return {{"Pair", content.start.pairsChart()->cellOfStart()}};
  }

  void openCamera(Camera& camera, const Content& /*content*/) const override { camera.fitBoard(); }

  std::optional<AnyState> startAt(const Shown& shown, Cell cell) const override {
    return shown.start.pairsChart()->startAt(cell);
  }

  std::optional<AnyState> insetStart(const Shown& shown) const override {
    const std::optional<AnyState> pointed =
        shown.pointedCell ? startAt(shown, *shown.pointedCell) : std::nullopt;
    return pointed ? pointed : startAt(shown, shown.start.pairsChart()->cellOfStart()).value_or(shown.start);
  }

  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> /*held*/) const override {
    return startAt(shown, cell).transform(openOnMap);
  }

  std::vector<Option> offers(const Shown& shown) const override {
    return {{.id = "open-start",
             .label = "Open this start",
             .action = openOnMap(insetStart(shown).value_or(shown.start)),
             .key = "o",
             .help = "Open this start"}};
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    return cursorKeys(shown, shown.camera.grid().whole(), landmarks(shown).front().cell,
                      "Open the cursor's start");
  }

  // Scripts still get the answer for the position.
  Conclusion verdict(const Content& /*content*/, const GameAnswers& answers) const override {
    const auto [alice, bob, draw] = answers.countStarts();
    return {answers.answer(), formatted("Alice wins {} of the {} starts, and Bob {}.", briefly(alice),
                                        briefly(alice + bob + draw), briefly(bob))};
  }

  Reason reason(const Shown& shown, const AnswerSource& answerSource) const override {
    const std::shared_ptr<const GameAnswers> answers = answerSource.answers(shown.start);
    const StartCounts counts = answers->countStarts();
    const auto share = [&counts](Wide part) {
      return formatted("{} ({})", decimal(part), percentage(part, counts.alice + counts.bob + counts.draw));
    };
    std::vector<ReasonStep> steps = answers->describePattern();
    steps.insert(steps.begin(),
                 {"Who wins them",
                  formatted("With {} to move: Alice {}, Bob {}, Draw {}.", shown.start.match()->toMove(),
                            share(counts.alice), share(counts.bob), share(counts.draw))});
    return {steps};
  }

  std::string question(const Shown& shown) const override {
    return shown.start.pairsChart()->questionOfPairs();
  }
  std::string hint(const Shown& /*shown*/) const override {
    return "Each cell is a start. Pick one to open it.";
  }
  std::string keyHint(const Shown& /*shown*/) const override {
    return "Each cell is a start. Pick one with the arrow keys, and press Enter.";
  }

  std::string tip(const Shown& shown, Cell cell) const override {
    const std::optional<AnyState> start = startAt(shown, cell);
    if (!start) return {};
    const std::string pair = start->pairsChart()->describeStart();
    return shown.answerSource
               ? formatted("{}: {}", pair, describe(shown.answerSource->bestPlay(*start)->outcome()))
               : pair;
  }
};

}  // namespace

const Mode& everyStartMode() {
  static constexpr EveryStartMode mode;
  return mode;
}

}  // namespace chipboard
