// Checks the indices of a vector<bool>, which the assertions of GCC's library leave out.
#pragma once

#include <vector>

#include "judge.h"

#if __cplusplus >= 202002L
#define CHIPBOARD_CONSTEXPR constexpr
#else
#define CHIPBOARD_CONSTEXPR inline
#endif

template <>
CHIPBOARD_CONSTEXPR std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  if (index >= size()) chipboard_library_check_failed("index");
  return begin()[index];
}

template <>
CHIPBOARD_CONSTEXPR std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
  if (index >= size()) chipboard_library_check_failed("index");
  return begin()[index];
}
