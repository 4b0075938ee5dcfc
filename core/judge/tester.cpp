#include "judge/tester.hpp"

#include "judge/check.hpp"
#include "judge/searches.hpp"

namespace chipboard {

void Tester::abandonJob() {
  job_ = {};
  examiner_.reset();
}

void Tester::stress(StressPlan plan) {
  abandonJob();
  finding_ = {};
  evidence_ = Evidence(game().format);
  knowsHabit_ = false;
  job_ = runStress(plan);
}

void Tester::retry(TestFile file) {
  abandonJob();
  retried_ = {};
  knowsHabit_ = false;
  job_ = runRetry(std::move(file));
}

void Tester::ask(std::vector<Case> cases, int64_t mostRuns) {
  abandonJob();
  replies_.assign(cases.size(), std::nullopt);
  job_ = runAsk(std::move(cases), mostRuns);
}

Task<> Tester::runStress(StressPlan plan) {
  co_await learnHabit(examiner_);
  knowsHabit_ = !examiner_.isHalted();
  finding_ = co_await chipboard::stress(examiner_, plan, evidence_);
  if (!finding_.isOfLogic()) co_return;
  finding_.grouping = co_await survey(examiner_, evidence_, finding_.exam.file.front(), plan.seed);
  GivenAnswers given;
  given.values = evidence_.given();
  finding_.hint = check(game(), evidence_.cases(), given).hint;
}

Task<> Tester::runRetry(TestFile file) {
  co_await learnHabit(examiner_);
  knowsHabit_ = !examiner_.isHalted();
  examiner_.progress = {"Running the last failure again"};
  const std::vector<TestFile> parts = examiner_.deal(file);
  for (size_t i = 0; i < parts.size() && retried_.verdict == Verdict::passed; ++i) {
    retried_ = co_await examiner_.examine(parts[i]);
  }
}

Task<> Tester::runAsk(std::vector<Case> cases, int64_t mostRuns) {
  if (!knowsHabit_) co_await learnHabit(examiner_);
  knowsHabit_ = !examiner_.isHalted();
  co_await chipboard::ask(examiner_, cases, replies_, mostRuns);
}

}  // namespace chipboard
