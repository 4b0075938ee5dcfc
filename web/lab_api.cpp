// What the page's script can ask of the board about the Lab's tables.
#include "app/link.hpp"
#include "lab/answers.hpp"
#include "lab/csv.hpp"
#include "lab/table_message.hpp"
#include "the_page.hpp"

namespace chipboard::web {
namespace {

// Nothing unless the board is waiting for a table.
std::optional<lab::SolveRequest> openRequest() {
  const Shown shown = session().shown();
  const std::shared_ptr<const lab::State> state = shown.start.as<lab::State>();
  return state && shown.awaitsAnswers ? std::optional(state->request()) : std::nullopt;
}

// The rules for the solver, if any are waiting. Dragging a chip does not change them.
std::string wantedRules() { return openRequest().transform(lab::writeRequest).value_or(""); }

// The table must be the one for wantedRules().
bool setTable(const TableMessage& arrays) {
  const std::optional<lab::SolveRequest> request = openRequest();
  const std::shared_ptr<const lab::SolvedGame> game = request ? gameOf(arrays, *request) : nullptr;
  if (game) session().setAnswerSource(AnswerSource(game));
  return game != nullptr;
}

// The first and the last value of each number of a link's starts.
std::vector<double> rangesOf(const std::string& link) {
  const Result<Document> document = readLink(link);
  const std::shared_ptr<const lab::State> state = document ? document->start.as<lab::State>() : nullptr;
  std::vector<double> ends;
  for (const auto& [first, last] : state ? state->numbering().ranges : std::vector<Interval>()) {
    ends.insert(ends.end(), {static_cast<double>(first), static_cast<double>(last)});
  }
  return ends;
}

// The CSV that is being written. It keeps its table, whatever happens on the board meanwhile.
std::optional<lab::CsvTable>& currentExport() {
  static std::optional<lab::CsvTable> current;
  return current;
}

// Gives the number of rows. It is 0 while the answers are hidden, or have yet to arrive.
double startCsv() {
  const Shown shown = session().shown();
  const auto answers = shown.answerSource ? shown.answerSource->answers<lab::Answers>(shown.start) : nullptr;
  if (!answers) return 0;
  currentExport().emplace(answers->starts());
  return static_cast<double>(answers->game().counts(answers->state().toMove()).total());
}

// The share is of the whole that has now been given.
struct CsvPiece {
  ByteArray bytes{emscripten::val::undefined()};
  double share = 1;
};

CsvPiece nextCsv() {
  constexpr size_t enough = 4'000'000;
  std::optional<lab::CsvTable>& current = currentExport();
  std::string text;
  double share = current ? 0 : 1;
  while (current && share < 1 && text.size() < enough) share = current->appendPart(text);
  if (share == 1) current.reset();
  return {ByteArray(typedArrayOf(std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()))),
          share};
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  using emscripten::function;
  registerTableMessage();
  emscripten::register_type<std::vector<double>>("number[]");
  emscripten::value_object<CsvPiece>("CsvPiece")
      .field("bytes", &CsvPiece::bytes)
      .field("share", &CsvPiece::share);
  function("wantedRules", wantedRules);
  function("setTable(arrays)", setTable);
  function("refuseRules(refusal)", +[](const Error& refusal) { return session().refuseUnsolved(refusal); });
  function("rangesOf(link)", rangesOf);
  function("startCsv", startCsv);
  function("nextCsv", nextCsv);
}

}  // namespace chipboard::web
