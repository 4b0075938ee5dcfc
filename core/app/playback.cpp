#include "app/playback.hpp"

#include "app/mode.hpp"
#include "app/play.hpp"

namespace chipboard {
namespace {

constexpr double secondsPerAnimatedMove = 0.18;
constexpr double secondsPerAutoplayMove = 0.6;
// A longer game takes several moves at a time, so that autoplay ends within about a minute.
constexpr int64_t mostAutoplaySteps = 100;

}  // namespace

bool Playback::isMoving(const Content& now) const {
  return isAutoplaying_ || movesDrawn_ != static_cast<double>(now.movesShown);
}

void Playback::setAutoplay(bool isOn) {
  isAutoplaying_ = isOn;
  secondsToNextMove_ = secondsPerAutoplayMove / 3;
}

void Playback::follow(const Content& before, const Content& now) {
  const bool isNearby = before.start == now.start && std::abs(before.movesShown - now.movesShown) <= 2 &&
                        movesDrawn_ <= static_cast<double>(now.line.length());
  // The computer's reply may have ended the game sooner than autoplay knew.
  if (now.isOver()) isAutoplaying_ = false;
  if (isMotionReduced_ || !isNearby) movesDrawn_ = static_cast<double>(now.movesShown);
}

std::optional<Edit> Playback::advance(double seconds, const Content& now, const AnswerSource& answerSource) {
  const double stride = seconds / secondsPerAnimatedMove;
  movesDrawn_ = std::clamp(static_cast<double>(now.movesShown), movesDrawn_ - stride, movesDrawn_ + stride);
  secondsToNextMove_ -= seconds;
  if (!isAutoplaying_ || secondsToNextMove_ > 0) return std::nullopt;
  const std::optional<Film> film = now.mode().film(now, answerSource);
  isAutoplaying_ = film.has_value();
  if (!film) return std::nullopt;
  // An endless game is played until a state repeats, and one that is over starts again.
  const bool hasRepeatAhead = now.movesShown < now.line.length() && now.line.endsInRepetition(now.start);
  const bool goesOn = now.modeId == ModeId::play && !hasRepeatAhead && !now.isOverAfter(film->last);
  const int64_t end = goesOn ? play::lengthWithBestPlay(now, answerSource) : film->last;
  const int64_t next = now.isOver() ? 0 : film->frame + end / mostAutoplaySteps + 1;
  isAutoplaying_ = next < end;
  secondsToNextMove_ = secondsPerAutoplayMove;
  return film->goTo(std::min(next, end));
}

}  // namespace chipboard
