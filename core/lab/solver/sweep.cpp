#include <bit>

#include "lab/solver/layout.hpp"
#include "lab/solver/one_piece.hpp"
#include "lab/solver/slides.hpp"

namespace chipboard::lab {
namespace {

using score::Score;

// What a slide finds on its way from the last cell that has joined the line.
struct LineSummary {
  Score best = score::none;
  std::vector<Word> numbers;  // a bit for each Grundy number
  size_t fullWords = 0;       // at the front of those

  void add(Score own, std::uint32_t number) {
    best = std::min(best, own);
    if (number / wordBits >= numbers.size()) numbers.resize(number / wordBits + 1);
    numbers[number / wordBits] |= Word{1} << number % wordBits;
    while (fullWords < numbers.size() && numbers[fullWords] == ~Word{0}) ++fullWords;
  }
};

struct Slide {
  Move move;
  std::vector<std::uint32_t> lineOf;  // for each cell that is solved
};

class Sweep {
 public:
  explicit Sweep(const Rules& rules)
      : rules_(rules), cells_(static_cast<size_t>(rules.board.rows * rules.board.columns)) {
    swept_ = {Scores(cells_), std::vector<std::uint32_t>(cells_)};
    for (const Tile tile : {Tile::block, Tile::goal}) {
      for (const Cell cell : rules.tiles.find(tile, rules.board)) tiles_[numberOf(rules.board, cell)] = tile;
    }
    for (const Move move : simplified(rules.alice)) {
      if (isLongSlide(rules, move)) {
        slides_.push_back({move, std::vector<std::uint32_t>(cells_)});
      } else {
        walked_.push_back(move);
      }
    }
    ownLines_.resize(slides_.size());
  }

  std::optional<Swept> run() {
    bool hasLoop = false;
    forEachCell(rules_.board, [&](Cell cell) {
      const size_t number = numberOf(rules_.board, cell);
      if (hasLoop || tiles_[number] != Tile::empty || swept_.scores[number] != score::unseen) return;
      for (path_.push_back(cell); !path_.empty() && !hasLoop;) hasLoop = !visit(path_.back());
    });
    for (const Cell goal : rules_.tiles.find(Tile::goal, rules_.board)) {
      swept_.scores[numberOf(rules_.board, goal)] = score::lost;
    }
    return hasLoop ? std::nullopt : std::optional(std::move(swept_));
  }

 private:
  // What one cell's moves lead to.
  struct Outlook {
    Score best = score::none;
    std::optional<Cell> unsolved = {};
  };

  // Calls `visit` with the number of each cell that the move reaches, up to the first that is not solved.
  void follow(Cell from, Move move, Outlook& outlook, const auto& visit) {
    walk(rules_.board, rules_.wrap, from, move, [&](Cell cell) {
      const size_t number = numberOf(rules_.board, cell);
      if (tiles_[number] == Tile::block) return false;
      if (tiles_[number] == Tile::goal || swept_.scores[number] > score::open) return visit(number);
      outlook.unsolved = cell;
      return false;
    });
  }

  // A slide continues the line of the nearest cell that is no goal. Without one, it begins a line.
  void findLine(Cell from, size_t slide, Outlook& outlook) {
    std::optional<std::uint32_t> line;
    bool passesGoal = false;
    follow(from, slides_[slide].move, outlook, [&](size_t number) {
      passesGoal = passesGoal || tiles_[number] == Tile::goal;
      if (tiles_[number] != Tile::goal) line = slides_[slide].lineOf[number];
      return !line;
    });
    if (outlook.unsolved) return;
    ownLines_[slide] = line.value_or(static_cast<std::uint32_t>(lines_.size()));
    if (!line) lines_.emplace_back();
    if (passesGoal) lines_[ownLines_[slide]].add(score::lost, 0);
    outlook.best = std::min(outlook.best, lines_[ownLines_[slide]].best);
  }

  // The lowest bit that none of the lines has, and no walked move either.
  std::uint32_t smallestMissing() const {
    size_t word = 0;
    for (const std::uint32_t line : ownLines_) word = std::max(word, lines_[line].fullWords);
    for (;; ++word) {
      Word taken = word < reached_.numbers.size() ? reached_.numbers[word] : 0;
      for (const std::uint32_t line : ownLines_) {
        taken |= word < lines_[line].numbers.size() ? lines_[line].numbers[word] : 0;
      }
      if (taken != ~Word{0}) {
        return static_cast<std::uint32_t>(word * wordBits + static_cast<size_t>(std::countr_one(taken)));
      }
    }
  }

  // Solves the cell, or else goes on to one that it waits for. False if that is on the path already.
  bool visit(Cell cell) {
    const size_t own = numberOf(rules_.board, cell);
    Outlook outlook;
    for (const std::uint32_t number : reachedNumbers_) reached_.numbers[number / wordBits] = 0;
    reachedNumbers_.clear();
    for (size_t i = 0; i < walked_.size() && !outlook.unsolved; ++i) {
      follow(cell, walked_[i], outlook, [&](size_t number) {
        outlook.best =
            std::min(outlook.best, tiles_[number] == Tile::goal ? score::lost : swept_.scores[number]);
        reached_.add(0, reachedNumbers_.emplace_back(swept_.grundy[number]));
        return true;
      });
    }
    for (size_t slide = 0; slide < slides_.size() && !outlook.unsolved; ++slide) {
      findLine(cell, slide, outlook);
    }
    if (outlook.unsolved) {
      swept_.scores[own] = score::open;
      path_.push_back(*outlook.unsolved);
      return swept_.scores[numberOf(rules_.board, *outlook.unsolved)] == score::unseen;
    }
    swept_.scores[own] = score::fromBestMove(outlook.best, rules_.stuck);
    swept_.grundy[own] = smallestMissing();
    for (size_t slide = 0; slide < slides_.size(); ++slide) {
      slides_[slide].lineOf[own] = ownLines_[slide];
      lines_[ownLines_[slide]].add(swept_.scores[own], swept_.grundy[own]);
    }
    path_.pop_back();
    return true;
  }

  const Rules& rules_;
  size_t cells_;
  std::vector<Tile> tiles_ = std::vector<Tile>(cells_);
  Moves walked_;
  std::vector<Slide> slides_;
  std::vector<LineSummary> lines_;
  Swept swept_;
  std::vector<Cell> path_;
  // Of the cell in hand.
  std::vector<std::uint32_t> ownLines_;
  LineSummary reached_;  // by its walked moves
  std::vector<std::uint32_t> reachedNumbers_;
};

}  // namespace

std::optional<Swept> sweepOnePiece(const Rules& rules) { return Sweep(rules).run(); }

}  // namespace chipboard::lab
