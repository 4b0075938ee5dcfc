#include "tester/problems/lab/problem.hpp"

#include "lab/famous.hpp"

namespace chipboard::lab {
namespace {

// HackerRank's templates write to the file that this variable names.
constexpr Judge usualJudge{
    .name = typicalJudge.name, .seconds = 1, .megabytes = 256, .outputVariable = "OUTPUT_PATH"};
constexpr Judge windowsJudge{
    .name = "a typical Windows judge", .seconds = 1, .megabytes = 256, .runsWindows = true};

Field fieldOf(std::string_view name, const Setup& setup) {
  const bool isRow = name.starts_with('x');
  const int64_t size = isRow ? setup.rules.board.rows : setup.rules.board.columns;
  return {name,
          "",
          isRow ? "a row" : "a column",
          name.ends_with('b') ? "b" : "a",
          {setup.origin},
          {setup.origin + size - 1}};
}

std::string conflictIn(const Setup& setup, const Case& numbers) {
  const auto [a, b, toMove] = positionOf(setup, numbers);
  if (a == b) return "both chips are on one cell";
  const bool isBlocked = setup.rules.tiles.at(a) == Tile::block || setup.rules.tiles.at(b) == Tile::block;
  return formatted("{} starts on {}", setup.rules.hasTwoChips ? "a chip" : "the piece",
                   isBlocked ? "a block" : "its goal");
}

Format formatOf(const std::shared_ptr<const SolvedSetup>& game) {
  const Setup& setup = game->setup;
  const auto field = [&](std::string_view name) { return fieldOf(name, setup); };
  return {
      .fields = mapped<Field>(splitAt(fieldNamesOf(setup.rules), ' '), field),
      .isValid = [setup](const Case& numbers) { return isStart(setup.rules, positionOf(setup, numbers)); },
      .conflict = [setup](const Case& numbers) { return conflictIn(setup, numbers); },
      .layout = setup.reads,
      .solve = [game](const Case& numbers) { return static_cast<Answer>(game->valueOf(numbers).outcome); },
      .answerWords = {setup.says.begin(), setup.says.end()},
      .unusedWords = game->counts().draw > 0 ? 0U : 1U,
      .strictness = Strictness::exact};
}

std::shared_ptr<const SolvedGame> tableOf(Rules rules, Board board) {
  rules.board = board;
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): nothing cancels this solve, and the rules are valid.
  return std::make_shared<const SolvedGame>(solve(rules).value());
}

}  // namespace

Problem problemOf(const Setup& setup) {
  const Board board = testedBoard(setup);
  Setup tested = setup;
  tested.rules.board = board;
  const auto game = std::make_shared<const SolvedSetup>(SolvedSetup{tested, tableOf(setup.rules, board)});
  const auto answerSourceFor = [setup, game](const Case& numbers) {
    const Board shown = boardToShow(setup, positionOf(setup, numbers));
    return AnswerSource(shown == game->setup.rules.board ? game->table : tableOf(setup.rules, shown));
  };
  const FamousGame* famous = findJudgedGame(setup);
  const bool isJudgesOwn = famous != nullptr && famous->hasJudgesFormat();
  return {
      .id = "lab",
      .format = formatOf(game),
      .trials = trialsOf(game),
      .judge = famous != nullptr && famous->judgeRunsWindows ? windowsJudge : usualJudge,
      .link = writeSetup(setup),
      .name = isJudgesOwn ? formatted("{} ({})", famous->name, famous->source) : "",
      .famousId = isJudgesOwn ? famous->id : "",
      .inputNote = formatted("Each x is a row, and each y a column, of {} × {}.", board.rows, board.columns),
      .answerSourceFor = answerSourceFor};
}

}  // namespace chipboard::lab
