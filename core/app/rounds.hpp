// Watching a game being solved, in Map: a round at a time, in a game whose answers have Rounds.
#pragma once

#include "app/shown.hpp"

namespace chipboard::rounds {

// Nothing unless the user is watching, and the game has been solved.
std::optional<Film> film(const Content& content, const AnswerSource& answerSource);
// The button that starts it.
Option watch(const Shown& shown);
std::vector<Control> controls(const Film& film, bool isAutoplaying);

}  // namespace chipboard::rounds
