#include "text/format.hpp"

#include "chips/format.hpp"

namespace chipboard::chips {
namespace {

constexpr std::array<Field, 6> fields{{
    {"h", "height n rows", "the number of rows", "h", {}, {maxRows}},
    {"w", "width m columns", "the number of columns", "w", {}, {maxColumns}},
    {"xa",
     "x_a x1 r1 ax alice_x alice_row",
     "Alice's row: x is the row and y the column",
     "a",
     {},
     {.field = field::h}},
    {"ya",
     "y_a y1 c1 ay alice_y alice_column",
     "Alice's column: x is the row and y the column",
     "a",
     {},
     {.field = field::w}},
    {"xb",
     "x_b x2 r2 bx bob_x bob_row",
     "Bob's row: x is the row and y the column",
     "b",
     {},
     {.field = field::h}},
    {"yb",
     "y_b y2 c2 by bob_y bob_column",
     "Bob's column: x is the row and y the column",
     "b",
     {},
     {.field = field::w}},
}};

constexpr std::array answerWords{name(Outcome::alice), name(Outcome::bob), name(Outcome::draw)};

std::string conflict(const Case& numbers) {
  const Position position = positionOf(numbers);
  const std::string_view remedy = position.board == Board{1, 1}
                                      ? "a 1×1 board has no room for two, so h or w must be at least 2"
                                      : "(xa, ya) and (xb, yb) must be different cells";
  return formatted("both chips stand on one cell, {}; {}", position.alice, remedy);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only running out of memory could throw.
const Format format{
    .fields = {fields.begin(), fields.end()},
    .isValid = [](const Case& numbers) { return isValid(positionOf(numbers)); },
    .conflict = conflict,
    .solve = [](const Case& numbers) { return static_cast<Answer>(outcome(positionOf(numbers))); },
    .answerWords = {answerWords.begin(), answerWords.end()},
    .strictness = Strictness::anyLetterCase,
};

}  // namespace chipboard::chips
