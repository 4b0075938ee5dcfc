#include "tester/stress/tester.hpp"

#include "tester/stress/searches.hpp"

namespace chipboard {

void Tester::abandonJob() {
  job_ = {};
  reset();
}

void Tester::submit(Submission submission, std::optional<double> seconds) {
  abandonJob();
  setProgram(std::move(submission), seconds);
  knowsIoStyle_ = false;
  isRightOnAll_ = false;
  otherFailure_.reset();
}

void Tester::takeNoteOf(const GradedRun& graded) {
  const bool hasFailed = graded.verdict != Verdict::passed && !haltsTesting(graded.verdict);
  if (hasFailed && !otherFailure_) otherFailure_ = graded;
}

void Tester::copyIoStyle(const Tester& other) {
  if (!other.knowsIoStyle_) return;
  style = other.style;
  knowsIoStyle_ = true;
}

Task<> Tester::knowIoStyle() {
  if (!knowsIoStyle_) co_await learnIoStyle(*this);
  knowsIoStyle_ = !isHalted();
}

void Tester::stress(StressPlan plan) {
  abandonJob();
  if (!isRefuted()) {
    finding_ = {};
    isRightOnAll_ = false;
  }
  evidence_ = Evidence(problem().format);
  job_ = runStress(plan);
}

void Tester::retry(TestFile file) {
  abandonJob();
  retried_ = {};
  job_ = runRetry(std::move(file));
}

void Tester::ask(std::vector<Case> cases, int64_t mostRuns) {
  abandonJob();
  replies_.assign(cases.size(), std::nullopt);
  job_ = runAsk(std::move(cases), mostRuns);
}

Task<> Tester::runStress(StressPlan plan) {
  co_await knowIoStyle();
  if (!isRightOnAll_) co_await chipboard::stress(*this, plan, evidence_, finding_);
  isRightOnAll_ = finding_.kind == Finding::Kind::none || finding_.kind == Finding::Kind::undecided;
  if (isRightOnAll_ && otherFailure_) {
    isRightOnAll_ = false;
    co_await refute(*this, plan, *otherFailure_, evidence_, finding_);
  }
  if (finding_.blamesNoCase()) co_return;
  allow(plan.seconds / 4);
  if (finding_.isMisanswered()) {
    finding_.grouping = co_await survey(*this, evidence_, finding_.graded.file.front(), plan.seed);
  } else if (finding_.breaksOnOneCase()) {
    const GradedRun& graded = finding_.graded;
    finding_.grouping = co_await surveyBrokenRuns(*this, graded.file.front(), graded.verdict, plan.seed);
  }
  allow(plan.seconds / 4);
  if (finding_.kind == Finding::Kind::alone || finding_.kind == Finding::Kind::together) {
    finding_.cause = co_await findCause(*this, finding_, evidence_);
  }
  // The groups would describe a bug that the program does not have.
  if (finding_.cause.isOfLayout) finding_.grouping = {};
}

Task<> Tester::runRetry(TestFile file) {
  co_await knowIoStyle();
  progress = {"Running the last failure again"};
  const std::vector<TestFile> parts = splitIntoFiles(file);
  for (size_t i = 0; i < parts.size() && retried_.verdict == Verdict::passed; ++i) {
    retried_ = co_await grade(parts[i]);
  }
  takeNoteOf(retried_);
}

Task<> Tester::runAsk(std::vector<Case> cases, int64_t mostRuns) {
  co_await knowIoStyle();
  onGraded = [this](const GradedRun& graded) { takeNoteOf(graded); };
  co_await chipboard::ask(*this, cases, replies_, mostRuns);
}

}  // namespace chipboard
