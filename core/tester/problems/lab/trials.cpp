// The cases that a program is tested on: every start, or a sample if there are too many.
#include <set>

#include "lab/famous.hpp"
#include "tester/problems/lab/lists.hpp"

namespace chipboard::lab {
namespace {

struct Amounts {
  size_t inAFile;
  size_t small;
  int64_t ofARareAnswer;
  int64_t landmarkInset;
  size_t inAll;
  size_t longLists;
};

// A file is short, because a solution may well solve the whole board for each case.
constexpr Amounts forManyCases{.inAFile = 200,
                               .small = 4096,
                               .ofARareAnswer = 1000,
                               .landmarkInset = 1,
                               .inAll = 100'000,
                               .longLists = 2000};
constexpr Amounts forOneCase{
    .inAFile = 50, .small = 200, .ofARareAnswer = 25, .landmarkInset = 0, .inAll = 1000, .longLists = 200};

// Each of the cases once, in their order, unless it is one of the others.
std::vector<Case> without(const std::vector<Case>& cases, const std::vector<Case>& others) {
  std::set<Case> seen(others.begin(), others.end());
  std::vector<Case> kept;
  std::ranges::copy_if(cases, std::back_inserter(kept),
                       [&](const Case& numbers) { return seen.insert(numbers).second; });
  return kept;
}

class CaseMaker {
 public:
  explicit CaseMaker(SharedGame game) : game_(std::move(game)) {}

  const Amounts& amounts() const { return amounts_; }
  const Starts& starts() const { return starts_; }

  std::vector<Case> small() const {
    return hasList() ? smallLists(*game_, starts_, amounts_.small) : casesOf(starts_.nearest(amounts_.small));
  }

  // Where a wrong formula is likeliest to show, and a random sample is unlikely to look. Each comes once.
  std::vector<Case> telling() const {
    std::vector<Case> cases = casesOf(tellingStarts());
    if (const Case own = game_->order.caseOf(game_->ownParts); game_->isValid(own)) {
      cases.insert(cases.begin(), own);
    }
    if (hasList()) std::ranges::copy(longLists(amounts_.longLists), std::inserter(cases, cases.begin() + 1));
    return without(cases, {});
  }

  // With lists, single pieces are only a part of the test.
  std::vector<Case> others() const {
    std::vector<Spot> chosen = hasList() ? Parts() : starts_.nearest(amounts_.small);
    std::ranges::copy(tellingStarts(), std::back_inserter(chosen));
    if (game_->isValid(game_->caseOf(game_->ownParts.front()))) chosen.push_back(game_->ownParts.front());
    return without(casesOf(starts_.filledUp(chosen, amounts_.inAll / (hasList() ? 5 : 1))), small());
  }

  std::vector<Case> quick() const {
    std::vector<Case> cases =
        casesOf(starts_.filledUp(starts_.nearest(amounts_.inAFile / 2), amounts_.inAFile));
    if (!hasList()) return cases;
    cases.resize(std::min(cases.size(), amounts_.inAFile / 4));
    std::ranges::copy(longLists(amounts_.inAFile * 3 / 4), std::back_inserter(cases));
    return cases;
  }

  Case any(Random& random) const {
    return hasList() ? randomList(*game_, starts_, random) : game_->caseOf(starts_.any(random));
  }

 private:
  bool hasList() const { return game_->order.hasList(); }

  std::vector<Case> casesOf(const std::vector<Spot>& spots) const {
    return mapped<Case>(spots, [this](const Spot& spot) { return game_->caseOf(spot); });
  }

  // They are kept, since finding the rare answers takes a pass over the whole table.
  const std::vector<Spot>& tellingStarts() const {
    if (!telling_.empty()) return telling_;
    for (const std::vector<Spot>& part :
         {starts_.landmarks(0), starts_.rareWithNeighbours(amounts_.ofARareAnswer),
          starts_.landmarks(amounts_.landmarkInset), starts_.nearest(amounts_.inAFile, true)}) {
      telling_.insert(telling_.end(), part.begin(), part.end());
    }
    return telling_;
  }

  std::vector<Case> longLists(size_t count) const {
    Random random(1);
    std::vector<Case> lists(count);
    std::ranges::generate(lists, [&] { return any(random); });
    return lists;
  }

  SharedGame game_;
  Amounts amounts_ = game_->format.reads == InputLayout::oneCase ? forOneCase : forManyCases;
  Starts starts_{game_};
  mutable std::vector<Spot> telling_;
};

// The answers take turns, and come from the middle of the list, away from the odd cases of a corner.
std::vector<Case> plainAmong(std::span<const Case> cases, const PosedGame& game) {
  constexpr size_t ofEachAnswer = 3;
  std::array<std::vector<Case>, 3> byAnswer;
  for (const Case& numbers : cases) {
    byAnswer[static_cast<size_t>(game.valueOf(numbers).outcome)].push_back(numbers);
  }
  std::vector<Case> plain;
  for (size_t i = 1; i <= ofEachAnswer; ++i) {
    for (const std::vector<Case>& alike : byAnswer) {
      if (!alike.empty()) addOnce(plain, alike[alike.size() * i / (ofEachAnswer + 1)]);
    }
  }
  return plain;
}

Case difference(Case numbers, const Case& other) {
  std::ranges::transform(numbers, other, numbers.begin(), std::minus());
  return numbers;
}

// All the numbers of a piece together, and each alone. Two chips also move along their diagonals, and
// together.
std::vector<Spot> stepsOf(const PosedGame& game) {
  if (game.hasTwoChips()) {
    return {{1, 1},       {1},          {0, 1},       {1, 1, 1, 1}, {1, 0, 1, 0},
            {0, 1, 0, 1}, {0, 0, 1, 1}, {0, 0, 1, 0}, {0, 0, 0, 1}};
  }
  const size_t numbers = game.numbering().names.size();
  std::vector<Spot> steps(numbers > 1 ? 1 : 0);
  for (size_t i = 0; i < numbers; ++i) {
    steps.emplace_back()[i] = 1;
    steps.front()[i] = 1;
  }
  return steps;
}

// A list also loses a piece, or two in a row, which keeps its length's parity.
std::vector<Cut> cutsOf(const PosedGame& game, const Case& numbers) {
  const Parts parts = game.order.partsOf(numbers);
  std::vector<Cut> cuts;
  for (const std::ptrdiff_t dropped : {1, 2}) {
    for (std::ptrdiff_t first = 0; first + dropped <= std::ssize(parts) && dropped < std::ssize(parts);
         ++first) {
      Parts fewer = parts;
      fewer.erase(fewer.begin() + first, fewer.begin() + first + dropped);
      cuts.push_back({difference(numbers, game.order.caseOf(fewer)), 1});
    }
  }
  for (size_t piece = 0; piece < parts.size(); ++piece) {
    for (const Spot& step : stepsOf(game)) {
      Parts smaller = parts;
      int64_t most = written::mostStarts;
      for (size_t i = 0; i < step.size(); ++i) {
        smaller[piece][i] -= step[i];
        if (step[i] != 0) most = std::min(most, parts[piece][i] - game.numbering().ranges[i].first);
      }
      const Case change = difference(numbers, game.order.caseOf(smaller));
      if (change != Case{} || cuts.empty()) cuts.push_back({change, most});
    }
  }
  return cuts;
}

// The room that its pieces need, counted from the corner. A shorter list is always smaller.
int64_t cellsOf(const PosedGame& game, const Case& numbers) {
  const std::vector<Interval>& ranges = game.numbering().ranges;
  const auto cellsOfPart = [&](Spot part) {
    for (size_t i = 0; i < part.size(); ++i) part[i] = i < ranges.size() ? part[i] - ranges[i].first + 1 : 1;
    return game.hasTwoChips() ? std::max(part[0], part[2]) * std::max(part[1], part[3])
                              : part[0] * part[1] * part[2] * part[3];
  };
  if (!game.order.hasList()) return cellsOfPart(game.order.firstPartOf(numbers));
  int64_t cells = 0;
  for (const Spot& part : game.order.partsOf(numbers)) {
    cells += std::ssize(numbers) * written::mostStarts + cellsOfPart(part);
  }
  return cells;
}

std::string reachOf(const PosedGame& game, int64_t starts, int64_t tried) {
  const auto& [names, ranges, shift] = game.numbering();
  std::vector<std::string> limits;
  for (const Interval range : ranges) {
    const std::string_view relation = range.size() > 1 ? "up to" : "=";
    limits.push_back(formatted("{} {} {}", names[limits.size()], relation, withCommas(range.last)));
  }
  const std::string within = game.request.painted() != nullptr
                                 ? formatted("of {} × {}", ranges[0].size(), ranges[1].size())
                                 : "with " + joined(limits, ", ");
  const FamousGame* famous = findJudgedGame(game.request, game.format);
  const bool isWhole = famous != nullptr && famous->hasWholeRange &&
                       std::ranges::equal(famous->range, std::span(ranges).first(famous->range.size()));
  const std::string_view beyond = famous == nullptr ? "A judge's numbers may be larger."
                                  : isWhole         ? "That is the judge's whole range."
                                                    : "The judge's numbers are larger than a table can hold.";
  if (game.order.hasList()) {
    return formatted(
        "It is right on {} lists of pieces {}: all the smallest, and random ones of up to {} pieces. {}",
        withCommas(tried), within, game.order.mostParts(),
        isWhole ? "The judge's lists may be longer." : beyond);
  }
  const std::string which =
      tried >= starts
          ? "all"
          : formatted("the smallest starts and a sample of the rest: at least {} of the", withCommas(tried));
  return formatted("It is right on {} {} {} {}. {}", which, withCommas(starts),
                   starts == 1 ? "start" : "starts", within, beyond);
}

}  // namespace

Trials trialsOf(const SharedGame& game) {
  const auto maker = std::make_shared<const CaseMaker>(game);
  const int64_t largest = std::ranges::max(game->numbering().ranges, {}, &Interval::last).last;
  return {.mostCases = maker->amounts().inAFile,
          .largestNumber = std::max<int64_t>(largest, game->order.hasList() ? Case().size() : 0),
          .reach = [game, maker](int64_t tried) { return reachOf(*game, maker->starts().count(), tried); },
          .plain = plainAmong(maker->small(), *game),
          .misreadings = misreadingsOf(game),
          .otherFormats = otherFormatsOf(game),
          .small = [maker] { return maker->small(); },
          .moreSmall = [maker] { return maker->others(); },
          .edges = [maker] { return maker->telling(); },
          .quick = [maker] { return maker->quick(); },
          .random = [maker](Random& random, int64_t /*budget*/) { return maker->any(random); },
          .cells = [game](const Case& numbers) { return cellsOf(*game, numbers); },
          .cuts = [game](const Case& numbers) { return cutsOf(*game, numbers); },
          .vocabulary = vocabularyOf(game)};
}

}  // namespace chipboard::lab
