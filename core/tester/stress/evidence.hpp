#pragma once

#include <set>
#include <vector>

#include "tester/read/case_list.hpp"

namespace chipboard {

// The readable answers that a program gave, with each case once.
class Evidence {
 public:
  explicit Evidence(const Format& format) : cases_(format) {}

  size_t size() const { return given_.size(); }
  const CaseList& cases() const { return cases_; }
  const std::vector<Answer>& given() const { return given_; }
  bool has(const Case& numbers) const { return known_.contains(numbers); }

  void add(const Case& numbers, Answer answer) {
    if (!known_.insert(numbers).second) return;
    cases_.add({&numbers, 1});
    given_.push_back(answer);
  }

 private:
  CaseList cases_;
  std::vector<Answer> given_;
  std::set<Case> known_;
};

}  // namespace chipboard
