// What Check an output asks of the judge's module, which holds its files and their results.
#include <bit>

#include "messages.hpp"
#include "tester/check/check_files.hpp"
#include "tester/generate.hpp"

template <>
struct emscripten::internal::BindingType<chipboard::Pack> : chipboard::web::WordBinding<chipboard::Pack> {};

namespace chipboard::web {
namespace {

struct CheckSummary {
  int cases = 0;
  bool hasOutput = false;
  int failures = 0;
  std::string totals;
  std::vector<std::string> notes;
  FailurePattern pattern;
};

struct CheckRow {
  int number = 0;
  std::string input;
  std::string expected;
  std::string given;
  bool isWrong = false;
};

struct Check {
  explicit Check(std::shared_ptr<const Problem> own) : posed(std::move(own)) {}

  Answer given(size_t index) const { return files.given().values[index]; }

  // Where the case is in the hash table, or would be.
  std::uint32_t& slotOf(const Case& numbers) {
    std::uint64_t hash = 0;
    for (const int64_t number : numbers) {
      hash = (hash + static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15;
    }
    for (auto slot = static_cast<size_t>(hash >> 32U);; ++slot) {
      std::uint32_t& number = slots[slot % slots.size()];
      if (number == 0 || files.cases()[number - 1] == numbers) return number;
    }
  }

  // Of a case that is there twice, a wrong answer counts.
  void fillSlots() {
    slots.resize(std::bit_ceil(files.cases().size() * 3 / 2 + 1));
    for (std::uint32_t i = 0; i < files.cases().size(); ++i) {
      if (given(i) != missingAnswer) slotOf(files.cases()[i]) = i + 1;
    }
    for (const std::uint32_t i : std::span(report.failures).first(report.wrong)) {
      slotOf(files.cases()[i]) = i + 1;
    }
  }

  std::shared_ptr<const Problem> posed;
  const Problem& problem = *posed;
  CheckFiles files{problem};
  Report report;
  std::vector<std::uint32_t> slots;  // numbers of cases, from 1; a map of millions would not fit
};

std::unique_ptr<Check> current;

std::string textOf(const ByteArray& array) {
  const auto bytes = emscripten::convertJSArrayToNumberVector<unsigned char>(array);
  return {bytes.begin(), bytes.end()};
}

std::string errorOf(const Result<>& result) { return result ? "" : result.error().message; }

Interval indicesOf(int first, int count, size_t size) {
  return intersection({first, first + count - 1}, {0, static_cast<int64_t>(size) - 1});
}

std::string pack(const std::string& problem, Pack name, unsigned seed) {
  const std::shared_ptr<const Problem> posed = problemNamed(problem);
  return writeCases(posed->format, generate(*posed, name, seed));
}

bool isReport(const std::string& problem, const ByteArray& bytes) {
  const std::optional<JudgeReport> report = readJudgeReport(problemNamed(problem)->format, textOf(bytes));
  return report && report->isCertain;
}

CheckSummary finishCheck() {
  const Report& report = current->report = current->files.conclude();
  const auto cases = static_cast<int>(current->files.cases().size());
  if (!current->files.hasOutput()) return {cases, false, 0, counted(cases, "case") + '.', report.notes};
  std::vector<std::string> notes = report.notes;
  if (report.needsMoreTests) {
    notes.emplace_back(
        "Next: to find a case that fails, run the source here, or run it yourself on one of the packs.");
  }
  const Grouping grouping =
      findGroups(current->problem, current->files.cases(), current->files.given().values);
  return {cases,
          true,
          static_cast<int>(report.failures.size()),
          report.totals(),
          notes,
          patternOf(current->problem, grouping, current->files.cases(), current->files.given().values)};
}

// All cases in order, or the failures, smallest first.
std::vector<CheckRow> rows(bool failuresOnly, int first, int count) {
  const auto& [posed, problem, files, report, slots] = *current;
  const Interval shown =
      indicesOf(first, count, failuresOnly ? report.failures.size() : files.cases().size());
  std::vector<CheckRow> list;
  for (int64_t row = shown.first; row <= shown.last; ++row) {
    const size_t index = failuresOnly ? report.failures[static_cast<size_t>(row)] : static_cast<size_t>(row);
    const Answer expected = problem.format.solve(files.cases()[index]);
    list.push_back({static_cast<int>(index) + 1, writeCase(problem.format, files.cases()[index]),
                    answerText(problem.format, expected),
                    files.hasOutput() ? files.given().describe(problem.format, index) : "",
                    files.hasOutput() && current->given(index) != expected});
  }
  return list;
}

// The judge's output for these cases.
std::string answers(int first, int count) {
  const Interval wanted = indicesOf(first, count, current->files.cases().size());
  std::vector<Case> part;
  for (int64_t i = wanted.first; i <= wanted.last; ++i) {
    part.push_back(current->files.cases()[static_cast<size_t>(i)]);
  }
  std::string text;
  writeAnswers(current->problem.format, part, first + 1, text);
  return text;
}

ProgramAnswers checkedAnswers(const std::vector<Case>& starts) {
  if (current->slots.empty()) current->fillSlots();
  ProgramAnswers found;
  for (const Case& start : starts) {
    const std::uint32_t number = current->slotOf(start);
    found.add(current->problem.format, start,
              number == 0 ? std::nullopt : std::optional(current->given(number - 1)));
  }
  return found;
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  using emscripten::function;
  registerWords<Pack>({packNames.begin(), packNames.end()});
  emscripten::value_object<CheckSummary>("CheckSummary")
      .field("cases", &CheckSummary::cases)
      .field("hasOutput", &CheckSummary::hasOutput)
      .field("failures", &CheckSummary::failures)
      .field("totals", &CheckSummary::totals)
      .field("notes", &CheckSummary::notes)
      .field("pattern", &CheckSummary::pattern);
  emscripten::value_object<CheckRow>("CheckRow")
      .field("number", &CheckRow::number)
      .field("input", &CheckRow::input)
      .field("expected", &CheckRow::expected)
      .field("given", &CheckRow::given)
      .field("isWrong", &CheckRow::isWrong);
  emscripten::register_type<std::vector<CheckRow>>("CheckRow[]");

  function("pack(problem, name, seed)", pack);
  // A judge's report is complete in itself, and is fed in place of both the input and the output.
  function("isReport(problem, bytes)", isReport);
  function("mostReportBytes", +[] { return static_cast<int>(longestReport); });

  // The input is fed and ended, then perhaps the output. Those two functions return an error, or nothing.
  function(
      "startCheck(problem)",
      +[](const std::string& problem) { current = std::make_unique<Check>(problemNamed(problem)); });
  function(
      "feed(bytes)", +[](const ByteArray& bytes) { return errorOf(current->files.feed(textOf(bytes))); });
  function("endFile", +[] { return errorOf(current->files.finish()); });
  function("salvageableCases", +[] { return static_cast<int>(current->files.salvageableCases()); });
  function("useCasesSoFar", +[] { current->files.useCasesSoFar(); });
  function("finishCheck", finishCheck);
  function("dropCheck", +[] { current.reset(); });

  function("rows(failuresOnly, first, count)", rows);
  function("answers(first, count)", answers);
  function("checkedAnswers(starts)", checkedAnswers);
}

}  // namespace chipboard::web
