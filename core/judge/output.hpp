// Two views of what a running program printed: the judge's, and that of a reader who looks for the answers.
#pragma once

#include <vector>

#include "game/format.hpp"

namespace chipboard {

// Compares as a judge does: token by token, with any white space between. Empty if the output is just
// these answers, and otherwise a sentence on the first difference.
std::string findFormFault(const Format& format, std::span<const Answer> answers, std::string_view output);

// Every answer in the text, whatever stands around it: the game's words or, if it has none, all numbers.
std::vector<Answer> answersWithin(const Format& format, std::string_view text);

}  // namespace chipboard
