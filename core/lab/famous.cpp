#include "lab/famous.hpp"

#include "lab/painted/data.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {
namespace {

struct Facts {
  SolveRequest request;
  ProgramFormat format;
};

const Facts& factsOf(const FamousGame& famous) {
  static const auto all = mapped<Facts>(famousGames(), [](const FamousGame& each) {
    const std::shared_ptr<const State> state = each.state().as<State>();
    return Facts{state->request(), state->settings().format};
  });
  return all[static_cast<size_t>(&famous - famousGames().data())];
}

// However they are spaced, and wherever their ranges end.
bool differOnlyInSize(const written::Rules& a, const written::Rules& b) {
  const auto isSameMove = [](const written::MoveLine& one, const written::MoveLine& other) {
    return one.player == other.player && one.clauses == other.clauses && one.results == other.results;
  };
  return a.names == b.names &&
         std::ranges::equal(a.ranges, b.ranges, {}, &Interval::first, &Interval::first) &&
         a.condition == b.condition && std::ranges::equal(a.moves, b.moves, isSameMove) &&
         a.stuck == b.stuck && a.draws == b.draws;
}

bool differOnlyInSize(const SolveRequest& famous, const SolveRequest& own) {
  if (famous.painted() == nullptr || own.painted() == nullptr) {
    return famous.written() != nullptr && own.written() != nullptr &&
           differOnlyInSize(*famous.written(), *own.written());
  }
  Rules resized = *famous.painted();
  resized.board = own.painted()->board;
  return resized == *own.painted();
}

// It is a square, unless the board on show is too long or too tall to lie within that.
Board largestBoardWithin(Board range, const Rules& rules) {
  const int64_t side = rules.limits().side;
  const int64_t wanted = std::max(rules.board.rows, std::min(largestSquare, maxCells / rules.board.columns));
  const int64_t rows = std::min({range.rows, side, wanted});
  return {rows, std::min({range.columns, side, maxCells / rows})};
}

}  // namespace

AnyState FamousGame::state() const {
  LinkKeys read(rules.empty() ? std::string(keys) : formatted("rules={}&{}", percentEncoded(rules), keys));
  return AnyState(PaintedData())->withLinkKeys(read, ModeId::map);
}

const FamousGame* findByRules(const SolveRequest& request, const ProgramFormat& format) {
  const FamousGame* found = nullptr;
  for (const FamousGame& famous : famousGames()) {
    const Facts& facts = factsOf(famous);
    if (differOnlyInSize(facts.request, request) && (found == nullptr || facts.format == format)) {
      found = &famous;
    }
  }
  return found;
}

// A game without a judge's format has its range in any order of the numbers.
const FamousGame* findJudgedGame(const SolveRequest& request, const ProgramFormat& format) {
  const FamousGame* famous = findByRules(request, format);
  if (famous == nullptr || std::empty(famous->range)) return nullptr;
  const auto& [own, ownFormat] = factsOf(*famous);
  const bool hasItsFormat = !famous->hasJudgesFormat() || ownFormat == format;
  return hasItsFormat && own.first == request.first && own.origin == request.origin ? famous : nullptr;
}

std::vector<Interval> testedRanges(const SolveRequest& request, const ProgramFormat& format) {
  const FamousGame* famous = findJudgedGame(request, format);
  if (famous == nullptr) return request.numbering().ranges;
  if (request.painted() == nullptr) return famous->range;
  const std::span<const Interval> judges = famous->range;
  SolveRequest tested = request;
  auto& rules = std::get<Rules>(tested.rules);
  rules.board = largestBoardWithin({judges[0].size(), judges[1].size()}, rules);
  return tested.numbering().ranges;
}

Board testedBoard(const Setup& setup) {
  const std::vector<Interval> ranges = testedRanges(setup.request(), setup.format);
  return {ranges[0].size(), ranges[1].size()};
}

Board boardToShow(const Setup& setup, const Parts& parts) {
  const FamousGame* famous = findJudgedGame(setup.request(), setup.format);
  const Board tested = testedBoard(setup);
  if (famous == nullptr || famous->hasOneSize) return tested;
  Board shown = setup.rules.board;
  for (const Spot& part : parts) {
    shown = {std::max({shown.rows, part[0], part[2]}), std::max({shown.columns, part[1], part[3]})};
  }
  return {std::min(tested.rows, shown.rows), std::min(tested.columns, shown.columns)};
}

}  // namespace chipboard::lab
