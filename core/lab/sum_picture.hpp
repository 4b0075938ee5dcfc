// The Grundy numbers of a sum's pieces, on the board and written out below it.
#pragma once

#include "lab/answers.hpp"

namespace chipboard::lab {

// "2 XOR 2 XOR 3 = 3". Many pieces are cut short.
std::string writeXor(const SolvedGame& solved, const Parts& parts);
void paintSum(Scene& scene, const PaintContext& context, const Answers& answers);

}  // namespace chipboard::lab
