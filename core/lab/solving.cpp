#include "lab/solving.hpp"

#include "lab/painted/solved.hpp"
#include "lab/solver/grid.hpp"
#include "lab/written/solved.hpp"

namespace chipboard::lab {
namespace {

std::optional<Solution> solvePainted(const Rules& rules, const OnWork& onWork) {
  return solve(rules, [&](Progress progress) { return !onWork || onWork({progress.round, true}); });
}

// Twice as long in each direction that a move leads in, or as much of that as the limits allow. Joined edges
// are no walls, and the walls of two chips are part of their chase.
std::optional<Rules> onLargerBoard(const Rules& rules) {
  if (rules.hasTwoChips || rules.wrap != Wrap::off) return std::nullopt;
  Board extra{0, 0};
  for (const Player player : bothPlayers) {
    for (const Move move : rules.moves(player)) {
      if (move.down > 0) extra.rows = rules.board.rows + move.down;
      if (move.right > 0) extra.columns = rules.board.columns + move.right;
    }
  }
  for (Rules larger = rules; extra != Board{0, 0}; extra = {extra.rows / 2, extra.columns / 2}) {
    larger.board = {rules.board.rows + extra.rows, rules.board.columns + extra.columns};
    if (isValid(larger)) return larger;
  }
  return std::nullopt;
}

SolvedPainted::Changes changesOnLargerBoard(const Solution& solution, const OnWork& onWork) {
  const Rules& rules = solution.rules();
  const std::optional<Rules> larger = onLargerBoard(rules);
  const std::optional<Solution> other = larger ? solvePainted(*larger, onWork) : std::nullopt;
  if (!other) return {};
  SolvedPainted::Changes changes;
  forEachCell(rules.board, [&](Cell cell) {
    unsigned bits = 0;
    for (const Player player : bothPlayers) {
      const Position start{cell, {}, player};
      if (isStart(rules, start) && solution.at(start).outcome != other->at(start).outcome) {
        bits |= 1U << indexOf(player);
      }
    }
    changes.push_back(static_cast<std::uint8_t>(bits));
  });
  return changes;
}

Solved solveKind(const SolveRequest& request, const OnWork& onWork, bool isForMap) {
  if (const written::Rules* rules = request.written()) {
    auto solution =
        written::solve(*rules, request.further, [&](int64_t moves) { return !onWork || onWork({moves}); });
    if (!solution) return std::unexpected(errorOf(solution.error()));
    return std::make_shared<const SolvedWritten>(std::move(*solution));
  }
  std::optional<Solution> solution = solvePainted(*request.painted(), onWork);
  if (!solution) return refuse("The rules could not be solved");
  SolvedPainted::Changes changes =
      isForMap ? changesOnLargerBoard(*solution, onWork) : SolvedPainted::Changes();
  return std::make_shared<const SolvedPainted>(std::move(*solution), std::move(changes));
}

Solved solveWhole(const SolveRequest& request, const OnWork& onWork, bool isForMap) {
  Solved solved = solveKind(request, onWork, isForMap);
  if (!solved || !request.isSum || (*solved)->whyNoGrundyNumbers().empty()) return solved;
  return refuse("A sum of several pieces is solved by their Grundy numbers, so there can be none here. {}",
                (*solved)->whyNoGrundyNumbers());
}

}  // namespace

std::string Work::describe() const {
  constexpr int64_t million = 1'000'000;
  return isRound ? formatted("round {}", grouped(amount))
                 : formatted("{} million moves", grouped(amount / million));
}

Solved solveRequest(const SolveRequest& request, const OnWork& onWork) {
  return solveWhole(request, onWork, false);
}

Solved solveForMap(const SolveRequest& request, const OnWork& onWork) {
  return solveWhole(request, onWork, true);
}

Result<StartTable> solveStarts(const SolveRequest& request, const OnWork& onWork) {
  const Solved solved = solveRequest(request, onWork);
  if (!solved) return std::unexpected(solved.error());
  return StartTable{*solved, request.numbering(), request.first};
}

}  // namespace chipboard::lab
