#include "tester/check/check_files.hpp"

#include <utility>

namespace chipboard {
namespace {

std::unexpected<Error> noReport() {
  return refuse(
      "it is no judge's report, which has the headings Input and Output and is under 2 MB; to check an "
      "input, give the program's output as a second file");
}

// The "expected: 'Draw', found: 'Bob'" of a checker's comment.
std::string quoteChecker(std::string_view comment) {
  comment = trimmed(comment);
  comment = comment.substr(0, comment.find('\n'));
  const size_t start = comment.find("expected");
  return start == std::string_view::npos ? ""
                                         : formatted(" Its checker says {}.", excerpt(comment.substr(start)));
}

// Adds what the judge knows beyond the cases that it shows.
void addVerdict(const Format& format, const JudgeReport& judge, bool isCutOff, Report& report) {
  if (!judge.hasFailed()) return;
  const std::optional<int64_t> failed = judge.failedCase(format);
  const std::string verdict = excerpt(judge.outcome());
  std::vector<std::string>& notes = report.notes;

  if (const std::string_view ending = judge.abnormalEnding(); !ending.empty()) {
    // First, since it explains any answers that are missing.
    notes.insert(notes.begin(), formatted("Verdict: the program {}; the judge says {}.", ending, verdict));
  } else if (isCutOff && failed && std::cmp_greater(*failed, report.cases)) {
    report.hiddenCase = failed;
    notes.push_back(formatted("Hidden: the judge hid case {}, where the program failed.{}", *failed,
                              quoteChecker(judge.comment)));
  } else if (report.passed()) {
    notes.push_back(formatted("Verdict: the answers shown are right, but the judge says {}.{}", verdict,
                              isCutOff ? " It may have hidden the case that fails." : ""));
  }
  report.hasJudgeFailed = true;
}

}  // namespace

CheckFiles::CheckFiles(const Problem& problem, First first)
    : problem_(problem), first_(first), cases_(problem.format) {
  startInput();
}

void CheckFiles::startInput() {
  cases_.keepFirst(0);
  hasInput_ = false;
  extent_ = Extent::whole;
  input_ = std::make_unique<CaseReader>(problem_.format, [this](std::span<const Case> batch) {
    if (cases_.size() <= mostCasesChecked) cases_.add(batch);
  });
}

AnswerReader& CheckFiles::output() {
  return output_ ? *output_ : output_.emplace(problem_.format, cases_.size(), extent_);
}

Result<> CheckFiles::feed(std::string_view bytes) {
  if (!held_) return feedReader(bytes);
  *held_ += bytes;
  if (held_->size() <= longestReport) return {};
  if (first_ == First::report) return noReport();
  Result<> read = feedReader(*held_);
  held_.reset();
  return read;
}

Result<> CheckFiles::finish() {
  const std::optional<std::string> held = std::exchange(held_, "");
  if (!held) return finishReader();

  std::optional<JudgeReport> judge = readJudgeReport(problem_.format, *held);
  if (judge && (judge->isCertain || first_ == First::report)) {
    return readReport(judge_.emplace(std::move(*judge)));
  }
  if (first_ == First::report) return noReport();
  const Result<> fed = feedReader(*held);
  return fed ? finishReader() : fed;
}

Result<> CheckFiles::feedReader(std::string_view bytes) {
  if (hasInput_) return output().feed(bytes);
  Result<> read = input_->feed(bytes);
  input_->flush();
  if (cases_.size() <= mostCasesChecked) return read;
  return refuse("it has more than {} cases, which is the most that are checked at once",
                grouped(static_cast<int64_t>(mostCasesChecked)));
}

Result<> CheckFiles::finishReader() {
  if (hasInput_) {
    Result<> read = output().finish();
    given_ = output().answers();
    return read;
  }
  Result<> read = input_->finish();
  input_->flush();
  hasInput_ = read.has_value();
  return read;
}

Result<> CheckFiles::readReport(const JudgeReport& judge) {
  startInput();
  Result<> read = feedReader(judge.input);
  if (read) read = finishReader();
  // A judge cuts off every long input, so there is no need to ask.
  if (salvageableCases() > 0) useCasesSoFar();
  if (!hasInput_) return read;

  if (judge.isOutputCutOff) extent_ = Extent::cutOff;
  read = feedReader(judge.output);
  if (read) read = finishReader();
  if (read && judge.isOutputCutOff) {
    // The cases whose answers were cut off cannot be checked.
    while (!given_.values.empty() && given_.values.back() == missingAnswer) given_.values.pop_back();
    cases_.keepFirst(given_.values.size());
  }
  return read;
}

Report CheckFiles::conclude() {
  Report report = output_ ? check(problem_, cases_, given_) : Report{.cases = cases_.size()};

  std::vector<std::string>& notes = report.notes;
  if (std::string skipped = input_->note(); !skipped.empty()) notes.push_back(std::move(skipped));
  if (judge_ && judge_->tests > 1) {
    notes.push_back(
        formatted("Report: of its {} tests, this is the one on line {}.", judge_->tests, judge_->inputLine));
  }
  if (extent_ == Extent::cutOff) {
    notes.push_back(formatted("Cut off: this covers only the first {}.",
                              counted(static_cast<int64_t>(cases_.size()), "case")));
  }
  if (judge_) addVerdict(problem_.format, *judge_, extent_ == Extent::cutOff, report);
  const bool showsFault = report.wrong > 0 || report.unreadable > 0 || given_.firstOffForm;
  report.needsMoreTests = report.hasJudgeFailed && !showsFault;
  return report;
}

}  // namespace chipboard
