// Guess the number (Nowcoder contest 89, problem D). Both players know the number. In turns they name
// one in the range, which cuts the range there, and whoever names the number itself loses.
#pragma once

#include "../terms/grid.hpp"
#include "../terms/players.hpp"

namespace chipboard::guess {

inline constexpr int64_t maxNumber = 1'000'000'000;

struct Position {
  Interval range;      // L..R, which is also the set of legal guesses
  int64_t target = 0;  // X
  Player toMove = Player::alice;

  constexpr bool operator==(const Position&) const = default;
};

// Every other function of this game expects a position that passes this test.
constexpr bool isValid(const Position& position) {
  return Interval{1, maxNumber}.contains(position.range) && position.range.contains(position.target);
}

constexpr Interval legalGuesses(const Position& position) { return position.range; }

enum class Reply : std::uint8_t { large, small, lose };

constexpr Reply reply(const Position& position, int64_t guess) {
  if (guess == position.target) return Reply::lose;
  return guess > position.target ? Reply::large : Reply::small;
}

// Makes a legal guess. After the reply `lose` the game is over, and the range is as it was.
constexpr Position afterGuess(Position position, int64_t guess) {
  if (guess > position.target) position.range.last = guess - 1;
  if (guess < position.target) position.range.first = guess + 1;
  position.toMove = opponent(position.toMove);
  return position;
}

}  // namespace chipboard::guess
