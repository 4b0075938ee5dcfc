#pragma once

#include "lab/link.hpp"

namespace chipboard::lab {

struct FamousGame {
  std::string_view id;
  std::string_view name;
  std::string_view source;  // the judge's problem, if it is one
  std::string_view keys;    // of its link, with a board that shows its pattern
  // The board that holds all of the judge's cases. There is none if each case has a board of its own.
  std::optional<Board> range = {};
  // Moves lead towards the far edges too, so another board has other answers.
  bool hasOneSize = false;
  bool judgeRunsWindows = false;

  Setup setup() const;
  // Whether a solution for its judge can be tested as it is.
  bool hasJudgesFormat() const { return keys.contains("says="); }
};

// The Lab opens on the first.
std::span<const FamousGame> famousGames();

// The famous game with a judge's range that differs from this setup only in its board and its start, or null.
const FamousGame* findJudgedGame(const Setup& setup);
// The board whose starts a program is tested on. For such a game it is as much of the judge's range as a
// table can hold, and for any other it is the setup's own.
Board testedBoard(const Setup& setup);
// The board that is most like the setup's, holds this start of the tested board, and has that board's
// answers.
Board boardToShow(const Setup& setup, const Position& start);

}  // namespace chipboard::lab
