#pragma once

#include "app/document.hpp"

namespace chipboard {

// What moves by itself: a piece on its way to its next cell, and autoplay.
class Playback {
 public:
  // Trails the document's movesShown, as a fraction, while a piece is on its way.
  double movesDrawn() const { return movesDrawn_; }
  bool isAutoplaying() const { return isAutoplaying_; }
  bool isMoving(const Content& now) const;

  void setReducedMotion(bool isReduced) { isMotionReduced_ = isReduced; }
  void setAutoplay(bool isOn);
  // After the document has changed. A move or two along the same line are animated, and nothing else is.
  void follow(const Content& before, const Content& now);
  // Lets time pass, and returns autoplay's next move if it is due.
  std::optional<Edit> advance(double seconds, const Content& now, const AnswerSource& answerSource);

 private:
  double movesDrawn_ = 0;
  bool isMotionReduced_ = false;
  bool isAutoplaying_ = false;
  double secondsToNextMove_ = 0;
};

}  // namespace chipboard
