#include "app/document.hpp"

#include "app/navigation.hpp"

namespace chipboard {
namespace {

template <class... Modes>
std::array<ModeEntry, sizeof...(Modes)> entriesOf(const std::variant<Modes...>& /*any*/) {
  return {{{Modes(), Modes::word, Modes::label, Modes::isIn}...}};
}

}  // namespace

std::span<const ModeEntry> allModes() {
  static const auto entries = entriesOf(AnyMode());
  return entries;
}

const Mode& Content::mode() const {
  return *std::visit([](const Mode& mode) { return &mode; }, modeState);
}

bool Document::isSameStepAs(Document other) const {
  Document own = *this;
  for (Document* each : {&own, &other}) {
    each->mode().rewind();
    each->view.reset();
    each->picked = 0;
    each->lit = 0;
    each->hideAnswers(false);
  }
  return own == other;
}

Result<Document> update(const Document& before, const Edit& edit, Box bounds) {
  Document next = before;
  next.study.awaitsPosition = false;
  if (auto changed = edit.change(next); !changed) return std::unexpected(changed.error());
  if (const auto fault = next.face->panel.fault(next.start)) {
    return refuse("That does not fit: {}", fault->message);
  }
  next.mode().settle(next, before);
  if (edit.keepsView) {
    keepView(next, before, bounds);
  } else {
    next.view.reset();
  }
  return next;
}

Edit editing(std::function<void(Document&)> change, bool keepsView) {
  return {[change = std::move(change)](Document& document) -> Result<> {
            change(document);
            return {};
          },
          keepsView};
}

Edit setStart(AnyState start) {
  return editing([start = std::move(start)](Document& document) { document.start = start; });
}

Edit lightStep(int step) {
  return editing([step](Document& document) { document.lit = step; });
}

Edit openCase(const Case& numbers, bool keepsWhatIfs) {
  return editing(
      [=](Document& document) {
        const Panel& panel = document.face->panel;
        document.start =
            panel.withCase(keepsWhatIfs ? document.start : panel.withoutWhatIfs(document.start), numbers);
        document.uncoveredLayers = 0;
        document.modeState = allModes()[document.modeState.index()].fresh;
      },
      false);
}

}  // namespace chipboard
