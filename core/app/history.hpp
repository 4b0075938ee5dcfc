#pragma once

#include <map>

#include "app/document.hpp"

namespace chipboard {

// The one list of steps behind both undo and the browser's Back, whose entries carry the steps' numbers.
// Moving between steps never reveals an answer. Hiding and revealing are no steps, and hold for all steps of
// one chapter or question, or all that are outside those.
class History {
 public:
  static constexpr size_t mostSteps = 500;

  explicit History(const Document& first, int64_t number = 0) : steps_{{number, first}}, number_(number) {}

  const Document& current() const { return steps_.find(number_)->second; }
  int64_t number() const { return number_; }
  // Grows whenever a new step replaces all later ones.
  int64_t branch() const { return branch_; }
  bool canUndo() const { return number_ > steps_.begin()->first; }
  bool canRedo() const { return number_ < steps_.rbegin()->first; }
  // Where the user left that game, or else its first position.
  Document lastOf(const Game& game) const;

  // Until the next call, all changes go into one step, as those of a drag or a held key do.
  void startGesture() { isGestureRecorded_ = false; }
  void record(const Document& next);
  void amend(const Document& next) { steps_.insert_or_assign(number_, next); }
  void undo();
  void redo();
  // `known` stands in if the step has dropped off the list, or is from before a reload.
  void travelTo(int64_t number, const Document& known);

 private:
  std::map<int64_t, Document> steps_;
  int64_t number_;
  int64_t branch_ = 0;
  bool isGestureRecorded_ = false;
};

}  // namespace chipboard
