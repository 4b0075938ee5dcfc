// The Lab's keys in a link. docs/lab.md describes them.
#pragma once

#include "lab/program_format.hpp"

namespace chipboard::lab {

// All that the keys of painted rules hold.
struct Setup {
  Rules rules;
  Position start;
  int64_t origin = 1;  // the number that words and programs give to the first row and column
  ProgramFormat format = {};
  std::vector<Cell> morePieces = {};  // of a sum

  Parts parts() const;
  void setParts(const Parts& parts);
  SolveRequest request() const {
    return {rules, {}, !morePieces.empty() || format.hasList(), start.toMove, origin};
  }
  bool operator==(const Setup&) const = default;
};

// Of the rules, or else of any piece.
std::optional<Mistake> findMistake(const Setup& setup);

// Reads or writes them all. What is read without an error has valid rules and a start. A link without any
// key of the rules gets those of the first famous game.
void setupKeys(LinkKeys& keys, Setup& setup);

// Takes a whole address or just its fragment, and ignores the keys that only the page needs.
Result<Setup> readSetup(std::string_view link);
// "#lab?h=6&w=5&a=2,2"
std::string writeSetup(Setup setup);

// The keys of the rules alone, without a start. Reading checks no limits.
void rulesAloneKeys(LinkKeys& keys, Rules& rules);
// Beside written rules they would have no effect, and the link would not be the game that it seems to be.
void refuseKeysOfPaintedRules(LinkKeys& keys);

}  // namespace chipboard::lab
