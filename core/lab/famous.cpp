#include "lab/famous.hpp"

namespace chipboard::lab {

Setup FamousGame::setup() const {
  LinkKeys read(keys);
  Setup made;
  setupKeys(read, made);
  return made;
}

std::span<const FamousGame> famousGames() {
  static constexpr auto games = std::to_array<FamousGame>({
      {"wythoff", "Wythoff's game", "POJ 1067",
       "h=24&w=24&a=15,21&alice=-1,0*;0,-1*;-1,-1*&stuck=loses&origin=0&reads=lines&says=1,0",
       Board{1'000'000'001, 1'000'000'001}, false, true},
      {"nim", "Nim with two heaps", "", "h=16&w=16&a=8,13&alice=-1,0*;0,-1*&stuck=loses&origin=0"},
      {"chessboard", "A Chessboard Game", "HackerRank",
       "h=15&w=15&a=8,8&alice=-2,1;-2,-1;1,-2;-1,-2&stuck=loses&says=First,Second", Board{15, 15}, true},
      {"sticks", "Take 1, 3 or 4 sticks", "CSES 1729",
       "h=1&w=22&a=1,21&alice=0,-1;0,-3;0,-4&stuck=loses&origin=0", Board{1, 1'000'001}},
      {"knight", "A knight to the corner", "HDU 5754", "h=18&w=18&a=11,12&alice=-1,-2;-2,-1&goals=1,1",
       Board{1000, 1000}},
      {"berzerk", "Berzerk, on a ring", "Codeforces 787C",
       "h=1&w=5&a=1,3&alice=0,2;0,3&bob=0,1;0,2;0,3&goals=1,1&wrap=sides"},
      {"chips", "Eat the Chip", "Codeforces 1921E", "h=10&w=12&a=2,4&b=9,3"},
      {"cylinder", "Eat the Chip on a cylinder", "", "h=10&w=12&a=2,4&b=9,3&wrap=sides"},
      {"board-game", "Board Game", "Codeforces 533C",
       "h=16&w=16&a=5,8&b=8,11&alice=-1,0;0,-1;pass&bob=-1,0;0,-1;-1,-1;pass&goals=1,1&meet=blocked&origin=0"
       "&reads=one&says=Polycarp,Vasiliy",
       Board{100'001, 100'001}, false, true},
      {"cat-and-mouse", "Cat and mouse", "LeetCode 1728",
       "h=1&w=7&a=1,1&b=1,3&alice=0,1*4;0,-1*4;pass&bob=straight;pass&goals=1,7&meet=bob&draws=bob"},
      {"police", "Police and thief", "",
       "h=8&w=8&a=5,4&b=2,2&alice=king;pass&bob=straight;pass&goalb=4,8&blocks=3,3,3,4,3,5,6,2&meet=alice"},
      {"bishop-and-knight", "Bishop against knight", "", "h=8&w=8&a=4,4&b=1,4&alice=bishop&bob=knight"},
  });
  return games;
}

const FamousGame* findJudgedGame(const Setup& setup) {
  static const auto setups = mapped<Setup>(famousGames(), &FamousGame::setup);
  for (size_t i = 0; const FamousGame& famous : famousGames()) {
    Setup resized = setups[i++];
    resized.rules.board = setup.rules.board;
    resized.start = {setup.start.a, setup.start.b, resized.start.toMove};
    if (famous.range && resized == setup) return &famous;
  }
  return nullptr;
}

// It is a square, unless the board on show is too long or too tall to lie within that.
Board testedBoard(const Setup& setup) {
  const FamousGame* famous = findJudgedGame(setup);
  const Board shown = setup.rules.board;
  if (famous == nullptr || !famous->range) return shown;
  constexpr int64_t largestSquare = 256;
  static_assert(largestSquare * largestSquare == maxCells);
  const int64_t side = setup.rules.limits().side;
  const int64_t wanted = std::max(shown.rows, std::min(largestSquare, maxCells / shown.columns));
  const int64_t rows = std::min({famous->range->rows, side, wanted});
  return {rows, std::min({famous->range->columns, side, maxCells / rows})};
}

Board boardToShow(const Setup& setup, const Position& start) {
  const FamousGame* famous = findJudgedGame(setup);
  const Board tested = testedBoard(setup);
  if (famous == nullptr || famous->hasOneSize) return tested;
  const Board shown = setup.rules.board;
  return {std::min(tested.rows, std::max({shown.rows, start.a.row, start.b.row})),
          std::min(tested.columns, std::max({shown.columns, start.a.column, start.b.column}))};
}

}  // namespace chipboard::lab
