// Which names of the C++ library a source may use at the judge, given the headers that it includes.
// Every library's headers bring in different others, so the compiler at hand cannot tell.
#pragma once

#include <set>

#include "tester/program/c_tokens.hpp"

namespace chipboard {

// The standard header that declares this name. Empty if it is none of the names that are checked.
std::string_view headerOf(std::string_view name);

class Includes {
 public:
  explicit Includes(std::span<const CToken> tokens);

  // Whether the source includes the header, or one that brings it in.
  bool provide(std::string_view header) const;
  // Whether the source includes it by its name, or includes everything.
  bool name(std::string_view header) const;

 private:
  std::set<std::string, std::less<>> headers_;
  bool hasEverything_ = false;
};

}  // namespace chipboard
