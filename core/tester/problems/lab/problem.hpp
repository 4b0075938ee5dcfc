// A game of the Lab as a judge would pose it: a case is a start on the tested board.
#pragma once

#include "lab/cases.hpp"
#include "lab/solved_game.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard::lab {

// The rules must be valid. This solves them.
Problem problemOf(const Setup& setup);

// What the parts of a problem share.
struct SolvedSetup {
  Setup setup;
  std::shared_ptr<const SolvedGame> table;

  Value valueOf(const Case& numbers) const { return table->solution().at(positionOf(setup, numbers)); }
  Counts counts() const { return table->counts(setup.start.toMove); }
};

Trials trialsOf(const std::shared_ptr<const SolvedSetup>& game);
Vocabulary vocabularyOf(const std::shared_ptr<const SolvedSetup>& game);

}  // namespace chipboard::lab
