#pragma once

#include "app/session.hpp"
#include "lab/painted/answers.hpp"

namespace chipboard {

// What the page's Worker would bring for this document. The other games need nothing.
inline Solver solverFor(const Content& content) {
  const auto state = content.start.as<lab::PaintedState>();
  return state ? lab::solverOf(lab::solve(state->rules()).value()) : Solver();
}

// Does what the page's Worker does, if the session is waiting for a table.
inline void solveLab(Session& session) {
  const Shown shown = session.shown();
  if (shown.awaitsAnswers) session.setSolver(solverFor(shown));
}

}  // namespace chipboard
