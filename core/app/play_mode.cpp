// Play: the user makes moves, against perfect play or for both sides.
#include "app/keyboard.hpp"
#include "app/move_results.hpp"
#include "app/navigation.hpp"
#include "app/play.hpp"
#include "app/play_controls.hpp"
#include "draw/legend.hpp"
#include "draw/regions.hpp"

namespace chipboard {
namespace {

std::string explainBlunder(const AnswerSource& answerSource, const Turn& blunder) {
  const std::shared_ptr<const BestPlay> before = answerSource.bestPlay(blunder.before);
  const std::shared_ptr<const BestPlay> after =
      answerSource.bestPlay(blunder.before.match()->after(blunder.move));
  return formatted("Move {} changed the result from \"{}\" to \"{}\": {}. {}", blunder.number,
                   describe(before->outcome()), describe(after->outcome()),
                   play::describeMove(blunder.before, blunder.move), before->explainBlunder(blunder.move));
}

std::optional<MoveId> usersMoveTo(const Shown& shown, Cell cell, std::optional<size_t> held = {}) {
  return shown.isUsersTurn() ? shown.state().match()->moveOf(held.value_or(shown.selectedPiece), cell)
                             : std::nullopt;
}

class PlayMode final : public Mode {
 public:
  std::string_view id() const override { return "play"; }
  std::string_view label() const override { return "Play"; }
  bool isOfferedBy(const AnyState& state) const override { return state.match() != nullptr; }

  std::optional<Film> film(const Content& content, const AnswerSource& /*answerSource*/) const override {
    return Film{content.movesShown, content.line.length(), play::goTo};
  }

  std::optional<Block> targets(const Content& content) const override {
    if (content.side == Side::watch || !content.isUsersTurn()) return std::nullopt;
    return content.state().match()->legalMovesBlock();
  }

  // Where the pieces are too far apart for their cells to be picked, the one that must move comes first.
  void openCamera(Camera& camera, const Content& content) const override {
    constexpr double smallestTarget = 8;
    camera.open(focusOf(content));
    const std::optional<size_t> piece = content.state().match()->movingPiece();
    if (piece && targets(content) && camera.cellSide() < smallestTarget) {
      camera.jumpTo(content.state()->cellOf(*piece));
    }
  }

  bool canDrag(const Shown& shown, size_t piece) const override {
    return shown.isUsersTurn() && shown.state().match()->canMove(piece);
  }

  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const override {
    const std::optional<MoveId> move = usersMoveTo(shown, cell, held);
    // Another piece of a sum may be the only one that can go there.
    const bool leavesPiece =
        move && held && shown.state().match()->after(*move)->cellOf(*held) == shown.state()->cellOf(*held);
    return leavesPiece ? std::nullopt : move.transform(play::makeMove);
  }

  std::optional<Cell> hit(const Shown& shown, Point point) const override {
    if (!shown.isUsersTurn() || usersMoveTo(shown, shown.camera.nearestCell(point))) return std::nullopt;
    for (const MoveId& move : play::offeredMoves(shown)) {
      if (!play::canMake(shown, move)) continue;
      const std::optional<Cell> target = shown.state().match()->targetOf(move);
      if (target && usersMoveTo(shown, *target) && hitsWidened(shown.camera, blockOf(*target), point)) {
        return target;
      }
    }
    return std::nullopt;
  }

  // Why has its own Back and Next.
  std::vector<Control> controls(const Shown& shown) const override {
    return shown.openStep > 0 ? moveResults(shown) : play::controls(shown);
  }

  std::vector<Option> offers(const Shown& shown) const override {
    return shown.isOver() ? std::vector{play::tryAgain(shown)} : std::vector<Option>();
  }

  std::vector<Shortcut> shortcuts(const Shown& shown) const override {
    const Block moves = shown.state().match()->legalMovesBlock();
    const Cell middle{(moves.rows.first + moves.rows.last) / 2,
                      (moves.columns.first + moves.columns.last) / 2};
    std::vector<Shortcut> keys = cursorKeys(shown, moves, middle, "Play the cursor's move");
    if (!shown.isUsersTurn()) {
      for (Shortcut& key : keys) key.action = action::Announce{"There is no move to choose."};
    }
    std::ranges::move(play::digitKeys(shown), std::back_inserter(keys));
    return keys;
  }

  std::optional<Edit> turnPage(const Shown& shown, int by) const override { return play::turnBy(shown, by); }

  std::optional<Action> readTyped(const Shown& shown, std::string_view text) const override {
    if (shown.isComputersTurnAfter(shown.movesShown)) return std::nullopt;
    return shown.state().match()->readMove(trimmed(text)).transform(play::makeMove);
  }

  Conclusion verdict(const Content& content, const GameAnswers& answers) const override {
    const std::optional<Outcome> outcome = content.repetitionAfter(content.movesShown);
    if (!outcome) return {answers.answer(), dynamic_cast<const BestPlay&>(answers).verdictInPlay()};
    return {std::string(name(*outcome)),
            formatted("{}: the position has come up before.", describe(*outcome))};
  }

  // At the end of a game it is a review.
  Reason reason(const Shown& shown, const AnswerSource& answerSource) const override {
    const std::shared_ptr<const GameAnswers> answers = answerSource.answers(shown.state());
    const std::optional<Turn> blunder = shown.lastBlunder();
    const std::string aboutBlunder = blunder ? explainBlunder(answerSource, *blunder) : "";
    if (!shown.isOver()) return {answers->reason(), aboutBlunder};
    const Outcome best = answerSource.bestPlay(shown.state())->outcome();
    if (shown.repetitionAfter(shown.movesShown).value_or(best) != best) {
      return {.remark = formatted(
                  "The game took {}, and went round in a circle. With best play, this position is \"{}\".",
                  counted(shown.movesShown, "move"), describe(best))};
    }
    const std::string noBlunder =
        formatted("No move changed the result: with best play the start is \"{}\" too.",
                  describe(answerSource.bestPlay(shown.start)->outcome()));
    return {.remark = formatted("The game took {}. {}", counted(shown.movesShown, "move"),
                                blunder ? aboutBlunder : noBlunder)};
  }

  std::string question(const Shown& shown) const override {
    if (shown.isOver()) return "Could it have ended another way?";
    return formatted("What should {} play?", shown.state().match()->toMove());
  }

  std::string hint(const Shown& shown) const override {
    if (shown.isOver()) {
      const std::optional<Turn> blunder = shown.lastBlunder();
      return blunder ? formatted("Move {} changed the result.", blunder->number)
                     : "Try again, with other moves.";
    }
    if (targets(shown)) {
      return shown.state().match()->movingPiece() ? "Drag your piece, or pick a move."
                                                  : "Pick a move on the board.";
    }
    return shown.awaitsAnswers ? "The computer moves once the game is solved."
                               : "Step through the moves, or press Auto.";
  }

  std::string keyHint(const Shown& shown) const override {
    return targets(shown) ? "Pick a move with the arrow keys, and press Enter." : hint(shown);
  }

  std::string tip(const Shown& shown, Cell cell) const override {
    const std::optional<MoveId> move = usersMoveTo(shown, cell);
    if (!move) return {};
    const std::string words = play::describeMove(shown.state(), *move);
    const std::string result = play::resultAfter(shown, shown.state(), *move).text;
    return result.empty() ? words : formatted("{}. {}", words, result);
  }
};

}  // namespace

const Mode& playMode() {
  static constexpr PlayMode mode;
  return mode;
}

}  // namespace chipboard
