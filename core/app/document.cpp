#include "app/document.hpp"

#include "app/navigation.hpp"
#include "app/play.hpp"

namespace chipboard {
namespace {

// Rows of the period, or else of a round number. A picture that would be very tall gets several in a row.
int64_t usualRowLength(int64_t cells, int64_t period) {
  constexpr int64_t longestUnwrapped = 12;
  if (cells <= longestUnwrapped) return cells;
  const int64_t unit = period > 1 ? period : 10;
  int64_t length = unit;
  while (length < 5 || 5 * length * length < 2 * cells) length += unit;
  return length;
}

}  // namespace

Grid Content::grid() const {
  Grid grid = state()->grid(modeId);
  if (!grid.isHeap) return grid;
  const int64_t length = rowLength > 0 ? rowLength : usualRowLength(grid.board.columns, period.cells);
  if (length < grid.board.columns) grid.rowLength = length;
  grid.opensWhole = grid.places().columns <= 3 * grid.places().rows || grid.places().columns <= 40;
  return grid;
}

const Mode& Content::mode() const { return modeOf(modeId); }

bool Content::isOverAfter(int64_t moves) const {
  return modeId == ModeId::play &&
         (stateAfter(moves).match()->countLegalMoves() == 0 || repetitionAfter(moves));
}

std::optional<Outcome> Content::repetitionAfter(int64_t moves) const {
  const std::optional<Outcome> outcome =
      modeId == ModeId::play ? start.match()->outcomeOfRepetition() : std::nullopt;
  if (!outcome) return std::nullopt;
  Line played = line;
  played.truncate(moves);
  return played.endsInRepetition(start) ? outcome : std::nullopt;
}

bool Content::isUsersTurn() const {
  return modeId == ModeId::play && !isOver() && !isComputersTurnAfter(movesShown);
}

bool Content::isComputersTurnAfter(int64_t moves) const {
  if (modeId != ModeId::play) return false;
  const Side opposite = stateAfter(moves).match()->toMove() == Player::alice ? Side::bob : Side::alice;
  return side == opposite && !isOverAfter(moves);
}

void Document::enterMode(ModeId id) {
  modeId = id;
  line = {};
  movesShown = 0;
}

void Document::hideAnswers(bool isHidden) {
  answersHidden = isHidden;
  uncoveredLayers = 0;
}

bool Document::isSameUndoStepAs(Document other) const {
  Document own = *this;
  for (Document* each : {&own, &other}) {
    each->movesShown = 0;
    each->view.reset();
    each->selectedPiece = 0;
    each->openStep = 0;
    each->hideAnswers(false);
    each->round.reset();
    each->rowLength = 0;
    each->start = each->start->withoutLook().value_or(each->start);
  }
  return own == other;
}

Result<Document> update(const Document& before, const Edit& edit, Box bounds,
                        const AnswerSource& answerSource) {
  Document next = before;
  next.study.awaitsPosition = false;
  if (auto changed = edit.change(next, answerSource); !changed) return std::unexpected(changed.error());
  if (const auto fault = next.start->fault()) return refuse("That does not fit: {}", fault->message);
  // The moves belonged to the old start.
  if (next.start != before.start) next.enterMode(next.modeId);
  if (!next.mode().isOfferedBy(next.start)) next.enterMode(ModeId::map);
  if (next.selectedPiece >= next.pieces().size()) next.selectedPiece = 0;
  if (!next.start->hasRounds()) next.round.reset();
  complete(next, answerSource);
  if (edit.keepsView) {
    keepView(next, before, bounds);
  } else {
    next.view.reset();
    next.round.reset();
    next.rowLength = 0;
  }
  return next;
}

// Rows of the period would give hidden answers away. While new rules are being solved, the old rows stay.
void complete(Document& document, const AnswerSource& answerSource) {
  play::addComputerMoves(document, answerSource);
  if (document.answersHidden && document.uncoveredLayers == 0) {
    document.period = {};
  } else if (const std::shared_ptr<const GameAnswers> answers = answerSource.answers(document.start)) {
    document.period = {answers->period()};
  }
}

Edit editing(std::function<void(Document&)> change, bool keepsView) {
  return {[change = std::move(change)](Document& document, const AnswerSource& /*answerSource*/) -> Result<> {
            change(document);
            return {};
          },
          keepsView};
}

Edit setStart(Result<AnyState> start) {
  return {[start = std::move(start)](Document& document, const AnswerSource& /*answerSource*/) -> Result<> {
    if (!start) return std::unexpected(start.error());
    document.start = *start;
    return {};
  }};
}

Edit openStep(int step) {
  return editing([step](Document& document) { document.openStep = step; });
}

Document withProof(Document document) {
  for (unsigned bit = 1; const Layer& layer : document.game->layers) {
    if (layer.kind == Layer::Kind::proof) document.layersOn |= bit;
    bit *= 2;
  }
  return document;
}

Edit openCase(const Case& numbers, bool keepsChangedRules) {
  const auto open = [=](Document& document, const AnswerSource& /*answerSource*/) -> Result<> {
    if (!document.start.judgesCase()) return refuse("{} has no judge's cases", document.game->title);
    if (!keepsChangedRules) document.start = document.start.judgesCase()->withJudgesRules();
    document.start = document.start.judgesCase()->withCase(numbers);
    document.uncoveredLayers = 0;
    document.enterMode(document.modeId);
    return {};
  };
  return {.change = open, .keepsView = false};
}

}  // namespace chipboard
