// What each operator and function does with whole numbers.
#pragma once

#include <algorithm>
#include <bit>
#include <numeric>

#include "lab/expression.hpp"

namespace chipboard::lab {

int64_t integerRoot(int64_t number);
int64_t integerPower(int64_t base, int64_t exponent);
int64_t timesGoldenRatio(int64_t number);
bool isPrime(int64_t number);
bool isFibonacci(int64_t number);

namespace arithmetic {

constexpr int64_t checked(bool hasOverflowed, int64_t result) {
  return hasOverflowed || isFault(result) ? overflow : result;
}

constexpr std::uint64_t magnitude(int64_t number) {
  return static_cast<std::uint64_t>(number < 0 ? -number : number);
}

// Such numbers multiply without a check, and divide much faster.
constexpr bool areShort(int64_t a, int64_t b) { return static_cast<std::uint64_t>(a | b) >> 31U == 0; }

constexpr int64_t product(int64_t a, int64_t b) {
  if (areShort(a, b)) return a * b;
  int64_t result = 0;
  const bool hasOverflowed = __builtin_mul_overflow(a, b, &result);
  return checked(hasOverflowed, result);
}

constexpr int64_t sum(int64_t a, int64_t b) {
  int64_t result = 0;
  const bool hasOverflowed = __builtin_add_overflow(a, b, &result);
  return checked(hasOverflowed, result);
}

// Python rounds a quotient down, so a remainder has the divisor's sign.
constexpr int64_t remainder(int64_t a, int64_t b) {
  if (b == 0) return divisionByZero;
  if (areShort(a, b)) return static_cast<std::uint32_t>(a) % static_cast<std::uint32_t>(b);
  const int64_t rest = a % b;
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

constexpr int64_t quotient(int64_t a, int64_t b) {
  if (b == 0) return divisionByZero;
  if (areShort(a, b)) return static_cast<std::uint32_t>(a) / static_cast<std::uint32_t>(b);
  return checked(false, a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0));
}

constexpr int64_t shiftedLeft(int64_t a, int64_t bits) {
  if (bits < 0) return negativeArgument;
  if (a == 0) return 0;
  return bits >= 63 ? overflow : product(a, int64_t{1} << bits);
}

constexpr int64_t truth(bool isTrue) { return isTrue ? 1 : 0; }

}  // namespace arithmetic

// An operation of one operand ignores the second, which must be no fault.
[[gnu::always_inline]] inline int64_t apply(Op op, int64_t a, int64_t b) {
  using namespace arithmetic;
  if (isFault(a)) return a;
  if (op == Op::logicalAnd) return a == 0 ? a : b;
  if (op == Op::logicalOr) return a != 0 ? a : b;
  if (isFault(b)) return b;
  switch (op) {
    case Op::negate: return checked(false, -a);
    case Op::logicalNot: return truth(a == 0);
    case Op::abs: return a < 0 ? -a : a;
    case Op::isqrt: return a < 0 ? negativeArgument : integerRoot(a);
    case Op::popcount: return std::popcount(magnitude(a));
    case Op::bitLength: return static_cast<int64_t>(std::bit_width(magnitude(a)));
    case Op::isPrime: return truth(isPrime(a));
    case Op::isFibonacci: return truth(isFibonacci(a));
    case Op::golden: return timesGoldenRatio(a);
    case Op::add: return sum(a, b);
    case Op::subtract: return sum(a, -b);
    case Op::multiply: return product(a, b);
    case Op::divide: return quotient(a, b);
    case Op::remainder: return remainder(a, b);
    case Op::power: return integerPower(a, b);
    case Op::bitXor: return checked(false, a ^ b);
    case Op::bitAnd: return checked(false, a & b);
    case Op::bitOr: return a | b;
    case Op::shiftLeft: return shiftedLeft(a, b);
    case Op::shiftRight: return b < 0 ? negativeArgument : a >> std::min<int64_t>(b, 63);
    case Op::equal: return truth(a == b);
    case Op::unequal: return truth(a != b);
    case Op::less: return truth(a < b);
    case Op::atMost: return truth(a <= b);
    case Op::greater: return truth(a > b);
    case Op::atLeast: return truth(a >= b);
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::gcd: return std::gcd(a, b);
    default: return a;
  }
}

}  // namespace chipboard::lab
