// Written against release 1.0, and never to be changed: it must compile with every later one.
#include <chipboard/bishop/solution.hpp>
#include <chipboard/chips/solution.hpp>
#include <chipboard/guess/solution.hpp>
#include <iostream>

int main() {
  using namespace chipboard;
  const chips::Position position{.board = {6, 5}, .alice = {2, 2}, .bob = {5, 3}};
  if (!chips::isValid(position)) return 1;
  std::cout << name(chips::outcome(position)) << ' '
            << chips::winsInRow(position, Player::alice, 2).columns.size() << ' '
            << static_cast<int>(chips::countOutcomes(position.board).bob) << ' '
            << guess::winningGuess({{1, 9}, 4}).value_or(0) << ' ' << bishop::countMoves({5, 4}) << '\n';
}
