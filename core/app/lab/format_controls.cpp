// The form in Test my program that says which board a program is tested on, how it reads a case, and what it
// calls the answers.
#include "app/lab/controls.hpp"
#include "lab/famous.hpp"

namespace chipboard::lab {
namespace {

Control menuOf(State state, auto part, std::string_view label, std::string_view labels) {
  using Choice = std::remove_cvref_t<decltype(part(state))>;
  const auto choose = [part](int64_t index) {
    return editing([=](Document& document) {
      State changed = startOf(document);
      part(changed) = static_cast<Choice>(index);
      document.start = changed;
    });
  };
  Control menu = choice(Control::Place::format, label, 0, labels, static_cast<size_t>(part(state)), choose);
  menu.kind = Control::Kind::menu;
  return menu;
}

// A word that another outcome has changes places with it. Otherwise 1,0 could not become 0,1.
Result<State> withWord(State state, size_t index, std::string_view typed) {
  Words& says = state.setup.says;
  const std::string word(trimmed(typed));
  for (std::string& other : says) {
    if (areSameLetters(other, word)) std::swap(other, says[index]);
  }
  says[index] = word;
  if (isPlainWord(word)) return state;
  return refuse("The word is {} (the key says); it must have 1 to {} bytes of plain text, and no comma",
                excerpt(word), longestWord);
}

// The board's own settings once more, since the workbench covers those.
std::vector<Control> sizeControls(const State& state) {
  std::vector<Control> all;
  for (const Setting& setting : state.settings(ModeId::map)) {
    if (!setting.choices.empty()) continue;
    all.push_back(
        {.kind = Control::Kind::number,
         .place = Control::Place::format,
         .label = say("{} to test", setting.label),
         .value = setting.value,
         .range = setting.range,
         .set = [withValue = setting.withValue](int64_t size) { return setStart(withValue(size)); }});
  }
  return all;
}

}  // namespace

std::vector<Control> formatControls(const State& state) {
  std::vector<Control> all{
      menuOf(
          state, [](State& own) -> InputLayout& { return own.setup.reads; }, "It reads",
          "A count and the cases,Cases to the end,One case a run"),
      menuOf(state, [](State& own) -> int64_t& { return own.setup.origin; }, "It counts", "From 0,From 1")};
  for (size_t i = 0; const std::string_view label : {"If Alice wins", "If Bob wins", "For a draw"}) {
    const auto type = [own = state, i](std::string_view text) { return setOrRefuse(withWord(own, i, text)); };
    all.push_back({.kind = Control::Kind::word,
                   .place = Control::Place::format,
                   .label = std::string(label),
                   .text = state.setup.says[i++],
                   .type = type});
  }
  if (findJudgedGame(state.setup) == nullptr) std::ranges::move(sizeControls(state), std::back_inserter(all));
  return all;
}

}  // namespace chipboard::lab
