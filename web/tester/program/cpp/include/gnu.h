// What contest code takes from GCC's library without asking. page_dialect.cpp renames __gcd, which libc++ also has.
#pragma once

#include <char_traits.h>

namespace __gnu_cxx {}

// page_dialect.cpp subtracts this from a size before anything else is, which gives a size_t the 64 bits of a judge's.
struct chipboard_widening {};

template <class Value>
constexpr auto operator-(Value value, chipboard_widening) {
  if constexpr (__is_same(Value, decltype(sizeof 0))) return 0ULL + value;
  else return value;
}

namespace std {

template <class Number>
constexpr Number chipboard___gcd(Number a, Number b) {
  return b == 0 ? a : chipboard___gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number __lg(Number number) {
  return 63 - __builtin_clzll(number);
}

}  // namespace std
