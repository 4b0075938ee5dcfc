#include "app/history.hpp"

namespace chipboard {

Document History::lastOf(const Game& game) const {
  Document last(game);
  for (const auto& [number, document] : steps_) {
    if (number <= number_ && document.face == &game) last = document;
  }
  last.answersHidden = current().answersHidden;
  last.uncoveredLayers = 0;
  return last;
}

void History::record(const Document& next) {
  if (!isGestureRecorded_ && !next.isSameStepAs(current())) {
    steps_.erase(steps_.upper_bound(number_), steps_.end());
    if (steps_.size() > mostSteps) steps_.erase(steps_.begin());
    ++number_;
    ++branch_;
    isGestureRecorded_ = true;
  }
  amend(next);
}

void History::undo() {
  if (canUndo()) travelTo(std::prev(steps_.find(number_))->first, current());
}

void History::redo() {
  if (canRedo()) travelTo(steps_.upper_bound(number_)->first, current());
}

void History::travelTo(int64_t number, const Document& known) {
  Document& target = steps_.try_emplace(number, known).first->second;
  target.answersHidden = current().answersHidden;
  target.uncoveredLayers = target.face == current().face ? current().uncoveredLayers : 0;
  number_ = number;
}

}  // namespace chipboard
