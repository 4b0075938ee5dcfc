#include "app/wording.hpp"

#include "text/format.hpp"

namespace chipboard {
namespace {

bool isOver(const Document& document) {
  return document.mode == Mode::play && document.game->match->legalMoves(document.state()).empty();
}

// How a finished game ended is no secret.
bool keepsSecret(const Document& document) { return document.answersHidden && !isOver(document); }

std::string describeMistake(const Match& match, const Turn& turn) {
  return say("Move {} changed the result from \"{}\" to \"{}\": {} {}. {}", turn.number,
             describe(match.value(turn.before)), describe(match.value(match.after(turn.before, turn.move))),
             turn.before.toMove, match.describeMove(turn.before, turn.move),
             match.explainMistake(turn.before, turn.move));
}

void describeMoves(const Document& before, const Document& after, std::vector<std::string>& parts) {
  if (after.step == before.step && after.line == before.line) return;
  if (after.step == 0) parts.emplace_back("At the start");
  const int64_t first = after.step == before.step + 2 ? before.step + 1 : after.step;
  for (int64_t number = std::max<int64_t>(first, 1); number <= after.step; ++number) {
    const Turn turn = after.line.turn(*after.game->match, {after.start}, number);
    const bool isMistake = turn.changesResult && !after.answersHidden;
    parts.push_back(say("Move {}{}", describeTurn(*after.game->match, turn),
                        isMistake ? ", which changes the result" : ""));
  }
}

void describeKnobs(const Document& before, const Document& after, std::vector<std::string>& parts) {
  for (const Knob& knob : after.game->panel.knobs(after)) {
    const bool isField = knob.kind == Knob::Kind::field;
    if (isField ? before.start[knob.index] == knob.value
                : before.settings[knob.index] == after.settings[knob.index]) {
      continue;
    }
    std::string value = decimal(knob.value);
    if (knob.kind == Knob::Kind::toggle) value = knob.value != 0 ? "on" : "off";
    if (knob.kind == Knob::Kind::choice) value = knob.choices[static_cast<size_t>(knob.value)];
    parts.push_back(say("{}: {}", knob.label, value));
  }
}

}  // namespace

std::string answerOf(const Document& document) {
  if (keepsSecret(document)) return {};
  const Game& game = *document.game;
  if (document.mode == Mode::play) return std::string(name(game.match->value(document.state())));
  return answerText(game.format, game.format.solve(document.start));
}

std::string verdictOf(const Document& document) {
  const State state = document.state();
  std::string verdict = keepsSecret(document) ? "Answers are hidden: make your prediction."
                                              : document.game->explanation.verdict(state);
  if (document.mode != Mode::play) return verdict;
  return isOver(document) ? "Game over. " + verdict : say("{} to move. {}", state.toMove, verdict);
}

std::string reasonOf(const Document& document) {
  const Game& game = *document.game;
  if (document.answersHidden) return say("{} Reveal the answers to see why.", game.explanation.rules);
  if (document.mode == Mode::pairs) return game.pairs->summary(document);
  std::string reason = game.explanation.reason(document.state());
  if (document.mode != Mode::play) return reason;
  const std::optional<Turn> mistake = document.line.lastMistake(*game.match, {document.start}, document.step);
  return mistake ? say("{} Now: {}", describeMistake(*game.match, *mistake), reason) : reason;
}

std::string_view hintOf(const Document& document) {
  if (document.mode == Mode::pairs) return "Pick a pair to open it.";
  if (document.mode == Mode::setup) return document.game->explanation.hint;
  if (isOver(document)) return "Step back to try another move.";
  return document.side == Side::watch || !document.isUsersTurn() ? "Step through the moves, or autoplay."
                                                                 : "Pick a move on the board.";
}

std::string tipOf(const Document& document, Cell cell) {
  const Game& game = *document.game;
  if (document.mode == Mode::pairs) {
    const std::optional<Case> start = game.pairs->caseAt(document, cell);
    if (!start) return {};
    const std::string pair = game.pairs->describe(*start);
    return document.answersHidden
               ? pair
               : say("{}: {}", pair, describe(static_cast<Outcome>(game.format.solve(*start))));
  }
  if (document.mode == Mode::setup) {
    return document.answersHidden ? game.explanation.cellName(cell) : game.explanation.tip(document, cell);
  }

  const State state = document.state();
  const std::optional<Move> move = game.match->moveTo(state, cell);
  if (!move || !document.isUsersTurn()) return {};
  const std::string what = say("{} {}", state.toMove, game.match->describeMove(state, *move));
  return document.answersHidden
             ? what
             : say("{}. {}", what, describe(game.match->value(game.match->after(state, *move))));
}

std::string describeTurn(const Match& match, const Turn& turn) {
  return say("{}. {} {}", turn.number, turn.before.toMove, match.describeMove(turn.before, turn.move));
}

std::string describeChange(const Document& before, const Document& after) {
  const Game& game = *after.game;
  const bool isNewGame = before.game != after.game;
  std::vector<std::string> parts;
  if (isNewGame) parts.emplace_back(game.title);
  if (isNewGame || before.mode != after.mode) parts.emplace_back(modeLabels[static_cast<size_t>(after.mode)]);
  if (!isNewGame) describeKnobs(before, after, parts);
  for (size_t i = 0; i < game.panel.pieces.size(); ++i) {
    const Piece& piece = game.panel.pieces[i];
    const bool isNewlySelected = after.selected == i && before.selected != i;
    if (!isNewGame && !isNewlySelected && piece.cellIn(before.start) == piece.cellIn(after.start)) continue;
    parts.push_back(say("{}{} on {}", piece.name, isNewlySelected ? " selected," : "",
                        game.explanation.cellName(piece.cellIn(after.start))));
  }
  if (before.answersHidden != after.answersHidden) {
    parts.emplace_back(after.answersHidden ? "Answers hidden" : "Answers revealed");
  }
  if (after.mode == Mode::play) {
    if (before.side != after.side) {
      parts.push_back(say("You play: {}", sideLabels[static_cast<size_t>(after.side)]));
    }
    describeMoves(before, after, parts);
  }
  return parts.empty() ? "" : joined(parts, ". ") + '.';
}

std::string describeView(const Camera& camera) {
  if (camera.showsWholeBoard()) return "The whole board is in view.";
  const auto [rows, columns] = camera.visible();
  if (camera.grid().isStrip) return say("Showing {} to {}.", columns.first, columns.last);
  return say("Showing rows {} to {}, columns {} to {}.", rows.first, rows.last, columns.first, columns.last);
}

std::string diagramOf(const Document& document) {
  const Format& format = document.game->format;
  return say("{} = {}\n{}\n\n{}", fieldNames(format), writeCase(format, document.start), verdictOf(document),
             document.game->pictureFor(document.mode).diagram(document));
}

}  // namespace chipboard
