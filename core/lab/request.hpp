// Rules of either kind, as their solver needs them, and the numbers in which users speak of their positions.
#pragma once

#include <variant>

#include "game/link_keys.hpp"
#include "lab/written.hpp"
#include "text/error.hpp"

namespace chipboard::lab {

// The numbers of one piece, or of both chips. With painted rules they are rows and columns, from 1.
using Spot = written::Position;
// One spot, or the pieces of a sum.
using Parts = written::Parts;
using WrittenRules = std::shared_ptr<const written::Rules>;

constexpr Spot spotOf(const Position& position) {
  return {position.a.row, position.a.column, position.b.row, position.b.column};
}
constexpr Position positionOf(const Spot& spot, Player toMove) {
  return {{spot[0], spot[1]}, {spot[2], spot[3]}, toMove};
}

// What programs, tables and formulas call the numbers. They may count from elsewhere than a spot does.
struct Numbering {
  std::vector<std::string> names;
  std::vector<Interval> ranges;  // of the starts
  int64_t shift = 0;

  Spot told(Spot spot) const { return shifted(spot, shift); }
  Spot own(Spot numbers) const { return shifted(numbers, -shift); }
  bool isWithinRanges(const Spot& numbers) const;
  int64_t volume() const;
  // The indexes of the numbers that have several values.
  std::vector<size_t> varying() const;
  // "x = 3, y = 5"
  std::string describe(const Spot& numbers) const;

 private:
  Spot shifted(Spot spot, int64_t by) const {
    for (size_t i = 0; i < names.size(); ++i) spot[i] += by;
    return spot;
  }
};

struct SolveRequest {
  std::variant<Rules, WrittenRules> rules;
  std::vector<Spot> further = {};  // pieces that stand beyond the ranges of written rules
  bool isSum = false;              // there are several pieces, or a program reads lists of them
  // These two change no table, only how its starts are told.
  Player first = Player::alice;
  int64_t origin = 1;

  // Each is null for the other kind.
  const Rules* painted() const { return std::get_if<Rules>(&rules); }
  const written::Rules* written() const {
    return painted() != nullptr ? nullptr : std::get<WrittenRules>(rules).get();
  }

  Numbering numbering() const;
  // Without what depends on the pieces.
  SolveRequest forOnePiece() const { return {rules, {}, false, first, origin}; }
  // The same rules, with each range ending where these do. Nothing if that is past the limits.
  std::optional<SolveRequest> withRanges(std::span<const Interval> ranges) const;
};

// Whether they are the same text with the same endings and ranges.
bool areSame(const written::Rules& a, const written::Rules& b);
Error errorOf(const TextError& error);

// Reading checks no limits. Keys that cannot be read give rules that the solver refuses.
void requestKeys(LinkKeys& keys, SolveRequest& request);
std::string writeRequest(SolveRequest request);
SolveRequest readRequest(std::string_view keys);

}  // namespace chipboard::lab
