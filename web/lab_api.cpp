// What the page's script can ask of the board about the Lab's tables.
#include "lab/csv.hpp"
#include "lab/painted/answers.hpp"
#include "lab/table_message.hpp"
#include "the_page.hpp"

namespace chipboard::web {
namespace {

// Null unless the board is waiting for a table.
std::shared_ptr<const lab::PaintedState> unsolvedState() {
  const Shown shown = session().shown();
  return shown.awaitsAnswers ? shown.start.as<lab::PaintedState>() : nullptr;
}

// The rules for the solver, if any are waiting. Dragging a chip does not change them.
std::string wantedRules() {
  const std::shared_ptr<const lab::PaintedState> state = unsolvedState();
  return state ? lab::writeRules(state->rules()) : "";
}

// The table must be the one for wantedRules().
bool setTable(const TableMessage& arrays) {
  const std::shared_ptr<const lab::PaintedState> state = unsolvedState();
  if (!state) return false;
  std::optional<lab::Solution> solution = lab::Solution::from(state->rules(), tableOf(arrays));
  if (!solution) return false;
  session().setAnswerSource(lab::answerSourceOf(std::move(*solution)));
  return true;
}

// The CSV that is being written. It keeps its table, whatever happens on the board meanwhile.
struct Export {
  std::shared_ptr<const lab::SolvedGame> table;
  lab::CsvTable csv;
  size_t nextPart = 0;
};

std::optional<Export>& currentExport() {
  static std::optional<Export> current;
  return current;
}

// Gives the number of rows. It is 0 while the answers are hidden, or have yet to arrive.
double startCsv() {
  const Shown shown = session().shown();
  const auto answers =
      shown.answerSource ? shown.answerSource->answers<lab::PaintedAnswers>(shown.start) : nullptr;
  if (!answers) return 0;
  const std::shared_ptr<const lab::SolvedGame> table = answers->table();
  const Player first = answers->state().toMove();
  currentExport().emplace(table, lab::CsvTable(table->solution(), answers->state().data().setup));
  return static_cast<double>(table->counts(first).total());
}

struct CsvPiece {
  std::string text;
  double share = 1;  // of the whole that has now been given
};

CsvPiece nextCsv() {
  constexpr size_t enough = 500'000;
  std::optional<Export>& current = currentExport();
  CsvPiece piece;
  if (!current) return piece;
  const size_t parts = current->csv.countParts();
  while (current->nextPart < parts && piece.text.size() < enough) {
    current->csv.appendPart(current->nextPart++, piece.text);
  }
  piece.share = static_cast<double>(current->nextPart) / static_cast<double>(parts);
  if (current->nextPart == parts) current.reset();
  return piece;
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  using emscripten::function;
  registerTableMessage();
  emscripten::value_object<CsvPiece>("CsvPiece")
      .field("text", &CsvPiece::text)
      .field("share", &CsvPiece::share);
  function("wantedRules", wantedRules);
  function("setTable(arrays)", setTable);
  function("startCsv", startCsv);
  function("nextCsv", nextCsv);
}

}  // namespace chipboard::web
