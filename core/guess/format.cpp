#include "guess/format.hpp"

namespace chipboard::guess {
namespace {

constexpr std::array<Field, 3> fields{{
    {"L", "left", "the low end of the range; the order is L R X", "l", {}, {maxNumber}},
    {"R", "right", "the high end of the range; the order is L R X", "r", {.field = field::l}, {maxNumber}},
    {"X",
     "target",
     "the number that loses; the order is L R X",
     "x",
     {.field = field::l},
     {.field = field::r}},
}};

constexpr std::array answerWords{name(Player::alice), name(Player::bob)};

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only running out of memory could throw.
const Format format{
    .fields = {fields.begin(), fields.end()},
    .isValid = [](const Case& numbers) { return isValid(positionOf(numbers)); },
    .solve = [](const Case& numbers) { return static_cast<Answer>(winner(positionOf(numbers))); },
    .answerWords = {answerWords.begin(), answerWords.end()},
    .numbersItsAnswers = true,
    .strictness = Strictness::exact,
};

}  // namespace chipboard::guess
