#pragma once

#include "app/modes.hpp"

namespace chipboard {

// The part of a document from which no answer can be had.
struct Content {
  const Face* face = nullptr;
  AnyState start;
  AnyMode modeState = {};
  std::optional<View> view = {};  // once it differs from the one that the rest opens with
  int lit = 0;                    // the step of the reason that was chosen, from 1
  // These two outlast the modes that use them, as they do in links.
  size_t picked = 0;  // one of the game's pieces
  Side side = Side::alice;

  const Mode& mode() const;
  Mode& mode() { return const_cast<Mode&>(std::as_const(*this).mode()); }
  const Picture& picture() const { return mode().picture(*face); }
  // After the moves that are shown.
  AnyState state() const { return mode().stateAt(*this, mode().step()); }
  std::span<const Piece> pieces() const { return face->panel.pieces; }
  Cell cellOf(size_t piece) const { return pieces()[piece].cellIn(state()); }
  // Only in Play.
  const Match& match() const { return *face->match; }

  bool operator==(const Content&) const = default;
};

// The chapter, or the question of a practice set, that is open. The page's script has their content.
struct Study {
  int64_t lesson = 0;
  int64_t practice = 0;  // the set's seed
  int64_t question = 1;
  bool awaitsPosition = false;  // the link left it to the script

  bool isOpen() const { return lesson > 0 || practice > 0; }
  bool operator==(const Study&) const = default;
};

// All that a link holds.
struct Document : Content {
  unsigned flippedLayers = 0;  // a bit for each of the game's layers that is not as it starts
  bool answersHidden = false;
  unsigned uncoveredLayers = 0;  // those that show although the answers are hidden
  Study study = {};

  explicit Document(const Game& game) : Content{&game, game.panel.opening()} {}
  Document(const Game& game, const Case& numbers)
      : Content{&game, game.panel.withCase(game.panel.opening(), numbers)} {}

  const Game& game() const { return static_cast<const Game&>(*face); }
  void hideAnswers(bool isHidden) {
    answersHidden = isHidden;
    uncoveredLayers = 0;
  }
  // Whether they differ only in where the user looks, and so are one undo step.
  bool isSameStepAs(Document other) const;

  bool operator==(const Document&) const = default;
};

// Every change to a document goes through here. The view stays as it is on a screen of these bounds.
Result<Document> update(const Document& before, const Edit& edit, Box bounds);

Edit setStart(AnyState start);
// Opens a judge's case, and keeps the user's settings. What-ifs stay only for a case that was typed.
Edit openCase(const Case& numbers, bool keepsWhatIfs = false);
// 0 lights no step of the reason.
Edit lightStep(int step);

}  // namespace chipboard
