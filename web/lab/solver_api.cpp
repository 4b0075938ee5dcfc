// The solver's module, which runs in a Worker.
#include <emscripten.h>

#include "lab/formula/formulas.hpp"
#include "lab/formula/program.hpp"
#include "table_message.hpp"

namespace chipboard::web {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress)

// Without a message in the refusal, it has the table.
struct SolverReply {
  Error refusal;
  TableMessage table{emscripten::val::array()};
};

struct FormulaReply {
  Error refusal;
  lab::Formulas formulas = {};
};

// Without a message in the refusal, it has both.
struct ProgramsReply {
  Error refusal;
  std::string python = {};
  std::string cpp = {};
};

lab::OnWork reporterFor(const OnProgress& onProgress) {
  constexpr double msBetweenReports = 100;
  return [&onProgress, reportedAt = emscripten_get_now()](lab::Work work) mutable {
    if (const double now = emscripten_get_now(); now - reportedAt >= msBetweenReports) {
      reportedAt = now;
      onProgress(work.describe());
    }
    return true;
  };
}

SolverReply solveRules(const std::string& request, const OnProgress& onProgress) {
  const lab::Solved solved = lab::solveForMap(lab::readRequest(request), reporterFor(onProgress));
  return solved ? SolverReply{{}, messageOf(**solved)} : SolverReply{solved.error()};
}

FormulaReply findFormulas(const std::string& request) {
  const auto seconds = [] { return emscripten_get_now() / 1000; };
  const Result<lab::Formulas> found = lab::findFormulas(lab::readRequest(request), seconds);
  return found ? FormulaReply{{}, *found} : FormulaReply{found.error()};
}

ProgramsReply writePrograms(const std::string& keys, const lab::FormulaTexts& formulas) {
  const lab::ProgramRequest request = lab::readProgramRequest(keys);
  const Result<std::string> python = lab::writeProgram(lab::ProgramLanguage::python, formulas, request);
  if (!python) return {python.error()};
  return {{}, *python, *lab::writeProgram(lab::ProgramLanguage::cpp, formulas, request)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  registerTableMessage();
  emscripten::register_type<OnProgress>("(progress: string) => void");
  emscripten::value_object<SolverReply>("SolverReply")
      .field("refusal", &SolverReply::refusal)
      .field("table", &SolverReply::table);
  emscripten::value_object<lab::Formulas>("Formulas")
      .field("loses", &lab::Formulas::loses)
      .field("draws", &lab::Formulas::draws)
      .field("grundy", &lab::Formulas::grundy)
      .field("reach", &lab::Formulas::reach)
      .field("losing", &lab::Formulas::losing);
  emscripten::value_object<FormulaReply>("FormulaReply")
      .field("refusal", &FormulaReply::refusal)
      .field("formulas", &FormulaReply::formulas);
  emscripten::value_object<lab::FormulaTexts>("FormulaTexts")
      .field("loses", &lab::FormulaTexts::loses)
      .field("draws", &lab::FormulaTexts::draws)
      .field("grundy", &lab::FormulaTexts::grundy);
  emscripten::value_object<ProgramsReply>("ProgramsReply")
      .field("refusal", &ProgramsReply::refusal)
      .field("python", &ProgramsReply::python)
      .field("cpp", &ProgramsReply::cpp);
  emscripten::function("writePrograms(request, formulas)", writePrograms);
  emscripten::function("findFormulas(request)", findFormulas);
  emscripten::function("solve(request, onProgress)", solveRules);
}

}  // namespace chipboard::web
