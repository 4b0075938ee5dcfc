// The solver's module, which runs in a Worker.
#include "lab/link.hpp"
#include "table_message.hpp"

namespace chipboard::web {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(OnRound)

// The array is empty if the rules are not valid.
TableMessage solveRules(const std::string& rules, const OnRound& onRound) {
  const auto report = [&](lab::Progress progress) {
    onRound(static_cast<double>(progress.round));
    return true;
  };
  const std::optional<lab::Solution> solution = lab::solve(lab::readRules(rules), report);
  return solution ? messageOf(solution->table()) : TableMessage(emscripten::val::array());
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  registerTableMessage();
  emscripten::register_type<OnRound>("(round: number) => void");
  emscripten::function("solve(rules, onRound)", solveRules);
}

}  // namespace chipboard::web
