// The form in Test my program that says which board a program is tested on, how it reads a case, and what it
// calls the answers.
#include "lab/famous.hpp"
#include "lab/painted/controls.hpp"

namespace chipboard::lab {
namespace {

// A word that another outcome has changes places with it. Otherwise 1,0 could not become 0,1.
Result<PaintedData> withWord(PaintedData data, size_t index, std::string_view typed) {
  Words& says = data.setup.says;
  const std::string word(trimmed(typed));
  for (std::string& other : says) {
    if (areSameLetters(other, word)) std::swap(other, says[index]);
  }
  says[index] = word;
  if (isPlainWord(word)) return data;
  return refuse("The word is {} (the key says); it must have 1 to {} bytes of plain text, and no comma",
                excerpt(word), longestWord);
}

}  // namespace

std::vector<Control> formatControls(const Maker& make, const Setup& setup) {
  using enum Control::Kind;
  constexpr Control::Place place = Control::Place::format;
  std::vector<Control> all{
      make.choice({"reads", menu, place, "It reads"}, "A count and the cases,Cases to the end,One case a run",
                  [](auto& data) -> auto& { return data.setup.reads; }),
      make.choice({"counts-from", menu, place, "It counts"}, "From 0,From 1",
                  [](auto& data) -> auto& { return data.setup.origin; })};
  constexpr std::array labels{"If Alice wins", "If Bob wins", "For a draw"};
  for (size_t i = 0; i < labels.size(); ++i) {
    const std::string id = "says-" + lowerCase(name(static_cast<Outcome>(i)));
    all.push_back(
        make.field({id, word, place, labels[i]}, setup.says[i],
                   [i](const PaintedData& data, std::string_view text) { return withWord(data, i, text); }));
  }
  if (findJudgedGame(setup) != nullptr) return all;
  // The board's own size once more, since the workbench covers those controls.
  for (Control size : sizeControls(make, setup.rules)) {
    size.id += "-to-test";
    size.label += " to test";
    size.place = place;
    size.key = 0;
    all.push_back(std::move(size));
  }
  return all;
}

}  // namespace chipboard::lab
