// Checks the indices of a bitset, which the assertions of GCC's library leave out. A member cannot be
// replaced for every size at once, so the source gets a class that is derived from the library's.
#pragma once

#include <bitset>

#include "judge.h"

namespace std {

template <size_t Size>
struct chipboard_bitset : bitset<Size> {
  using Unchecked = bitset<Size>;
  using Unchecked::Unchecked;

  constexpr chipboard_bitset() = default;
  constexpr chipboard_bitset(const Unchecked& bits) : Unchecked(bits) {}

  constexpr bool operator[](size_t index) const { return Unchecked::operator[](checked(index)); }
  constexpr typename Unchecked::reference operator[](size_t index) {
    return Unchecked::operator[](checked(index));
  }

  // With these, `auto both = a & b` is checked too.
  constexpr chipboard_bitset operator~() const { return ~unchecked(); }
  constexpr chipboard_bitset operator<<(size_t places) const { return unchecked() << places; }
  constexpr chipboard_bitset operator>>(size_t places) const { return unchecked() >> places; }
  constexpr chipboard_bitset operator&(const chipboard_bitset& other) const { return unchecked() & other; }
  constexpr chipboard_bitset operator|(const chipboard_bitset& other) const { return unchecked() | other; }
  constexpr chipboard_bitset operator^(const chipboard_bitset& other) const { return unchecked() ^ other; }

 private:
  constexpr const Unchecked& unchecked() const { return *this; }

  static constexpr size_t checked(size_t index) {
    if (index >= Size) chipboard_library_check_failed("index");
    return index;
  }
};

template <size_t Size>
struct hash<chipboard_bitset<Size>> : hash<bitset<Size>> {};

}  // namespace std

#define bitset chipboard_bitset
