#pragma once

#include "game/state.hpp"
#include "lab/link.hpp"

namespace chipboard::lab {

struct FamousGame {
  std::string_view group;
  std::string_view id;
  std::string_view name;
  std::string_view source;      // the judge's problem, if it is one
  std::string_view keys;        // of its link, with a board or ranges that show its pattern
  std::string_view rules = {};  // if they are written
  // The starts of the judge's cases. Painted rules have the judge's whole range, and written ones as much of
  // it as is solved in a moment. There are none if each case has a board of its own.
  std::initializer_list<Interval> range = {};
  // Moves lead towards the far edges too, so another board has other answers.
  bool hasOneSize = false;
  bool judgeRunsWindows = false;
  bool hasWholeRange = rules.empty();  // `range` is all of the judge's

  AnyState state() const;
  // Whether a solution for its judge can be tested as it is.
  bool hasJudgesFormat() const { return keys.contains("says="); }
};

// The Lab opens on the first.
std::span<const FamousGame> famousGames();

// The famous game that has these rules at any size, or null. Of several, it is one with this format.
const FamousGame* findByRules(const SolveRequest& request, const ProgramFormat& format);
// The same, if it has a judge's range and differs only in its size and its start.
const FamousGame* findJudgedGame(const SolveRequest& request, const ProgramFormat& format);

// The ranges whose starts a program is tested on. For such a game they are as much of the judge's as a table
// can hold, and for any other they are its own.
std::vector<Interval> testedRanges(const SolveRequest& request, const ProgramFormat& format);
Board testedBoard(const Setup& setup);
// The board that is most like the setup's, holds these parts of the tested board, and has that board's
// answers.
Board boardToShow(const Setup& setup, const Parts& parts);

}  // namespace chipboard::lab
