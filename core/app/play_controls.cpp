#include "app/play_controls.hpp"

#include <limits>

#include "app/play.hpp"

namespace chipboard::play {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;

// The computer may have made the first move, which the user cannot take back.
int64_t movesBeforeUsersFirst(const Content& content) { return content.isComputersTurnAfter(0) ? 1 : 0; }

// Always one row, with each move in its own place. It stays when the game is over, so that nothing else comes
// to lie where the last move was pressed.
Control moveButtons(const Shown& shown) {
  Control control{"next-move", Kind::moves, Place::main, "Next move"};
  const AnyState state = shown.state();
  const std::shared_ptr<const Match> match = state.match();
  const bool areTyped = !typedMoveName(shown).empty();
  for (int key = 1; const MoveId& move : offeredMoves(shown)) {
    const bool isLegal = canMake(shown, move);
    control.options.push_back(
        {.label = isLegal ? match->describeMove(move) : "",
         .action = isLegal ? Action(makeMove(move)) : action::Announce{"That move cannot be made."},
         .key = areTyped ? "" : decimal(key++),
         .help = isLegal ? describeMove(state, move) : "",
         .isEnabled = isLegal,
         .result = isLegal && shown.showsMap() ? resultAfter(shown, state, move) : ResultLabel(),
         .caption = move.empty() ? "" : match->nameMove(move)});
  }
  return control;
}

Control moveMenu(const Shown& shown, std::span<const MoveId> moves) {
  constexpr size_t most = 1000;
  Control menu{"all-moves", Kind::menu, Place::line, "All moves"};
  const std::shared_ptr<const Match> match = shown.state().match();
  for (const MoveId& move : moves.first(shown.isUsersTurn() ? std::min(moves.size(), most) : 0)) {
    menu.options.push_back({.label = match->nameMove(move), .action = makeMove(move)});
  }
  return menu;
}

// The moves that lie ahead in a rewound game would give hidden answers away.
int64_t movesToList(const Shown& shown) {
  return shown.answersHidden ? shown.movesShown : shown.line.length();
}

Control playbackButtons(const Shown& shown) {
  const int64_t first = movesBeforeUsersFirst(shown);
  const int64_t length = shown.line.length();
  const int64_t end = shown.movesShown < length ? length : std::numeric_limits<int64_t>::max();
  const bool canGoBack = shown.movesShown > first;
  const bool canGoOn = !shown.isOver();
  const bool isOn = shown.isAutoplaying;
  // Where the moves lie in several rows, the cursor needs all four arrows.
  const bool hasRows = shown.state().match()->legalMovesBlock().rows.size() > 1;
  const auto [backKey, nextKey] = hasRows ? std::array{"[", "]"} : std::array{"ArrowUp", "ArrowDown"};
  // A lesson's card has a Back and a Next of its own.
  const auto [back, next] = shown.isStudying ? std::array{"Earlier", "Later"} : std::array{"Back", "Next"};
  const auto turn = [&](int by) { return turnBy(shown, by).value_or(goTo(shown.movesShown)); };
  return {.id = "playback",
          .place = Place::main,
          .label = "Playback",
          .options = {
              {"start", "Start", goTo(first), "Home", "Go to the start", false, canGoBack},
              {"back", back, turn(-1), backKey, "Step back", false, canGoBack},
              {"auto", isOn ? "Stop" : "Auto", action::Autoplay{!isOn}, " ", "Start or stop autoplay", isOn},
              {"next", next, turn(1), nextKey, "Step forward, or play the best move", false, canGoOn},
              {"end", "End", goTo(end), "End", "Go to the last move, then to the end of best play", false,
               canGoOn}}};
}

// The line may be far too long to list. The part that is listed has at least ten moves on each side of the
// present one, and changes only once in twenty moves.
Control moveList(const Shown& shown) {
  constexpr int64_t stride = 20;
  const int64_t before = std::max<int64_t>(shown.movesShown - stride / 2 - 1, 0) / stride * stride;
  Control control{"moves", Kind::history, Place::line, "Moves"};
  for (int64_t number = before + 1; number <= std::min(before + 2 * stride, movesToList(shown)); ++number) {
    const Turn turn = shown.line.turn(shown.start, number);
    const std::shared_ptr<const Match> match = turn.before.match();
    control.options.push_back(
        {.label = formatted("{}. {}", number, describeMove(turn.before, turn.move)),
         .action = goTo(number),
         .isSelected = number == shown.movesShown,
         .isBlunder = isBlunder(shown, turn),
         .caption = formatted("{}. {}: {}", number, match->toMove(), match->nameMove(turn.move))});
  }
  return control;
}

}  // namespace

std::vector<Control> controls(const Shown& shown) {
  std::vector<Control> all{
      moveButtons(shown),
      playbackButtons(shown),
      withOptions({"side", Kind::choice, Place::line, "You play", 's'}, "Alice,Bob,Both,Watch",
                  static_cast<size_t>(shown.side),
                  [](int64_t side) { return takeSide(static_cast<Side>(side)); }),
      {"move", Kind::slider, Place::line, "Move", 'b', {}, shown.movesShown, {0, movesToList(shown)}, goTo},
      moveList(shown)};
  const std::shared_ptr<const Match> match = shown.state().match();
  if (const auto listed = match->listedMoves()) all.insert(all.begin(), moveMenu(shown, *listed));
  return all;
}

std::vector<Shortcut> digitKeys(const Shown& shown) {
  if (typedMoveName(shown).empty()) return {};
  const std::shared_ptr<const Match> match = shown.state().match();
  std::vector<Shortcut> keys;
  for (int64_t digit = 1; digit <= 9; ++digit) {
    const std::optional<MoveId> move = match->readMove(decimal(digit));
    if (move && canMake(shown, *move) && 10 * digit > match->legalMovesBlock().columns.last) {
      keys.push_back({decimal(digit), describeMove(shown.state(), *move), makeMove(*move)});
    }
  }
  return keys;
}

std::optional<Edit> turnBy(const Shown& shown, int by) {
  if (by < 0 ? shown.movesShown <= movesBeforeUsersFirst(shown) : shown.isOver()) return std::nullopt;
  return goTo(shown.movesShown + (shown.isComputersTurnAfter(shown.movesShown + by) ? 2 * by : by));
}

Option tryAgain(const Shown& shown) {
  const std::optional<Turn> blunder = shown.lastBlunder();
  const std::string caption =
      blunder ? formatted("Try again from move {}", blunder->number) : "Try again from the start";
  return {.id = "try-again",
          .label = "Try again",
          .action = goTo(blunder ? blunder->number - 1 : movesBeforeUsersFirst(shown)),
          .key = "r",
          .help = caption,
          .isPrimary = true,
          .caption = caption};
}

std::vector<MoveId> offeredMoves(const Shown& shown) {
  const AnyState state = shown.state();
  std::vector<MoveId> moves = state.match()->offeredMoves();
  if (!shown.answerSource || !shown.showsMap() || moves.empty() ||
      state.match()->countLegalMoves() <= std::ssize(moves)) {
    return moves;
  }
  const MoveId best = shown.answerSource->bestPlay(state)->bestMove();
  // If the best move is not among them, the one in the middle makes room for it.
  if (std::erase(moves, best) == 0) moves.erase(moves.begin() + std::ssize(moves) / 2);
  moves.insert(moves.begin(), best);
  return moves;
}

bool canMake(const Shown& shown, const MoveId& move) {
  return shown.isUsersTurn() && !move.empty() && shown.state().match()->isLegal(move);
}

std::string_view typedMoveName(const Shown& shown) {
  if (shown.modeId != ModeId::play) return {};
  return shown.start.match()->movingPiece() ? "" : shown.game->moveName;
}

std::string describeMove(const AnyState& before, const MoveId& move) {
  const std::shared_ptr<const Match> match = before.match();
  return formatted("{} {}", match->toMove(), match->describeMove(move));
}

ResultLabel resultAfter(const Shown& shown, const AnyState& before, const MoveId& move) {
  return shown.answerSource ? shown.answerSource->bestPlay(before.match()->after(move))->resultLabel()
                            : ResultLabel();
}

bool isBlunder(const Shown& shown, const Turn& turn) {
  if (!shown.answerSource) return false;
  const auto outcomeOf = [&](const AnyState& state) {
    return shown.answerSource->bestPlay(state)->outcome();
  };
  return outcomeOf(turn.before.match()->after(turn.move)) != outcomeOf(turn.before);
}

}  // namespace chipboard::play
