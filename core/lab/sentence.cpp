#include "lab/sentence.hpp"

#include <cstdlib>
#include <tuple>

#include "lab/move_list.hpp"
#include "terms/sort.hpp"

namespace chipboard::lab {
namespace {

using Phrases = std::vector<std::string>;

// "a, b or c". A last comma keeps phrases apart that have an "or" of their own.
std::string anyOf(const Phrases& phrases) {
  if (phrases.size() < 2) return joined(phrases, "");
  const std::string most = joined(std::span(phrases).first(phrases.size() - 1), ", ");
  const bool isNested = most.contains(" or ") || phrases.back().contains(" or ");
  return formatted("{}{} or {}", most, isNested ? "," : "", phrases.back());
}

std::string_view upOrDown(Move move) { return move.down < 0 ? "up" : "down"; }
std::string_view leftOrRight(Move move) { return move.right < 0 ? "left" : "right"; }

// "up", or "down-left". For a knight's step and the like, this is empty.
std::string directionOf(Move move) {
  if (move.down == 0) return std::string(leftOrRight(move));
  if (move.right == 0) return std::string(upOrDown(move));
  return std::abs(move.down) == std::abs(move.right) ? formatted("{}-{}", upOrDown(move), leftOrRight(move))
                                                     : "";
}

int64_t lengthOf(Move move) { return std::max(std::abs(move.down), std::abs(move.right)); }

// A phrase with a gap, which moves of one kind fill together: "any distance " + "up or left".
struct Wording {
  std::string before;
  Phrases choices;
  std::string after = {};
};

Wording wordingOf(Move move) {
  const bool isUnlimited = move.steps == Move::unlimited;
  if (lengthOf(move) == 1) {
    if (move.steps == 1) return {"one step ", {directionOf(move)}};
    return {isUnlimited ? "any distance " : formatted("at most {} steps ", move.steps), {directionOf(move)}};
  }
  if (move.steps > 1) {
    return {formatted("by {} equal jumps of ",
                      isUnlimited ? "any number of" : formatted("at most {}", move.steps)),
            {describeStep(move)}};
  }
  if (directionOf(move).empty()) return {"", {describeStep(move)}};
  return {"", {decimal(lengthOf(move))}, " cells " + directionOf(move)};
}

Wording heapWordingOf(Move move) {
  const std::string verb = move.right < 0 ? "takes " : "adds ";
  const int64_t size = lengthOf(move);
  if (move.steps == 1) return {verb, {decimal(size)}};
  if (move.steps == Move::unlimited) {
    return {verb, {size == 1 ? "any number" : formatted("any multiple of {}", size)}};
  }
  return {verb,
          {size == 1 ? formatted("1 to {}", move.steps)
                     : formatted("a multiple of {} up to {}", size, size * move.steps)}};
}

std::string describeMoves(const Rules& rules, Player player) {
  const Moves& moves = rules.moves(player);
  const bool takes = takesFromHeap(rules);
  GroupedMoves grouped = groupByName(moves);
  const bool mayPass = std::erase(grouped.names, "pass") > 0;
  Phrases phrases = mapped(grouped.names, [](std::string_view piece) {
    return piece == "straight" ? "one step up, down, left or right" : formatted("like a {}", piece);
  });
  // Short moves come first, and straight ones before diagonals.
  sortBy(grouped.others,
         [](Move move) { return std::tuple(lengthOf(move), move.down != 0 && move.right != 0, move); });
  std::vector<Wording> wordings;
  for (const Move move : grouped.others) {
    const Wording added = takes ? heapWordingOf(move) : wordingOf(move);
    const auto same = std::ranges::find_if(wordings, [&](const Wording& other) {
      return other.before == added.before && other.after == added.after;
    });
    if (same == wordings.end()) {
      wordings.push_back(added);
    } else {
      same->choices.push_back(added.choices.front());
    }
  }
  for (const Wording& wording : wordings) {
    phrases.push_back(wording.before + anyOf(wording.choices) + wording.after);
  }
  if (phrases.empty()) return mayPass ? "can only pass" : "cannot move";
  return formatted("{}{}{}",
                   takes               ? ""
                   : rules.hasTwoChips ? "moves "
                                       : "moves the piece ",
                   anyOf(phrases), mayPass ? ", or passes" : "");
}

std::string describePlayers(const Rules& rules, Player first) {
  if (simplified(rules.alice) == simplified(rules.bob)) {
    return formatted("In turns, {} first, each {} {}.", first, rules.hasTwoChips ? "chip" : "player",
                     describeMoves(rules, first));
  }
  const Player second = opponent(first);
  return formatted("{} starts, and {}. {} {}.", first, describeMoves(rules, first), second,
                   describeMoves(rules, second));
}

std::string describeMeeting(Meet meet) {
  if (meet == Meet::mover) return "Landing on the other chip wins.";
  if (meet == Meet::blocked) return "A chip cannot land on the other, or slide past it.";
  return formatted("If one chip lands on the other, {} wins.",
                   meet == Meet::alice ? Player::alice : Player::bob);
}

std::string describeGoals(const Rules& rules, const std::vector<Cell>& goals, std::string_view whose,
                          int64_t origin) {
  if (goals.size() > 3) return formatted("one of {} {} goals", whose, grouped(std::ssize(goals)));
  return anyOf(mapped(goals, [&](Cell cell) { return nameCell(rules, cell, origin); }));
}

std::string describeEnd(const Rules& rules) {
  if (rules.draws == Draws::draw) {
    if (rules.stuck == Stuck::draw) return "If a player cannot move, it is a draw.";
    return formatted("A player who cannot move {}.", rules.stuck == Stuck::loses ? "loses" : "wins");
  }
  const Player given = rules.draws == Draws::alice ? Player::alice : Player::bob;
  if (rules.stuck == Stuck::draw) {
    return formatted("If a player cannot move, or play never ends, {} wins.", given);
  }
  return formatted("A player who cannot move {}. If play never ends, {} wins.",
                   rules.stuck == Stuck::loses ? "loses" : "wins", given);
}

}  // namespace

bool takesFromHeap(const Rules& rules) {
  const auto isLevel = [](Move move) { return move.down == 0; };
  return isHeap(rules) && rules.wrap == Wrap::off && std::ranges::all_of(rules.alice, isLevel) &&
         std::ranges::all_of(rules.bob, isLevel);
}

std::string nameCell(const Rules& rules, Cell cell, int64_t origin) {
  const Cell numbered{cell.row - 1 + origin, cell.column - 1 + origin};
  return isHeap(rules) ? decimal(numbered.column) : formatted("{}", numbered);
}

std::string describeStep(Move move) {
  if (!directionOf(move).empty()) return formatted("{} {}", lengthOf(move), directionOf(move));
  return formatted("{} {} and {} {}", std::abs(move.down), upOrDown(move), std::abs(move.right),
                   leftOrRight(move));
}

std::string describeRules(const Rules& rules, Player first, int64_t origin) {
  Phrases sentences{describePlayers(rules, first)};
  if (rules.wrap == Wrap::sides) sentences.emplace_back("The left and right edges are joined.");
  if (rules.wrap == Wrap::both) sentences.emplace_back("Opposite edges are joined.");
  if (!rules.tiles.find(Tile::block, rules.board).empty()) sentences.emplace_back("Nothing enters a block.");
  if (rules.hasTwoChips) sentences.push_back(describeMeeting(rules.meet));
  const auto addGoals = [&](Tile tile, std::string_view who, std::string_view whose) {
    const std::vector<Cell> goals = rules.tiles.find(tile, rules.board);
    if (!goals.empty()) {
      sentences.push_back(
          formatted("{} wins by reaching {}.", who, describeGoals(rules, goals, whose, origin)));
    }
  };
  addGoals(Tile::goal, "A player", "the");
  addGoals(Tile::aliceGoal, "Alice", "her");
  addGoals(Tile::bobGoal, "Bob", "his");
  sentences.push_back(describeEnd(rules));
  return joined(sentences, " ");
}

}  // namespace chipboard::lab
