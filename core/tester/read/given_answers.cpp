#include "tester/read/given_answers.hpp"

#include <algorithm>

namespace chipboard {

std::string GivenAnswers::describe(const Format& format, size_t index) const {
  if (values[index] == missingAnswer) return "nothing";
  if (values[index] != unreadableAnswer) return answerText(format, values[index]);
  const auto found = std::ranges::find(unreadable, index, &UnreadableAnswer::index);
  return found == unreadable.end() ? "something unreadable" : found->quotation.text;
}

}  // namespace chipboard
