#include "lab/formula/conjecture.hpp"

#include "draw/marks.hpp"

namespace chipboard::lab {
namespace {

// It is checked after each key, so this is as many as take a few frames.
constexpr int64_t mostChecked = 1'100'000;

bool isWrongOn(const Conjecture& conjecture, const StartTable& starts, const Spot& spot) {
  const Spot numbers = starts.numbering.told(spot);
  const std::optional<Value> value = starts.valueOf(numbers);
  const Goal goal = losingFor(starts.first);
  return value &&
         !goal.isMetBy(evaluate(conjecture.formula, numbers), goal.valueFor(numbers, *value).value_or(0));
}

std::string describeRight(const Conjecture& conjecture) {
  return conjecture.isOnAllStarts
             ? formatted("Right on all {}.", counted(conjecture.check.checked, "start"))
             : formatted("Right on the {} smallest starts.", grouped(conjecture.check.checked));
}

}  // namespace

const Conjecture* conjectureOf(const Answers& answers) {
  const std::string text = answers.state().settings().conjecture;
  if (text.empty()) return nullptr;
  StartTable starts = answers.starts();
  const auto check = [&]() -> std::optional<Conjecture> {
    const std::expected<Expression, TextError> formula = parseExpression(text, starts.numbering.names);
    if (!formula) return std::nullopt;
    const bool isWhole = starts.numbering.volume() <= mostChecked;
    while (starts.numbering.volume() > mostChecked) starts = firstHalfOf(std::move(starts));
    return Conjecture{*formula, checkFormula(starts, *formula, losingFor(starts.first)), isWhole};
  };
  const std::optional<Conjecture>& known = answers.game().remembered(
      "conjecture", formatted("{} {} {}", starts.first, starts.numbering.shift, text), check);
  return known ? &*known : nullptr;
}

std::vector<Control> Answers::controls() const {
  const Conjecture* conjecture = conjectureOf(*this);
  if (conjecture == nullptr) return {};
  const auto& [checked, wrong, smallestWrong] = conjecture->check;
  Control note{.id = "conjecture-result",
               .kind = Control::Kind::note,
               .place = Control::Place::formula,
               .label = "Your formula"};
  if (wrong == 0) {
    note.text = describeRight(*conjecture);
    return {note};
  }
  const Numbering numbering = state_->numbering();
  const Spot first = smallestWrong.front();
  const int64_t given = evaluate(conjecture->formula, first);
  note.text = formatted("Wrong on {} of {}{}{}{}first on", grouped(wrong),
                        conjecture->isOnAllStarts ? "" : "the smallest ", counted(checked, "start"),
                        isFault(given) ? ". It " + std::string(describeFault(given)) : "", ", ");
  const auto open = [state = state_, spot = numbering.own(first)]() -> Result<AnyState> {
    return state->withParts({spot});
  };
  note.options = {{.id = "smallest-wrong",
                   .label = state_->describeSpot(numbering.own(first)),
                   .action = action::ChangeStart{open}}};
  return {note};
}

void paintWrongStarts(Scene& scene, const PaintContext& context, const Answers& answers) {
  constexpr int64_t mostInView = 20'000;
  const Conjecture* conjecture = context.round ? nullptr : conjectureOf(answers);
  if (conjecture == nullptr || (conjecture->check.wrong == 0 && conjecture->isOnAllStarts)) return;
  const Camera& camera = context.camera;
  const Block visible = camera.visible();
  if (visible.rows.size() * visible.columns.size() > mostInView) {
    return scene.addCaption("Zoom in to see where your formula is wrong.");
  }
  const StartTable starts = answers.starts();
  for (const Cell cell : cellsOf(visible)) {
    if (!isWrongOn(*conjecture, starts, answers.state().spotAt(context.mode, context.selectedPiece, cell))) {
      continue;
    }
    paintFlag(scene, camera.boxOf(cell), "");
    scene.addToLegend(
        {.label = "Your formula is wrong", .sample = LegendItem::Sample::flag, .shortLabel = "Wrong"});
  }
}

void writeWrongStarts(Diagram& diagram, const PaintContext& context, const Answers& answers) {
  const Conjecture* conjecture = conjectureOf(answers);
  if (conjecture == nullptr) return;
  diagram.annotate(
      [own = *conjecture, starts = answers.starts(), &context, &answers](Cell cell) -> std::optional<Symbol> {
        if (!isWrongOn(own, starts, answers.state().spotAt(context.mode, context.selectedPiece, cell))) {
          return std::nullopt;
        }
        return Symbol{"!", "your formula is wrong"};
      });
  const Control note = answers.controls().front();
  diagram.note(formatted("Your formula: {}{}", note.text,
                         note.options.empty() ? "" : formatted(" {}.", note.options.front().label)));
}

}  // namespace chipboard::lab
