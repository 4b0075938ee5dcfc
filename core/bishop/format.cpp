#include "bishop/format.hpp"

namespace chipboard::bishop {
namespace {

constexpr std::array<Field, 2> fields{{
    {"row", "r", "row 1 is at the top", "at", {}, {board.rows}},
    {"column", "c col", "column 1 is on the left", "at", {}, {board.columns}},
}};

std::optional<Case> readChessName(std::string_view text) {
  const std::optional<Cell> square = text.size() == 2 ? Position().squareNamed(text) : std::nullopt;
  return square.transform([](Cell cell) { return Case{cell.row, cell.column}; });
}

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only running out of memory could throw.
const Format format{
    .fields = {fields.begin(), fields.end()},
    .isValid = [](const Case& numbers) { return isValid(squareOf(numbers)); },
    .readShorthand = readChessName,
    .shorthandName = "a square from a1 to h8",
    .solve = [](const Case& numbers) { return static_cast<Answer>(countMoves(squareOf(numbers))); },
    .answerPrefix = "Count of total number of squares that can be visited by Bishop in one move are: ",
};

}  // namespace chipboard::bishop
