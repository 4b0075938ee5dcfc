#include "tester/problems/lab/problem.hpp"

#include "lab/famous.hpp"

namespace chipboard::lab {
namespace {

// HackerRank's templates write to the file that this variable names.
constexpr Judge usualJudge{
    .name = typicalJudge.name, .seconds = 1, .megabytes = 256, .outputVariable = "OUTPUT_PATH"};
constexpr Judge windowsJudge{
    .name = "a typical Windows judge", .seconds = 1, .megabytes = 256, .runsWindows = true};

Field fieldOf(const PosedGame& game, const CaseOrder& order, size_t index) {
  if (index == CaseOrder::count) {
    return {"count", "", "the number of pieces", "", {1}, {static_cast<int64_t>(order.mostParts())}};
  }
  const std::string& name = game.numbering().names[index];
  const auto [first, last] = game.numbering().ranges[index];
  if (game.request.painted() == nullptr) return {name, "", "its range", "at", {first}, {last}};
  return {name, "", index % 2 == 0 ? "a row" : "a column", index < 2 ? "a" : "b", {first}, {last}};
}

std::string conflictIn(const PosedGame& game, const Case& numbers) {
  const Parts parts = game.order.partsOf(numbers);
  const auto wrong = std::ranges::find_if_not(parts, [&](const Spot& part) { return game.isStart(part); });
  if (wrong == parts.end()) return "a case of zeros only ends the input";
  const Rules* rules = game.request.painted();
  if (rules == nullptr) return "the rules have no position " + game.numbering().describe(*wrong);
  const auto [a, b, toMove] = positionOf(game.numbering().own(*wrong), Player::alice);
  if (a == b) return "both chips are on one cell";
  const bool isBlocked = rules->tiles.at(a) == Tile::block || rules->tiles.at(b) == Tile::block;
  return formatted("{} starts on {}", rules->hasTwoChips ? "a chip" : "the piece",
                   isBlocked ? "a block" : "its goal");
}

Format formatOf(const SharedGame& game) {
  Format format = inputFormatOf(game, game->order, game->format.reads);
  format.isValid = [game](const Case& numbers) { return game->isValid(numbers); };
  format.conflict = [game](const Case& numbers) { return conflictIn(*game, numbers); };
  format.solve = [game](const Case& numbers) { return static_cast<Answer>(game->valueOf(numbers).outcome); };
  format.answerWords = {game->format.says.begin(), game->format.says.end()};
  format.unusedWords = game->starts.game->counts(game->starts.first).draw > 0 ? 0U : 1U;
  format.strictness = Strictness::exact;
  return format;
}

std::string noteOnInput(const PosedGame& game) {
  const auto& [names, ranges, shift] = game.numbering();
  const std::string list =
      game.order.hasList() ? formatted(" The brackets repeat count times, up to {}.", game.order.mostParts())
                           : "";
  if (game.request.painted() != nullptr) {
    return formatted("Each x is a row, and each y a column, of {} × {}.{}", ranges[0].size(),
                     ranges[1].size(), list);
  }
  std::vector<std::string> limits = names;
  for (size_t i = 0; i < limits.size(); ++i) {
    limits[i] += formatted(" from {} to {}", ranges[i].first, ranges[i].last);
  }
  return formatted("It has {}.{}", joined(limits, ", "), list);
}

}  // namespace

bool PosedGame::isValid(const Case& numbers) const {
  if (format.reads == InputLayout::untilZeros && numbers == Case{}) return false;
  if (!order.hasList()) return isStart(order.firstPartOf(numbers));
  const Parts parts = order.partsOf(numbers);
  return order.caseOf(parts) == numbers &&
         std::ranges::all_of(parts, [this](const Spot& part) { return isStart(part); });
}

int64_t PosedGame::grundyOf(const Parts& parts) const {
  int64_t sum = 0;
  for (const Spot& part : parts) sum ^= starts.grundyOf(part).value_or(0);
  return sum;
}

Value PosedGame::valueOf(const Case& numbers) const {
  if (!order.hasList()) return starts.valueOf(order.firstPartOf(numbers)).value_or(Value());
  return {winFor(grundyOf(order.partsOf(numbers)) == 0 ? opponent(starts.first) : starts.first)};
}

Format inputFormatOf(const SharedGame& game, const CaseOrder& order, InputLayout layout) {
  Format format{.layout = layout, .repeatedFields = order.repeated.size()};
  for (const std::vector<size_t>& indexes : {order.head, order.repeated}) {
    for (const size_t index : indexes) {
      if (index == CaseOrder::count) format.countField = format.fields.size();
      format.fields.push_back(fieldOf(*game, order, index));
    }
  }
  return format;
}

Result<Problem> problemOf(const std::shared_ptr<const State>& state, const OnWork& onWork) {
  const SolveRequest own = state->request();
  const ProgramFormat format = state->settings().format;
  const std::vector<Interval> ranges = testedRanges(own, format);
  const SolveRequest tested = own.withRanges(ranges).value_or(own);
  Result<StartTable> starts = solveStarts(tested, onWork);
  if (!starts) return std::unexpected(starts.error());
  // A judge may start above the end of the game.
  for (size_t i = 0; i < ranges.size(); ++i) starts->numbering.ranges[i].first = ranges[i].first;
  const Parts ownParts =
      mapped<Spot>(state->parts(), [&](const Spot& part) { return starts->numbering.told(part); });
  const auto game = std::make_shared<const PosedGame>(
      PosedGame{tested, *starts, format, format.orderFor(own.numbering()), ownParts});
  Trials trials = trialsOf(game);
  if (trials.plain.empty()) return refuse("The game has no start that a program could be tested on");

  const auto answerSourceFor = [state, game](const Case& numbers) {
    const SolveRequest shown =
        state->withJudgesRules().judgesCase()->withCase(numbers).as<State>()->request();
    return AnswerSource(game->starts.game->covers(shown) ? game->starts.game
                                                         : solveRequest(shown).value_or(nullptr));
  };
  const FamousGame* famous = findJudgedGame(own, format);
  const bool isJudgesOwn = famous != nullptr && famous->hasJudgesFormat();
  return Problem{.id = "lab",
                 .format = formatOf(game),
                 .trials = std::move(trials),
                 .judge = famous != nullptr && famous->judgeRunsWindows ? windowsJudge : usualJudge,
                 .link = state->rulesLink(),
                 .name = isJudgesOwn ? formatted("{} ({})", famous->name, famous->source) : "",
                 .famousId = isJudgesOwn ? famous->id : "",
                 .inputNote = noteOnInput(*game),
                 .answerSourceFor = answerSourceFor};
}

}  // namespace chipboard::lab
