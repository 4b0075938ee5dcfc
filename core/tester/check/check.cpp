#include "tester/check/check.hpp"

#include <numeric>

namespace chipboard {
namespace {

constexpr size_t notesOfAKind = 5;

// They sort into the order of Report::failures.
struct FailedCase {
  enum Kind : std::uint8_t { wrong, unreadable, missing };

  Kind kind;
  Size size;
  std::uint32_t index;

  auto operator<=>(const FailedCase&) const = default;
};

void noteMissing(const GivenAnswers& given, std::vector<std::string>& notes) {
  const auto& values = given.values;
  std::vector<std::string> runs;
  auto first = std::ranges::find(values, missingAnswer);
  for (; first != values.end() && runs.size() < notesOfAKind;
       first = std::find(first, values.end(), missingAnswer)) {
    const auto from = first - values.begin() + 1;
    first = std::find_if(first, values.end(), [](Answer answer) { return answer != missingAnswer; });
    const auto to = first - values.begin();
    runs.push_back(from == to ? formatted("case {}", from) : formatted("cases {} to {}", from, to));
  }
  if (!runs.empty()) {
    notes.push_back(formatted("Missing: no answer for {}{}.", joined(runs, ", "),
                              first == values.end() ? "" : " and more"));
  }
}

// Whether another note quotes this line of the output.
bool isNamedElsewhere(const GivenAnswers& given, int64_t line) {
  const auto isOnLine = [line](const UnreadableAnswer& each) { return each.quotation.line == line; };
  return (given.firstTitle && given.firstTitle->line == line) || given.firstExtra.line == line ||
         std::ranges::any_of(given.unreadable, isOnLine);
}

void noteForm(const Format& format, const GivenAnswers& given, std::vector<std::string>& notes) {
  if (given.order == GivenAnswers::Order::byNumbers) {
    notes.emplace_back(
        "Order: the answers are out of order, and were matched to the cases by their numbers.");
  } else if (given.order == GivenAnswers::Order::despiteNumbers) {
    notes.emplace_back("Order: the numbers before the answers do not count the cases, and were ignored.");
  }

  const std::optional<Quotation>& offForm = given.firstOffForm;
  if (!offForm || isNamedElsewhere(given, offForm->line)) return;
  const std::string_view remark = format.numbersItsAnswers
                                      ? "which a judge would reject: it wants \"Case #n: \" before each "
                                        "answer with n counted from 1, the "
                                        "same letter case, and no extra text"
                                      : "and a judge would reject the extra text: it wants the answers alone";
  notes.push_back(formatted("Form: line {} has {}, {}.", offForm->line, offForm->text, remark));
}

std::vector<std::string> findNotes(const Format& format, const GivenAnswers& given) {
  std::vector<std::string> notes;
  for (const auto& [index, quotation] :
       std::span(given.unreadable).first(std::min(notesOfAKind, given.unreadable.size()))) {
    notes.push_back(formatted("Unreadable: line {} has {}, which is no answer to case {}.", quotation.line,
                              quotation.text, index + 1));
  }
  noteMissing(given, notes);
  if (const auto& title = given.firstTitle) {
    notes.push_back(
        formatted("Skipped: line {} has {}, which is no answer.{}", title->line, title->text,
                  format.hasJudge() ? " If your program printed it, a judge would reject that." : ""));
  }
  if (given.extra > 0) {
    notes.push_back(formatted("Extra: {} that no case asked for, starting with {} on line {}.",
                              counted(given.extra, "entry", "entries"), given.firstExtra.text,
                              given.firstExtra.line));
  }
  noteForm(format, given, notes);
  return notes;
}

}  // namespace

Size sizeOf(const Problem& problem, const Case& numbers) {
  return {problem.trials.cells(numbers), std::accumulate(numbers.begin(), numbers.end(), int64_t{0})};
}

std::string Report::totals() const {
  std::string text = formatted("{}: {} right, {} wrong", counted(static_cast<int64_t>(cases), "case"),
                               cases - failures.size(), wrong);
  if (unreadable > 0) text += formatted(", {} unreadable", unreadable);
  if (missing > 0) text += formatted(", {} missing", missing);
  if (extra > 0) text += formatted(", {} extra", extra);
  return text + '.';
}

Report check(const Problem& problem, const CaseList& cases, const GivenAnswers& given) {
  using enum FailedCase::Kind;
  std::vector<FailedCase> failures;
  std::array<size_t, 3> counts{};
  for (std::uint32_t i = 0; i < cases.size(); ++i) {
    const Answer answer = given.values[i];
    if (answer == problem.format.solve(cases[i])) continue;
    FailedCase::Kind kind = wrong;
    if (answer == unreadableAnswer) kind = unreadable;
    if (answer == missingAnswer) kind = missing;
    ++counts[kind];
    failures.push_back({kind, sizeOf(problem, cases[i]), i});
  }
  std::ranges::sort(failures);

  Report report{.cases = cases.size(),
                .wrong = counts[wrong],
                .unreadable = counts[unreadable],
                .missing = counts[missing],
                .extra = given.extra};
  report.failures.reserve(failures.size());
  for (const FailedCase& failure : failures) report.failures.push_back(failure.index);
  report.notes = findNotes(problem.format, given);
  return report;
}

}  // namespace chipboard
