// Every start: each cell stands for a start.
#include "app/keyboard.hpp"
#include "draw/legend.hpp"

namespace chipboard {
namespace {

class EveryStartMode final : public Mode {
 public:
  std::string_view id() const override { return "every-start"; }
  std::string_view label() const override { return "Every start"; }
  bool isOfferedBy(const AnyState& state) const override { return state.pairsChart() != nullptr; }

  std::vector<Landmark> landmarks(const Content& content) const override {
    return {{content.pieces().size() > 1 ? "Pair" : "Start", content.start.pairsChart()->cellOfStart()}};
  }

  void openCamera(Camera& camera, const Content& /*content*/) const override { camera.fitBoard(); }

  std::optional<AnyState> startAt(const Shown& shown, Cell cell) const override {
    return shown.start.pairsChart()->startAt(cell);
  }

  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> /*held*/) const override {
    const std::optional<AnyState> start = startAt(shown, cell);
    if (!start) return std::nullopt;
    const auto open = [pair = *start](Document& document) {
      document.start = pair;
      document.enterMode(ModeId::map);
    };
    return editing(open, false);
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    return cursorKeys(shown, shown.camera.grid().whole(), landmarks(shown).front().cell,
                      "Open the cursor's start");
  }

  Reason reason(const Shown& shown, const AnswerSource& answerSource) const override {
    return {answerSource.answers(shown.start)->summarizePairs()};
  }

  std::string question(const Shown& /*shown*/) const override { return "Who wins from every start?"; }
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
