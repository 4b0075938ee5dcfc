#include "app/shown.hpp"

#include "app/navigation.hpp"
#include "app/play.hpp"

namespace chipboard {
namespace {

constexpr double dimmed = 0.2;

// While answers are hidden, a layer's switch uncovers it instead.
unsigned Document::* switchesOf(const Document& document) {
  return document.answersHidden ? &Document::uncoveredLayers : &Document::layersOn;
}

// While Why is open, the proof takes the place of the other layers. If the user has asked for both, they stay
// dimmed below it.
void addLayer(Shown& shown, const Document& document, const AnswerSource& answerSource, size_t index) {
  const Layer& layer = document.game->layers[index];
  if (!layer.isIn(document.modeId)) return;
  const unsigned bit = 1U << index;
  const auto switches = switchesOf(document);
  const bool isOn = (document.*switches & bit) != 0;
  shown.layerSwitches.push_back(toggle(layer.linkKey, layer.label, layer.key, isOn,
                                       editing([=](Document& edited) { edited.*switches ^= bit; })));
  if (shown.awaitsAnswers) return;

  const bool isProof = layer.kind == Layer::Kind::proof;
  const bool isInFront = shown.openStep > 0 ? isProof : isOn;
  if (isInFront || (isOn && withProof(document).layersOn == document.layersOn)) {
    const auto painterFor = [answerSource, index](const AnyState& state, const PaintContext& context) {
      return answerSource.answers(state)->layer(index, context);
    };
    shown.layers.push_back({painterFor, isInFront ? 1 : dimmed, isProof});
  }
  if (isInFront) shown.layersOnShow |= bit;
}

// An uncovered proof stops before its last step, which is the answer.
int countProofSteps(const Shown& shown, const GameAnswers& answers) {
  if (shown.openStep > 0) return shown.openStep;
  if (std::ranges::none_of(shown.layers, &ShownLayer::isProof)) return 0;
  return static_cast<int>(answers.reason().size()) - (shown.answersHidden ? 1 : 0);
}

std::string turnSentence(const Content& content) {
  if (content.modeId != ModeId::play) return {};
  return content.isOver() ? "Game over. " : formatted("{} to move. ", content.state().match()->toMove());
}

}  // namespace

Document concealed(Document document) {
  if (document.answersHidden) play::concealLine(document);
  return document;
}

Shown show(const Document& document, Box bounds, const AnswerSource& answerSource) {
  const std::shared_ptr<const GameAnswers> answers = answerSource.answers(document.state());
  Shown shown{concealed(document), bounds, cameraOf(document, bounds)};
  shown.answersHidden = document.answersHidden;
  shown.isStudying = document.study.isOpen();
  shown.awaitsAnswers = answers == nullptr;
  if (answers && !document.answersHidden) shown.answerSource = answerSource;

  if (shown.openStep > 0 && (!shown.hasWhy() || shown.openStep > std::ssize(shown.reason().steps))) {
    shown.openStep = 0;
  }
  for (size_t i = 0; i < document.game->layers.size(); ++i) addLayer(shown, document, answerSource, i);
  if ((shown.answerSource || shown.showsMap()) && shown.modeId == ModeId::map && shown.openStep == 0) {
    const auto painterFor = [answerSource](const AnyState& state, const PaintContext& context) {
      return answerSource.answers(state)->overlay(context);
    };
    shown.overlay = {painterFor, 1};
  }
  if (answers) shown.proofSteps = countProofSteps(shown, *answers);

  shown.verdict = turnSentence(document);
  // A finished game's result is no secret.
  if (document.answersHidden && !document.isOver()) {
    shown.verdict += "Answers are hidden: make your prediction.";
  } else if (answers) {
    const Conclusion verdict = document.mode().verdict(document, *answers);
    shown.verdict += verdict.sentence;
    shown.answer = verdict.answer;
  } else {
    shown.verdict += "Solving…";
  }
  return shown;
}

Reason Shown::reason() const {
  if (answerSource) return mode().reason(*this, *answerSource);
  return {.remark = answersHidden ? "" : "The reason will follow once the game is solved."};
}

std::string Shown::question() const {
  const std::string ofStep = openStep > 0 ? reason().steps[static_cast<size_t>(openStep - 1)].question : "";
  return ofStep.empty() ? mode().question(*this) : ofStep;
}

std::optional<Turn> Shown::lastBlunder() const {
  return answerSource ? line.lastBlunder(*answerSource, start, movesShown) : std::nullopt;
}

PaintContext Shown::paintContext(double movesDrawn) const {
  const std::optional<Turn> blunder = lastBlunder();
  return {.camera = camera,
          .mode = modeId,
          .selectedPiece = modeId == ModeId::play ? heldPiece.value_or(selectedPiece) : selectedPiece,
          .pointedCell = pointedCell,
          .layersOnShow = layersOnShow,
          .openStep = openStep,
          .proofSteps = proofSteps,
          .showsPieces = showsPieces,
          .round = modeId == ModeId::map ? round : std::nullopt,
          .offersMoves = movesDrawn == static_cast<double>(movesShown) && isUsersTurn(),
          .movesMade = static_cast<int64_t>(movesDrawn),
          .progress = 1 - (std::ceil(movesDrawn) - movesDrawn),
          .blunder = blunder ? blunder->number : 0,
          .stateAfter = [this](int64_t moves) { return stateAfter(moves); },
          .turn = [this](int64_t number) { return line.turn(start, number); }};
}

}  // namespace chipboard
