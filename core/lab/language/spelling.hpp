// How operators and functions are written. The parser and the writer share this.
#pragma once

#include <array>

#include "lab/expression.hpp"

namespace chipboard::lab {

// Python's levels, from the loosest to the tightest.
enum class Precedence : std::uint8_t {
  choice,
  logicalOr,
  logicalAnd,
  logicalNot,
  comparison,
  bitOr,
  bitXor,
  bitAnd,
  shift,
  sum,
  product,
  sign,
  power,
  atom
};

constexpr Precedence tighterThan(Precedence level) {
  return static_cast<Precedence>(static_cast<int>(level) + 1);
}

struct Spelling {
  Op op;
  std::string_view text;
  Precedence level = Precedence::atom;  // that of a function
};

inline constexpr auto infixOperators = std::to_array<Spelling>({
    {Op::logicalOr, "or", Precedence::logicalOr},
    {Op::logicalAnd, "and", Precedence::logicalAnd},
    {Op::equal, "==", Precedence::comparison},
    {Op::unequal, "!=", Precedence::comparison},
    {Op::less, "<", Precedence::comparison},
    {Op::atMost, "<=", Precedence::comparison},
    {Op::greater, ">", Precedence::comparison},
    {Op::atLeast, ">=", Precedence::comparison},
    {Op::isIn, "in", Precedence::comparison},
    {Op::bitOr, "|", Precedence::bitOr},
    {Op::bitXor, "^", Precedence::bitXor},
    {Op::bitAnd, "&", Precedence::bitAnd},
    {Op::shiftLeft, "<<", Precedence::shift},
    {Op::shiftRight, ">>", Precedence::shift},
    {Op::add, "+", Precedence::sum},
    {Op::subtract, "-", Precedence::sum},
    {Op::multiply, "*", Precedence::product},
    {Op::divide, "//", Precedence::product},
    {Op::remainder, "%", Precedence::product},
    {Op::power, "**", Precedence::power},
});

inline constexpr auto functions = std::to_array<Spelling>({{Op::abs, "abs"},
                                                           {Op::min, "min"},
                                                           {Op::max, "max"},
                                                           {Op::gcd, "gcd"},
                                                           {Op::isqrt, "isqrt"},
                                                           {Op::popcount, "popcount"},
                                                           {Op::bitLength, "bit_length"},
                                                           {Op::isPrime, "is_prime"},
                                                           {Op::isFibonacci, "is_fibonacci"},
                                                           {Op::golden, "golden"}});

constexpr bool takesOneOperand(Op op) { return op >= Op::negate && op <= Op::golden; }

// These two give null if the list has no such entry.
constexpr const Spelling* findSpelling(std::span<const Spelling> list, std::string_view text) {
  for (const Spelling& each : list) {
    if (each.text == text) return &each;
  }
  return nullptr;
}

constexpr const Spelling* findSpelling(std::span<const Spelling> list, Op op) {
  for (const Spelling& each : list) {
    if (each.op == op) return &each;
  }
  return nullptr;
}

}  // namespace chipboard::lab
