// What the formula card can ask of the board.
#include "bindings.hpp"
#include "lab/formula/conjecture.hpp"
#include "lab/formula/program.hpp"
#include "the_page.hpp"

namespace chipboard::web {
namespace {

// Null while the answers are hidden, or have yet to arrive.
std::shared_ptr<const lab::Answers> labAnswers() {
  const Shown shown = session().shown();
  return shown.answerSource ? shown.answerSource->answers<lab::Answers>(shown.start) : nullptr;
}

// For the Worker. It is the same wherever the pieces stand.
std::string formulaRequest() {
  const std::shared_ptr<const lab::State> state = session().document().start.as<lab::State>();
  return state ? lab::writeRequest(state->request().forOnePiece()) : "";
}

bool isConjectureRight() {
  const std::shared_ptr<const lab::Answers> answers = labAnswers();
  const lab::Conjecture* conjecture = answers ? lab::conjectureOf(*answers) : nullptr;
  return conjecture != nullptr && conjecture->check.wrong == 0;
}

// For the Worker too: all that a program depends on, but for its formulas. Empty if there is none to write.
std::string programRequest() {
  const std::shared_ptr<const lab::Answers> answers = labAnswers();
  if (!answers) return {};
  const lab::State& state = answers->state();
  return lab::writeProgramRequest(
      {state.request().forOnePiece(), state.settings().format, answers->countStarts().draw > 0});
}

}  // namespace

EMSCRIPTEN_BINDINGS(formula) {
  emscripten::function("formulaRequest", formulaRequest);
  emscripten::function("isConjectureRight", isConjectureRight);
  emscripten::function("programRequest", programRequest);
}

}  // namespace chipboard::web
