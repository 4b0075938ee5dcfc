// Wrong solutions that a model wrote from the problems' statements and solutions alone, without
// sight of the words that descriptions are made of. Those of held_out.cpp are held out, and the
// others may be tuned on.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace chipboard::blind {

using Int = std::int64_t;
using Word = std::string_view;

struct Chips {
  Int h, w, xa, ya, xb, yb;
};
struct Guess {
  Int l, r, x;
};
struct Bishop {
  Int row, column;
};

template <class Case, class Answer>
struct Program {
  std::string_view bug;
  Answer (*solve)(Case);
};

std::vector<Program<Chips, Word>> chipsFormulas();
std::vector<Program<Chips, Word>> chipsSimulations();
std::vector<Program<Chips, Word>> chipsFromParts();
std::vector<Program<Chips, Word>> chipsWrittenOut();
std::vector<Program<Guess, Word>> guessPrograms();
std::vector<Program<Bishop, Int>> bishopPrograms();

std::vector<Program<Chips, Word>> heldOutChips();
std::vector<Program<Guess, Word>> heldOutGuesses();
std::vector<Program<Bishop, Int>> heldOutBishops();

}  // namespace chipboard::blind
