#pragma once

#include "app/lab/game.hpp"
#include "app/lab/modes.hpp"
#include "app/session.hpp"

namespace chipboard {

// What the page's Worker would bring for this document. The other games need nothing.
inline Solver solverFor(const Content& content) {
  if (content.game != &lab::game) return {};
  return lab::solverOf(lab::solve(lab::startOf(content).rules()).value());
}

// Does what the page's Worker does, if the session is waiting for a table.
inline void solveLab(Session& session) {
  const Shown shown = session.shown();
  if (shown.awaitsAnswers) session.setSolver(solverFor(shown));
}

}  // namespace chipboard
