#include "app/rounds.hpp"

namespace chipboard::rounds {
namespace {

Edit goToRound(std::optional<int64_t> round) {
  return editing([round](Document& document) {
    document.round = round;
    document.openStep = 0;
  });
}

Edit watchFromTheStart() { return {.change = goToRound(0).change, .startsAutoplay = true}; }

}  // namespace

std::optional<Film> film(const Content& content, const AnswerSource& answerSource) {
  if (!content.round || content.openStep > 0) return std::nullopt;
  const std::shared_ptr<const Rounds> rounds = answerSource.answers<Rounds>(content.start);
  if (!rounds) return std::nullopt;
  return Film{std::min(*content.round, rounds->finalRound()), rounds->finalRound(), goToRound};
}

Option watch(const Shown& shown) {
  return {
      .id = "watch",
      .label = "Watch it being solved",
      .action = shown.answerSource ? Action(watchFromTheStart()) : action::Announce{"It is not solved yet."},
      .key = "r",
      .help = "Watch it being solved",
      .isEnabled = shown.answerSource.has_value()};
}

std::vector<Control> controls(const Film& film, bool isAutoplaying) {
  const Action autoplay =
      film.frame == film.last ? Action(watchFromTheStart()) : action::Autoplay{!isAutoplaying};
  const Interval all{0, film.last};
  return {
      {"round", Control::Kind::slider, Control::Place::main, "Round", 'b', {}, film.frame, all, goToRound},
      {.id = "rounds",
       .place = Control::Place::main,
       .label = "Rounds",
       .options = {
           {"back", "Back", goToRound(all.nearest(film.frame - 1)), "", "", false, film.frame > 0},
           {"auto", isAutoplaying ? "Stop" : "Auto", autoplay, " ", "Start or stop the rounds",
            isAutoplaying},
           {"next", "Next", goToRound(all.nearest(film.frame + 1)), "", "", false, film.frame < film.last},
           {"close", "Close", goToRound(std::nullopt), "r", "Stop watching"}}}};
}

}  // namespace chipboard::rounds
