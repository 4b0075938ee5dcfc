// Labels the positions of one piece one by one. Its moves are walked when they are needed, and never listed.
#include <utility>

#include "lab/solver/one_piece.hpp"
#include "lab/solver/slides.hpp"

namespace chipboard::lab {
namespace {

using score::Score;

// What is known of a long slide from one cell.
enum class Ahead : std::uint8_t { open, hasLoss, isAllTold };

// The positions with one player to move. One that stays open is an endless draw.
struct Side {
  Moves walked;
  Moves slides;
  Scores scores;
  std::vector<std::uint32_t>
      untried;               // its walked targets and long slides that may yet lead to no win for the other
  std::vector<bool> isTold;  // to its sources, as a win or a draw
  std::vector<std::vector<Ahead>> ahead;  // for each long slide
};

Move backwards(Move move) { return {-move.down, -move.right, move.steps}; }

class RoundSolver {
 public:
  // In an impartial game it makes no difference who is to move, so one side serves for both.
  explicit RoundSolver(const Rules& rules)
      : rules_(rules), grid_(rules), sides_(rules.isImpartial() ? 1 : 2) {
    for (size_t side = 0; side < sides_.size(); ++side) {
      Side& own = sides_[side];
      for (const Move move : grid_.moves(bothPlayers[side])) {
        (isLongSlide(rules, move) ? own.slides : own.walked).push_back(move);
      }
      own.scores.resize(grid_.size(), score::endless);
      own.untried.resize(grid_.size());
      own.isTold.resize(grid_.size());
      own.ahead.resize(own.slides.size(), std::vector<Ahead>(grid_.size()));
      for (size_t cell = 0; cell < grid_.size(); ++cell) start(side, cell);
    }
  }

  std::optional<std::vector<Scores>> solve(const OnProgress& onProgress) {
    Progress progress;
    for (Places* labelled : {&decided_, &drawn_}) {
      progress.isSortingDraws = labelled == &drawn_;
      for (; !labelled->empty(); ++progress.round) {
        if (!onProgress(progress)) return std::nullopt;
        for (const auto& [side, cell] : std::exchange(*labelled, {})) tellSources(side, cell);
      }
    }
    std::vector<Scores> scores;
    scores.reserve(sides_.size());
    for (Side& side : sides_) scores.push_back(std::move(side.scores));
    return scores;
  }

 private:
  using Places = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

  void label(size_t side, size_t cell, Score own) {
    sides_[side].scores[cell] = own;
    (own == score::noMoveLeft ? drawn_ : decided_).emplace_back(side, cell);
  }

  void start(size_t side, size_t cell) {
    Side& own = sides_[side];
    for (const Move move : own.walked) grid_.follow(move, cell, [&](size_t) { ++own.untried[cell]; });
    for (size_t slide = 0; slide < own.slides.size(); ++slide) {
      own.ahead[slide][cell] = Ahead::isAllTold;
      grid_.follow({own.slides[slide].down, own.slides[slide].right}, cell, [&](size_t) {
        own.ahead[slide][cell] = Ahead::open;
        ++own.untried[cell];
      });
    }
    if (grid_.tile(cell) == Tile::block) {
      own.scores[cell] = score::unseen;
    } else if (grid_.tile(cell) == Tile::goal) {
      label(side, cell, score::lost);
    } else if (own.untried[cell] == 0) {
      label(side, cell, score::fromBestMove(score::none, rules_.stuck));
    }
  }

  // A move to a lost position wins. Any other only counts once it is the last one to be tried.
  void tellSources(size_t side, size_t cell) {
    const Score target = sides_[side].scores[cell];
    const bool isLoss = target < score::endless;
    const size_t moverSide = sides_.size() - 1 - side;
    Side& mover = sides_[moverSide];
    const auto tell = [&](size_t source) {
      if (mover.scores[source] != score::endless || (!isLoss && --mover.untried[source] > 0)) return;
      label(moverSide, source, score::fromBestMove(target, rules_.stuck));
    };
    sides_[side].isTold[cell] = !isLoss;
    for (const Move move : mover.walked) grid_.follow(backwards(move), cell, tell);

    // Each cell hears from a long slide only once: of a loss on its way, or that all of its way has been
    // told.
    for (size_t slide = 0; slide < mover.slides.size(); ++slide) {
      std::vector<Ahead>& ahead = mover.ahead[slide];
      if (!isLoss && ahead[cell] != Ahead::isAllTold) continue;
      walk(rules_.board, Wrap::off, grid_.cell(cell), backwards(mover.slides[slide]), [&](Cell place) {
        const size_t source = numberOf(rules_.board, place);
        if (grid_.tile(source) == Tile::block || ahead[source] != Ahead::open) return false;
        ahead[source] = isLoss ? Ahead::hasLoss : Ahead::isAllTold;
        tell(source);
        return isLoss || sides_[side].isTold[source];
      });
    }
  }

  const Rules& rules_;
  Grid grid_;
  std::vector<Side> sides_;
  // Labelled in the last round, and not yet told to their sources.
  Places decided_;
  Places drawn_;
};

}  // namespace

std::optional<std::vector<Scores>> labelOnePiece(const Rules& rules, const OnProgress& onProgress) {
  return RoundSolver(rules).solve(onProgress);
}

}  // namespace chipboard::lab
