// A solved game of either kind, as the map, the tables, the tester and the formulas read it.
#pragma once

#include <any>
#include <map>

#include "game/answers.hpp"
#include "lab/request.hpp"

namespace chipboard::lab {

class SolvedGame : public SolvedTable {
 public:
  // Whether this is the table for those rules, and knows their pieces.
  virtual bool covers(const SolveRequest& request) const = 0;
  // Nothing unless the spot is a start, or with written rules one that play leads to.
  virtual std::optional<Value> valueOfStart(const Spot& spot, Player toMove) const = 0;
  virtual std::optional<int64_t> grundyOf(const Spot& spot) const = 0;
  // A sentence, unless there are Grundy numbers.
  virtual std::string_view whyNoGrundyNumbers() const = 0;
  // Whether a larger board would give this start another answer.
  virtual bool dependsOnEdges(const Spot& /*spot*/, Player /*toMove*/) const { return false; }

  // Of any position that play leads to. Several parts need Grundy numbers.
  Value valueOf(std::span<const Spot> parts, Player toMove) const;
  std::optional<int64_t> grundyOfSum(std::span<const Spot> parts) const;

  // These are about the starts, and are remembered.
  virtual Counts counts(Player first) const = 0;
  // Those that each player has won by this round. All others count as draws.
  virtual Counts countsByRound(Player first, int64_t round) const = 0;
  // The round after the last one that labels a start. It leaves only the draws.
  virtual int64_t finalRound(Player first) const = 0;
  virtual int64_t largestGrundy() const = 0;

  // Every frame asks again for what takes reading the whole table. A topic keeps the result for its last key,
  // which lasts until it is asked with another.
  template <class Compute>
  const auto& remembered(const std::string& topic, const std::string& key, const Compute& compute) const {
    auto& [lastKey, result] = memory_[topic];
    if (!result.has_value() || lastKey != key) {
      result = compute();
      lastKey = key;
    }
    return *std::any_cast<std::invoke_result_t<Compute>>(&result);
  }

 private:
  virtual Value valueInPlay(const Spot& spot, Player toMove) const = 0;

  mutable std::map<std::string, std::pair<std::string, std::any>> memory_;
};

// Some starts of a solved game, in the numbers that a program reads.
struct StartTable {
  std::shared_ptr<const SolvedGame> game;
  Numbering numbering;
  Player first = Player::alice;

  std::optional<Value> valueOf(const Spot& numbers) const {
    return game->valueOfStart(numbering.own(numbers), first);
  }
  std::optional<int64_t> grundyOf(const Spot& numbers) const {
    return game->grundyOf(numbering.own(numbers));
  }
  // With the last number changing fastest.
  void forEach(const auto& visit) const {
    written::forEachWithin(numbering.ranges, [&](const Spot& numbers) {
      if (const std::optional<Value> value = valueOf(numbers)) visit(numbers, *value);
      return true;
    });
  }
};

}  // namespace chipboard::lab
