// The moves of two chips, made for a whole band of positions at once. A move of Alice's leads to the same
// band of another map. One of Bob's stays in its map, and shifts the rows and the columns.
#pragma once

#include "lab/solver/band.hpp"

namespace chipboard::lab {

// The positions with Alice's chip on one cell, and Bob's in one band.
struct Place {
  Player toMove = Player::alice;
  size_t aliceCell = 0;
  size_t band = 0;
};

class BandMoves {
 public:
  BandMoves(const Rules& rules, const Grid& grid);

  // Those of the `wanted` positions that have a move into the set, or with `isOutside`, out of it.
  [[gnu::always_inline]] Band withMoveInto(const Bits& set, bool isOutside, Place place, const Band& wanted) {
    const Band flip = Band::filled(isOutside);
    if (place.toMove == Player::alice) {
      return chipsBlock_ ? byAlice<true>(set, flip, place, wanted) : byAlice<false>(set, flip, place, wanted);
    }
    return chipsBlock_ ? byBob<true>(set, flip, place, wanted) : byBob<false>(set, flip, place, wanted);
  }

  // How many steps it has tried so far, each for a whole band.
  int64_t tried() const { return tried_; }

  const std::vector<std::uint16_t>& aliceSources(size_t cell) const { return aliceSources_[cell]; }

  // The bands from which Bob can move to the rows that have a bit set.
  BandSet bobSources(size_t band, const Band& positions) const {
    BandRows rows;
    positions.store(rows.data());
    BandSet sources = 0;
#pragma GCC unroll 8
    for (size_t row = 0; row < bandRows; ++row) {
      sources |= bobSources_[band * bandRows + row] * static_cast<BandSet>(rows[row] != 0);
    }
    return sources;
  }

 private:
  // Both lists give each move's steps in order, so that the other chip can cut a slide short.
  struct Target {
    std::uint16_t cell = 0;
    bool startsMove = false;
  };

  // A change of Bob's row and column, with the cells where the edges and the blocks allow it.
  struct Shift {
    BandRows from = {};
    int down = 0;
    int right = 0;
    bool startsMove = false;
  };

  // Long lists often find all that is wanted early. Asking after every move would cost more than it saves.
  static bool isDone(int tried, const Band& found, const Band& wanted) {
    return tried % 16 == 4 && (wanted & ~found).isEmpty();
  }

  template <bool chipsBlock>
  [[gnu::always_inline]] Band byAlice(const Bits& set, const Band& flip, Place place, const Band& wanted) {
    const Word* maps = &set[layout_.bandWord(Player::bob, 0, place.band)];
    Band found;
    [[maybe_unused]] Band inTheWay;
    int tried = 0;
    for (const Target target : aliceTargets_[place.aliceCell]) {
      Band reached = Band::load(maps + target.cell * layout_.mapWords()) ^ flip;
      if constexpr (chipsBlock) {
        if (target.startsMove) inTheWay = {};
        inTheWay = inTheWay | bitOf(place.band, grid_.cell(target.cell));
        reached = reached & ~inTheWay;
      }
      found = found | reached;
      if (isDone(++tried, found, wanted)) break;
    }
    tried_ += tried;
    return found & wanted;
  }

  template <bool chipsBlock>
  [[gnu::always_inline]] Band byBob(const Bits& set, const Band& flip, Place place, const Band& wanted) {
    const Word* rows = &set[layout_.bandWord(Player::alice, place.aliceCell, place.band)];
    Band found;
    [[maybe_unused]] Band cutShort;
    int tried = 0;
    for (const Shift& shift : bobShifts_[place.band]) {
      Band reached = Band::load(rows + shift.down) ^ flip;
      reached = (shift.right < 0 ? reached << -shift.right : reached >> shift.right) &
                Band::load(shift.from.data());
      if constexpr (chipsBlock) {
        if (shift.startsMove) cutShort = {};
        const Cell alice = grid_.cell(place.aliceCell);
        cutShort = cutShort | bitOf(place.band, {alice.row - shift.down, alice.column - shift.right});
        reached = reached & ~cutShort;
      }
      found = found | reached;
      if (isDone(++tried, found, wanted)) break;
    }
    tried_ += tried;
    return found & wanted;
  }

  void addAliceMoves(size_t from);
  void addBobMove(Move move, size_t band);

  const Grid& grid_;
  Layout layout_;
  bool chipsBlock_;
  std::vector<std::vector<Target>> aliceTargets_;         // for each cell
  std::vector<std::vector<std::uint16_t>> aliceSources_;  // for each cell
  std::vector<std::vector<Shift>> bobShifts_;             // for each band
  std::vector<BandSet> bobSources_;                       // for each row
  int64_t tried_ = 0;
};

}  // namespace chipboard::lab
