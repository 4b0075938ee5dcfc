#include "lab/language/arithmetic.hpp"

#include <array>
#include <cmath>

namespace chipboard::lab {
namespace {

__extension__ using Double = unsigned __int128;

// Newton's method, from a floating-point guess that is only right in its first 52 bits.
Double wideRoot(Double number) {
  auto root = static_cast<Double>(std::sqrt(static_cast<double>(number)));
  if (root >> 26U != 0) root = (root + number / root) / 2;
  while (root * root > number) --root;
  while ((root + 1) * (root + 1) <= number) ++root;
  return root;
}

std::uint64_t productModulo(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(Double{a} * b % modulus);
}

// One round of the Miller-Rabin test, for an odd number.
bool passesAsPrime(std::uint64_t number, std::uint64_t base) {
  const int twos = std::countr_zero(number - 1);
  std::uint64_t power = 1;
  for (std::uint64_t exponent = (number - 1) >> twos; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) power = productModulo(power, base, number);
    base = productModulo(base, base, number);
  }
  if (power == 1) return true;
  for (int i = 0; i < twos; ++i, power = productModulo(power, power, number)) {
    if (power == number - 1) return true;
  }
  return false;
}

}  // namespace

std::string_view describeFault(int64_t fault) {
  if (fault == divisionByZero) return "divides by zero";
  return fault == overflow ? "gives a number that is too large for 64 bits"
                           : "has a negative number for an exponent, a shift or a root";
}

int64_t integerRoot(int64_t number) {
  // Up to here a double holds the number, and its root rounds the right way.
  if (number >> 52 == 0) return static_cast<int64_t>(std::sqrt(static_cast<double>(number)));
  return static_cast<int64_t>(wideRoot(static_cast<Double>(number)));
}

int64_t integerPower(int64_t base, int64_t exponent) {
  if (exponent < 0) return negativeArgument;
  // Any base but 0, 1 and -1 has overflowed by then, and those depend only on the exponent's parity.
  if (exponent > 64) exponent = 64 + exponent % 2;
  int64_t result = 1;
  for (; exponent > 0 && !isFault(result); --exponent) result = arithmetic::product(result, base);
  return result;
}

// The ratio is (1 + √5) / 2, so this is half of n + √(5n²).
int64_t timesGoldenRatio(int64_t number) {
  constexpr std::uint64_t largest = 5'700'000'000'000'000'000;
  const std::uint64_t size = arithmetic::magnitude(number);
  if (size > largest) return overflow;
  const auto result = size >> 24U == 0 ? (static_cast<int64_t>(size) + integerRoot(5 * number * number)) / 2
                                       : static_cast<int64_t>((size + wideRoot(5 * Double{size} * size)) / 2);
  return number < 0 ? -result - 1 : result;
}

// These bases tell all numbers of 64 bits apart.
bool isPrime(int64_t number) {
  constexpr std::array<int64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const int64_t base : bases) {
    if (number % base == 0) return number == base;
  }
  return number < bases.back() * bases.back() ||
         std::ranges::all_of(
             bases,
             [number](int64_t base) {
               return passesAsPrime(static_cast<std::uint64_t>(number), static_cast<std::uint64_t>(base));
             });
}

bool isFibonacci(int64_t number) {
  if (number < 1) return false;
  std::uint64_t previous = 1;
  std::uint64_t current = 1;
  while (current < static_cast<std::uint64_t>(number)) {
    current += previous;
    previous = current - previous;
  }
  return current == static_cast<std::uint64_t>(number);
}

}  // namespace chipboard::lab
