// The files of a search for a failure, in their order.
#pragma once

#include "tester/stress/stress.hpp"

namespace chipboard {

// A stage that has used up its share of the time goes on to its last file, which has its largest cases. So a
// slow program still meets every kind of case.
class Schedule {
 public:
  Schedule(const Grader& grader, const StressPlan& plan);

  // Nothing at the end.
  std::optional<TestFile> next();
  // Of the file that next() gave.
  Progress progress(int64_t casesSoFar) const;
  // Of the random files there may be any number, so they do not count as listed.
  bool isListed() const { return stage_ + 1 < stages_.size(); }
  // Of each stage that was cut short: "12 of the 40 files of boundaries".
  const std::vector<std::string>& leftOut() const { return leftOut_; }

 private:
  struct Stage {
    std::string_view name;
    double deadline = 0;               // in the grader's seconds
    std::vector<TestFile> files = {};  // none for the random ones, which are made when they are needed
    int64_t size = std::ssize(files);
  };

  const Grader& grader_;
  std::uint64_t seed_;
  std::vector<Stage> stages_;
  size_t stage_ = 0;
  int64_t file_ = -1;  // within that stage
  std::vector<std::string> leftOut_;
};

}  // namespace chipboard
