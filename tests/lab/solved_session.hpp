#pragma once

#include "app/session.hpp"
#include "lab/answers.hpp"
#include "lab/painted/state.hpp"
#include "lab/solving.hpp"

namespace chipboard {

// What the page's Worker would bring for this document. The other games need nothing.
inline AnswerSource answerSourceFor(const Content& content) {
  const auto state = content.start.as<lab::State>();
  return AnswerSource(state ? lab::solveForMap(state->request()).value_or(nullptr) : nullptr);
}

// Does what the page's Worker does, if the session is waiting for a table.
inline void solveLab(Session& session) {
  const Shown shown = session.shown();
  if (!shown.awaitsAnswers) return;
  const lab::Solved solved = lab::solveForMap(shown.start.as<lab::State>()->request());
  if (solved) return session.setAnswerSource(AnswerSource(*solved));
  session.refuseUnsolved(solved.error());
}

}  // namespace chipboard
