// Python's expressions, on 64-bit integers. Written rules and formulas are made of them.
#pragma once

#include <cstdint>
#include <expected>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chipboard::lab {

using std::int64_t;
using std::size_t;

enum class Op : std::uint8_t {
  number,
  name,
  choose,  // the condition, and then the two values
  isIn,    // the value, and then the list
  negate,
  logicalNot,
  abs,
  isqrt,
  popcount,
  bitLength,
  isPrime,
  isFibonacci,
  golden,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  bitXor,
  bitAnd,
  bitOr,
  shiftLeft,
  shiftRight,
  equal,
  unequal,
  less,
  atMost,
  greater,
  atLeast,
  logicalAnd,
  logicalOr,
  min,
  max,
  gcd,
};

struct Expression {
  Op op = Op::number;
  int64_t value = 0;  // of a number, or the index of a name
  std::vector<Expression> operands = {};

  bool operator==(const Expression&) const = default;
};

// What is wrong with a text, or with what it computes. The bytes to blame may be none.
struct TextError {
  std::string message;
  size_t offset = 0;
  size_t length = 0;
};

inline constexpr size_t longestText = 2000;  // in characters
inline constexpr size_t mostNames = 16;

// The three lowest integers stand for results that do not exist. Any arithmetic passes them on, while `and`,
// `or` and `if` drop those that Python would not have computed.
inline constexpr int64_t overflow = std::numeric_limits<int64_t>::min();
inline constexpr int64_t divisionByZero = overflow + 1;
inline constexpr int64_t negativeArgument = overflow + 2;

constexpr bool isFault(int64_t value) { return value <= negativeArgument; }
// "divides by zero"
std::string_view describeFault(int64_t fault);

std::expected<Expression, TextError> parseExpression(std::string_view text,
                                                     std::span<const std::string> names);
// The values are those of the names.
int64_t evaluate(const Expression& expression, std::span<const int64_t> values);
// As Python, with few brackets.
std::string writeExpression(const Expression& expression, std::span<const std::string> names);

}  // namespace chipboard::lab
