#include "tester/problems/bishop/problem.hpp"

namespace chipboard::bishop {
namespace {

constexpr size_t row = 0;
constexpr size_t column = 1;

constexpr int64_t toEdge(int64_t place) { return std::min(place - 1, 8 - place); }
constexpr int64_t toNearestEdge(const Case& c) { return std::min(toEdge(c[row]), toEdge(c[column])); }

// Whether a diagonal ends in the row or column that is so far away, before it meets an edge beside it.
constexpr bool reaches(int64_t distance, int64_t across) {
  return distance > 0 && distance <= 7 - toEdge(across);
}

Vocabulary words() {
  return {
      fact("the bishop is on an edge", "the bishop is off the edges",
           [](const Case& c) { return toNearestEdge(c) == 0; }),
      fact("the bishop is in a corner", "the bishop is in no corner",
           [](const Case& c) { return toEdge(c[row]) + toEdge(c[column]) == 0; }),
      fact("the bishop is on one of the four centre squares",
           [](const Case& c) { return toNearestEdge(c) == 3; }),
      fact("the square is light", "the square is dark",
           [](const Case& c) { return (c[row] + c[column]) % 2 == 0; }),
      fact("the row equals the column", "the row differs from the column",
           [](const Case& c) { return c[row] == c[column]; }),
      fact("the row is less than the column", [](const Case& c) { return c[row] < c[column]; }),
      fact("the row is greater than the column", [](const Case& c) { return c[row] > c[column]; }),
      fact("the bishop is on the diagonal a1–h8", "the bishop is off the diagonal a1–h8",
           [](const Case& c) { return c[row] + c[column] == 9; }),
      fact("the nearest edge is the left or the right one",
           [](const Case& c) { return toEdge(c[column]) < toEdge(c[row]); }),
      fact("the nearest edge is the top or the bottom one",
           [](const Case& c) { return toEdge(c[row]) < toEdge(c[column]); }),
      fact("a move can end in row 1", [](const Case& c) { return reaches(c[row] - 1, c[column]); }),
      fact("a move can end in row 8", [](const Case& c) { return reaches(8 - c[row], c[column]); }),
      fact("a move can end in column 1", [](const Case& c) { return reaches(c[column] - 1, c[row]); }),
      fact("a move can end in column 8", [](const Case& c) { return reaches(8 - c[column], c[row]); }),
      measure("the row", fieldOf<row>),
      measure("the column", fieldOf<column>),
      measure("the distance to the nearest edge", toNearestEdge),
      measure("row + column", [](const Case& c) { return c[row] + c[column]; }),
      measure("row − column", [](const Case& c) { return c[row] - c[column]; }),
  };
}

Vocabulary distances() {
  return {
      measure("the distance to the top edge", [](const Case& c) { return c[row] - 1; }),
      measure("the distance to the bottom edge", [](const Case& c) { return 8 - c[row]; }),
      measure("the distance to the left edge", [](const Case& c) { return c[column] - 1; }),
      measure("the distance to the right edge", [](const Case& c) { return 8 - c[column]; }),
      measure("the distance to the farther of the top and bottom edges",
              [](const Case& c) { return 7 - toEdge(c[row]); }),
      measure("the distance to the farther of the side edges",
              [](const Case& c) { return 7 - toEdge(c[column]); }),
  };
}

}  // namespace

Vocabulary vocabulary() { return allTerms({words(), comparisons(distances())}); }

}  // namespace chipboard::bishop
