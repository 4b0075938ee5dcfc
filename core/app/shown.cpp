#include "app/shown.hpp"

#include "app/navigation.hpp"

namespace chipboard {
namespace {

Control toggle(std::string_view label, char key, bool isOn, std::function<void(Document&)> flip) {
  const Option option{.label = std::string(label), .action = editing(std::move(flip)), .isSelected = isOn};
  return {Control::Kind::toggle, option.label, key, {option}};
}

// A step of the reason brings out the proof, and dims the rest. While answers are hidden, a layer's switch
// uncovers it instead.
void addLayer(Shown& shown, const Document& document, size_t index) {
  const Layer& layer = document.game().answers.layers[index];
  const Painter* painter = document.mode().painterOf(layer);
  if (painter == nullptr) return;
  const unsigned bit = 1U << index;
  const auto flags = document.answersHidden ? &Document::uncoveredLayers : &Document::flippedLayers;
  const bool isOn = ((document.*flags & bit) != 0) != (layer.startsOn() && !document.answersHidden);
  shown.switches.push_back(toggle(layer.label, layer.key, isOn, [=](Document& it) { it.*flags ^= bit; }));

  const bool isProof = layer.kind == Layer::Kind::proof;
  if (isProof) shown.switches.back().options.front().face = "Proof";
  const bool isLit = document.lit > 0 && !document.answersHidden && document.mode().hasSteps(document);
  if (isLit) shown.lit = document.lit;
  if (isOn || (isLit && isProof)) shown.layers.push_back({painter, isLit && !isProof ? dimmed : 1, isProof});
  if (isLit ? isProof : isOn) shown.undimmedLayers |= bit;
}

}  // namespace

Document concealed(Document document) {
  if (document.answersHidden) document.mode().conceal(document);
  return document;
}

Shown show(const Document& document, Box bounds) {
  const Answers& answers = document.game().answers;
  const bool isHidden = document.answersHidden;
  Shown shown{concealed(document), cameraOf(document, bounds), isHidden ? nullptr : &answers};

  shown.lit = 0;
  for (size_t i = 0; i < answers.layers.size(); ++i) addLayer(shown, document, i);
  shown.switches.push_back(
      toggle("Hide answers", 'v', isHidden, [](Document& it) { it.hideAnswers(!it.answersHidden); }));

  const bool isSecret = isHidden && !document.mode().isOver(document);
  const AnyState state = document.state();
  if (!isSecret) shown.answer = answers.answer(state);
  shown.verdict = document.mode().beforeVerdict(document) +
                  (isSecret ? "Answers are hidden: make your prediction." : answers.verdict(state));
  return shown;
}

std::string Reason::text() const {
  return std::string(trimmed(say("{} {}", remark, joined(mapped(steps, &Step::text), " "))));
}

Reason Shown::reason() const {
  return answers != nullptr
             ? mode().reason(*this, *answers)
             : Reason{.remark =
                          "Make your prediction. Then uncover a layer, or reveal the answers to see why."};
}

AnyState Mode::stateAt(const Content& content, int64_t /*step*/) const { return content.start; }

std::vector<Landmark> Mode::landmarks(const Content& content) const {
  return mapped<Landmark>(content.pieces(), [state = content.state()](const Piece& piece) {
    return Landmark{piece.name, piece.cellIn(state), piece.owner};
  });
}

Stage Mode::stage(const Shown& shown, double /*drawnStep*/) const {
  return {shown.camera, shown.start, shown.picked, shown.probe, shown.undimmedLayers, shown.lit};
}

}  // namespace chipboard
