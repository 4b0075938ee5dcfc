// A game as a judge poses it. This is all that the tester knows of a game, and a game need not have one.
#pragma once

#include "game/answers.hpp"
#include "game/format.hpp"
#include "tester/problems/judge.hpp"
#include "tester/problems/trials.hpp"

namespace chipboard {

struct Problem {
  std::string_view id;  // that of its game
  Format format;
  Trials trials;
  Judge judge = typicalJudge;

  // The link that has its rules. Empty if they are those that its game opens with.
  std::string link = {};
  std::string name = {};           // if it has another than its game's
  std::string_view famousId = {};  // if it is one of the Lab's famous games, in its judge's format
  std::string inputNote = {};      // what the names of the fields leave unsaid, in a sentence
  // What it takes to explain a case on the board.
  std::function<AnswerSource(const Case&)> answerSourceFor = [](const Case& /*numbers*/) {
    return AnswerSource();
  };
};

}  // namespace chipboard
