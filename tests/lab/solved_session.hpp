#pragma once

#include "app/session.hpp"
#include "lab/painted/answers.hpp"

namespace chipboard {

// What the page's Worker would bring for this document. The other games need nothing.
inline AnswerSource answerSourceFor(const Content& content) {
  const auto state = content.start.as<lab::PaintedState>();
  return state ? lab::answerSourceOf(lab::solve(state->rules()).value()) : AnswerSource();
}

// Does what the page's Worker does, if the session is waiting for a table.
inline void solveLab(Session& session) {
  const Shown shown = session.shown();
  if (shown.awaitsAnswers) session.setAnswerSource(answerSourceFor(shown));
}

}  // namespace chipboard
