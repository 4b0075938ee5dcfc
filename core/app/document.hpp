#pragma once

#include "game/game.hpp"
#include "game/line.hpp"

namespace chipboard {

class Mode;

// Whom the user plays. The computer plays the other side, perfectly.
enum class Side : std::uint8_t { alice, bob, both, watch };

inline constexpr int64_t longestRow = 2000;

// After how many cells a heap's colours repeat, or 0. It follows from the answers, so it is in no link, and
// two documents never differ by it.
struct Period {
  int64_t cells = 0;

  bool operator==(const Period& /*other*/) const { return true; }
};

// The position, the mode and the view: safe to show while answers are hidden.
struct Content {
  const Game* game = nullptr;
  AnyState start;
  ModeId modeId = ModeId::map;
  Line line = {};                 // the moves from the start; outside Play there are none
  int64_t movesShown = 0;         // how many of them the board shows
  std::optional<View> view = {};  // once the user has moved the camera
  int openStep = 0;               // of the reason, from 1; 0 while Why is closed
  // These three outlast the modes that use them, as they do in links.
  std::optional<int64_t> round = {};  // of solving, while the user watches that
  size_t selectedPiece = 0;
  Side side = Side::alice;
  int64_t rowLength = 0;  // of a heap, if the user has chosen one
  Period period = {};

  const Mode& mode() const;
  std::span<const Piece> pieces() const { return start->pieces(); }  // at the start
  // Whether the map shows who wins from each start of the selected piece, while the others stay.
  bool mapVariesPiece() const {
    return pieces().size() > 1 && pieces().front().owner && !game->mapShowsMoves;
  }
  Grid grid() const;
  AnyState stateAfter(int64_t moves) const { return line.stateAfter(start, moves); }
  // The one on the board.
  AnyState state() const { return stateAfter(movesShown); }

  // All of these are false, or empty, outside Play.
  bool isOver() const { return isOverAfter(movesShown); }
  bool isOverAfter(int64_t moves) const;
  // The result, if the game ends there because a position has come up again.
  std::optional<Outcome> repetitionAfter(int64_t moves) const;
  bool isUsersTurn() const;
  bool isComputersTurnAfter(int64_t moves) const;

  bool operator==(const Content&) const = default;
};

// The chapter of a lesson, or the question of a practice set, that is open. Their text is in web/learn.
struct Study {
  int64_t lesson = 0;
  int64_t practice = 0;  // the set's seed
  int64_t question = 1;
  bool awaitsPosition = false;  // the link has no position, and the page's script is to fill it in

  bool isOpen() const { return lesson > 0 || practice > 0; }
  bool operator==(const Study&) const = default;
};

// All that a link holds.
struct Document : Content {
  unsigned layersOn = 1U << mapIndex;  // a bit for each of the game's layers
  bool answersHidden = false;
  unsigned uncoveredLayers = 0;  // those that show although the answers are hidden
  Study study = {};

  explicit Document(const Game& itsGame) : Content{&itsGame, itsGame.opening()} {}
  // The game must have a judge's cases.
  Document(const Game& itsGame, const Case& numbers)
      : Content{&itsGame, itsGame.opening().judgesCase()->withCase(numbers)} {}

  // Also forgets the moves, even if that mode is open already.
  void enterMode(ModeId id);
  void hideAnswers(bool isHidden);
  // Whether they differ only in what the user is looking at, which is not worth an undo.
  bool isSameUndoStepAs(Document other) const;

  bool operator==(const Document&) const = default;
};

// Every change to a document goes through here. The view stays as it is on a screen of these bounds.
Result<Document> update(const Document& before, const Edit& edit, Box bounds,
                        const AnswerSource& answerSource = {});

// Adds what follows from the answers, as far as they have arrived: the computer's moves, and a heap's period.
void complete(Document& document, const AnswerSource& answerSource);

// For a change that cannot fail, and needs no answers.
Edit editing(std::function<void(Document&)> change, bool keepsView = true);
// An error refuses the edit.
Edit setStart(Result<AnyState> start);
// Opens a judge's case, and keeps the user's settings. Changed rules stay only for a case that was typed.
Edit openCase(const Case& numbers, bool keepsChangedRules = false);
// Opens Why at this step of the reason. 0 closes it.
Edit openStep(int step);
// The same with its proof switched on, for where the whole reason stands beside the picture.
Document withProof(Document document);

}  // namespace chipboard
