// Tests one program, a run at a time. Start a job. Then, for as long as it is waiting, run the program as
// request() says and hand that to resume(), now or later. Starting a job abandons the one before.
#pragma once

#include "tester/stress/searches.hpp"
#include "tester/stress/stress.hpp"

namespace chipboard {

class Tester : private Grader {
 public:
  explicit Tester(const Problem& problem) : Grader(problem), evidence_(problem.format) {}

  // Says which program the next jobs are about. It is stopped after the seconds, if there are any.
  void submit(Submission submission, std::optional<double> seconds = {});
  // Finds the smallest failure, and then the groups and the cause.
  void stress(StressPlan plan);
  // Runs the cases of an earlier finding again, on a program that may have been edited since.
  void retry(TestFile file);
  // Gets a reply to each of the cases, within so many runs.
  void ask(std::vector<Case> cases, int64_t mostRuns);

  // Hears of a run that another Tester made of the same program.
  void takeNoteOf(const GradedRun& graded);
  // Whether the program has failed a case since it passed. The next stress() then starts from that failure.
  bool isRefuted() const { return isRightOnAll_ && otherFailure_; }

  // Whether it has found out how the program reads and prints. Until then, a job begins with runs that do so.
  bool knowsIoStyle() const { return knowsIoStyle_; }
  // Spares those runs, if another Tester of the same program has already made them.
  void copyIoStyle(const Tester& other);

  using Grader::problem, Grader::request, Grader::isWaiting, Grader::progress, Grader::resume,
      Grader::submission, Grader::splitIntoFiles, Grader::filesAtOnce;
  // Of stress(). A failure is here as soon as it is found. Then it gets smaller, and its groups follow.
  const Finding& finding() const { return finding_; }
  // The answers that the groups are counted from. Empty unless the finding is a wrong answer.
  const Evidence& evidence() const { return evidence_; }
  // Of retry().
  const GradedRun& retried() const { return retried_; }
  // Of ask(), as far as it has got.
  const std::vector<Reply>& replies() const { return replies_; }

 private:
  void abandonJob();
  Task<> knowIoStyle();
  Task<> runStress(StressPlan plan);
  Task<> runRetry(TestFile file);
  Task<> runAsk(std::vector<Case> cases, int64_t mostRuns);

  Finding finding_;
  Evidence evidence_;
  GradedRun retried_;
  std::vector<Reply> replies_;
  bool knowsIoStyle_ = false;
  bool isRightOnAll_ = false;              // of the cases of a stress() that has ended
  std::optional<GradedRun> otherFailure_;  // the first outside stress()
  Task<> job_;                             // last, since it refers to the rest
};

}  // namespace chipboard
