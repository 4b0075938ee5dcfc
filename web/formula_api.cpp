// What the formula card can ask of the board.
#include "bindings.hpp"
#include "lab/formula/conjecture.hpp"
#include "lab/formula/program.hpp"
#include "the_page.hpp"

namespace chipboard::web {
namespace {

struct WrittenProgram {
  std::string text;
  std::string error;
};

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

// With the conjecture for its losing positions.
WrittenProgram writeProgram(bool isCpp, const std::string& draws, const std::string& grundy) {
  const std::shared_ptr<const lab::Answers> answers = labAnswers();
  if (!answers) return {{}, "The game is not solved yet."};
  const lab::State& state = answers->state();
  const Result<std::string> program =
      lab::writeProgram(isCpp ? lab::ProgramLanguage::cpp : lab::ProgramLanguage::python,
                        {isConjectureRight() ? state.settings().conjecture : "", draws, grundy},
                        state.request(), state.settings().format, answers->countStarts().draw > 0);
  return program ? WrittenProgram{*program, {}} : WrittenProgram{{}, program.error().message + '.'};
}

}  // namespace

EMSCRIPTEN_BINDINGS(formula) {
  emscripten::value_object<WrittenProgram>("WrittenProgram")
      .field("text", &WrittenProgram::text)
      .field("error", &WrittenProgram::error);
  emscripten::function("formulaRequest", formulaRequest);
  emscripten::function("isConjectureRight", isConjectureRight);
  emscripten::function("writeProgram(isCpp, draws, grundy)", writeProgram);
}

}  // namespace chipboard::web
