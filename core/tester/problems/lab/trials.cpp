// The cases that a program is tested on: every start, or a sample if there are too many.
#include <set>

#include "lab/famous.hpp"
#include "tester/problems/lab/starts.hpp"

namespace chipboard::lab {
namespace {

struct Amounts {
  size_t inAFile;
  size_t small;
  int64_t ofARareAnswer;
  int64_t landmarkInset;
  size_t inAll;
};

// A file is short, because a solution may well solve the whole board for each case.
constexpr Amounts forManyCases{
    .inAFile = 200, .small = 4096, .ofARareAnswer = 500, .landmarkInset = 1, .inAll = 100'000};
constexpr Amounts forOneCase{
    .inAFile = 50, .small = 200, .ofARareAnswer = 25, .landmarkInset = 0, .inAll = 1000};

// Each of the cases once, in their order, unless it is one of the others.
std::vector<Case> without(const std::vector<Case>& cases, const std::vector<Case>& others) {
  std::set<Case> seen(others.begin(), others.end());
  std::vector<Case> kept;
  std::ranges::copy_if(cases, std::back_inserter(kept),
                       [&](const Case& numbers) { return seen.insert(numbers).second; });
  return kept;
}

// Where a wrong formula is likeliest to show, and a random sample is unlikely to look. Each comes once.
std::vector<Case> tellingStarts(const Setup& setup, const Starts& starts, Amounts amounts) {
  std::vector<Case> cases;
  if (isStart(setup.rules, setup.start)) cases.push_back(caseOf(setup, setup.start));
  for (const std::vector<Case>& part :
       {starts.landmarks(0), starts.rareWithNeighbours(amounts.ofARareAnswer),
        starts.landmarks(amounts.landmarkInset), starts.nearest(amounts.inAFile, true)}) {
    cases.insert(cases.end(), part.begin(), part.end());
  }
  return without(cases, {});
}

// The answers take turns, and come from the middle of the list, away from the odd cases of a corner.
std::vector<Case> plainAmong(std::span<const Case> cases, const SolvedSetup& game) {
  constexpr size_t ofEachAnswer = 3;
  std::array<std::vector<Case>, 3> byAnswer;
  for (const Case& numbers : cases)
    byAnswer[static_cast<size_t>(game.valueOf(numbers).outcome)].push_back(numbers);
  std::vector<Case> plain;
  for (size_t i = 1; i <= ofEachAnswer; ++i) {
    for (const std::vector<Case>& alike : byAnswer) {
      if (!alike.empty()) addOnce(plain, alike[alike.size() * i / (ofEachAnswer + 1)]);
    }
  }
  return plain;
}

// Each number alone, each chip along its diagonal, and both chips together.
std::vector<Cut> cutsOf(const Setup& setup, const Case& numbers) {
  constexpr std::array<Case, 9> steps{{{1, 1},
                                       {1},
                                       {0, 1},
                                       {1, 1, 1, 1},
                                       {1, 0, 1, 0},
                                       {0, 1, 0, 1},
                                       {0, 0, 1, 1},
                                       {0, 0, 1, 0},
                                       {0, 0, 0, 1}}};
  return mapped<Cut>(std::span(steps).first(setup.rules.hasTwoChips ? steps.size() : 3), [&](Case step) {
    Cut cut{step, maxCells};
    for (size_t i = 0; i < step.size(); ++i) {
      if (step[i] != 0) cut.most = std::min(cut.most, numbers[i] - setup.origin);
    }
    return cut;
  });
}

template <int64_t By>
Case shifted(const Case& c) {
  return {c[0] + By, c[1] + By, c[2] + By, c[3] + By};
}

std::vector<Misreading> misreadingsOf(const Setup& setup) {
  return {setup.origin == 0
              ? Misreading{"It counts rows and columns from 1, but here they count from 0.", shifted<1>}
              : Misreading{"It counts rows and columns from 0, but here they count from 1.", shifted<-1>},
          {"It takes the column first, but here the row comes first.",
           [](const Case& c) { return Case{c[1], c[0], c[3], c[2]}; }}};
}

std::string reachOf(const SolvedSetup& game, int64_t tried) {
  const Board board = game.setup.rules.board;
  const int64_t starts = game.counts().total();
  const std::string which =
      tried >= starts
          ? "all"
          : formatted("the smallest starts and a sample of the rest: at least {} of the", withCommas(tried));
  const FamousGame* famous = findJudgedGame(game.setup);
  const std::string_view beyond = famous == nullptr ? "A judge's numbers may be larger."
                                  : famous->range == board
                                      ? "That is the judge's whole range."
                                      : "The judge's numbers are larger than a table can hold.";
  return formatted("It is right on {} {} {} of {} × {}. {}", which, withCommas(starts),
                   starts == 1 ? "start" : "starts", board.rows, board.columns, beyond);
}

}  // namespace

Trials trialsOf(const std::shared_ptr<const SolvedSetup>& game) {
  const Setup& setup = game->setup;
  const Amounts amounts = setup.reads == InputLayout::oneCase ? forOneCase : forManyCases;
  const auto starts = std::make_shared<const Starts>(game);
  const auto small = [=] { return starts->nearest(amounts.small); };
  const auto telling = [=] { return tellingStarts(setup, *starts, amounts); };
  const auto others = [=] {
    std::vector<Case> chosen = small();
    std::ranges::copy(telling(), std::back_inserter(chosen));
    return without(starts->filledUp(chosen, amounts.inAll), small());
  };
  const auto cells = [setup](const Case& numbers) {
    const auto [a, b, toMove] = positionOf(setup, numbers);
    return std::max(a.row, b.row) * std::max(a.column, b.column);
  };
  return {.mostCases = amounts.inAFile,
          .largestNumber = std::max(setup.rules.board.rows, setup.rules.board.columns) + setup.origin - 1,
          .reach = [game](int64_t tried) { return reachOf(*game, tried); },
          .plain = plainAmong(small(), *game),
          .misreadings = misreadingsOf(setup),
          .small = small,
          .moreSmall = others,
          .edges = telling,
          .quick = [=] { return starts->filledUp(starts->nearest(amounts.inAFile / 2), amounts.inAFile); },
          .random = [starts](Random& random, int64_t /*budget*/) { return starts->any(random); },
          .cells = cells,
          .cuts = [setup](const Case& numbers) { return cutsOf(setup, numbers); },
          .vocabulary = vocabularyOf(game)};
}

}  // namespace chipboard::lab
