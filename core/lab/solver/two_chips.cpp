// Two chips have up to 33 million positions, so they are labelled a band at a time. Each round looks only
// at the bands with a move to something that the last round labelled.
#include <bit>
#include <utility>

#include "lab/solver/band_moves.hpp"
#include "lab/solver/roles.hpp"
#include "lab/solver/solvers.hpp"
#include "lab/solver/worklist.hpp"

namespace chipboard::lab {
namespace {

// The positions from which play is bound to reach some end: one player's win, or else a player left stuck.
// One joins when all of its moves lead to members. For the winner, one move is enough.
struct Attractor {
  bool isGrowing() const { return !aliceWork.isEmpty() || !bobWork.isEmpty(); }

  Bits& members;
  std::optional<Player> winner = {};
  Worklist aliceWork = {};  // with Alice to move
  Worklist bobWork = {};
};

// Returns false to cancel.
using OnRound = std::function<bool()>;

enum class Stop : std::uint8_t { finished, paused, cancelled };

struct Found {
  Place place;
  Band band;
};

// The cells from which a chip that is alone on the board cannot go on moving for ever.
std::vector<bool> cellsThatRunOut(const Grid& grid, Player player) {
  std::vector<int> untried(grid.size());
  std::vector<size_t> found;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    for (const Move move : grid.moves(player)) {
      grid.follow(move, cell, [&](size_t /*to*/) { ++untried[cell]; });
    }
    if (untried[cell] == 0) found.push_back(cell);
  }
  std::vector<bool> runsOut(grid.size());
  for (size_t i = 0; i < found.size(); ++i) {
    runsOut[found[i]] = true;
    for (const Move move : grid.moves(player)) {
      grid.follow({-move.down, -move.right, move.steps}, found[i], [&](size_t from) {
        if (--untried[from] == 0) found.push_back(from);
      });
    }
  }
  return runsOut;
}

class TwoChipSolver {
 public:
  // The table has the wins that were found so far.
  TwoChipSolver(const Rules& rules, Table& table)
      : rules_(rules), grid_(rules), layout_(rules), moves_(rules, grid_), table_(table) {
    for (size_t number = 0; number < grid_.size(); ++number) {
      const Cell cell = grid_.cell(number);
      if (grid_.tile(number) != Tile::block) mark(unblocked_[bandOf(cell)], bandOf(cell), cell);
      if (isGoalFor(grid_.tile(number), Player::bob)) mark(bobGoals_[bandOf(cell)], bandOf(cell), cell);
    }
  }

  // Goes on from this round, until there are no more wins or it has tried so many moves.
  Stop findWins(Player winner, std::uint32_t& round, int64_t mostTried, const OnRound& onRound) {
    // No move leads into an empty set, so this finds the starts that have any move.
    std::ranges::fill(open(), 0);
    const Bits nothing = open();
    forEachPlace([&](Place place) {
      moves_.withMoveInto(nothing, true, place, starts(place)).store(&open()[wordOf(place)]);
    });
    Attractor wins{.members = winsOf(table_, winner), .winner = winner};
    seed(wins,
         [&](Place place) { return wonAlready(place, winner) | Band::load(&wins.members[wordOf(place)]); });
    for (size_t word = 0; word < open().size(); ++word) {
      open()[word] &= ~(table_.aliceWins[word] | table_.bobWins[word]);
    }
    for (round_ = round; wins.isGrowing() && moves_.tried() < mostTried; round = ++round_) {
      if (!onRound()) return Stop::cancelled;
      if (round_ >> table_.moves.size() != 0) table_.moves.emplace_back(layout_.words());
      grow(wins);
    }
    // The table holds only starts, so that its bits can be counted.
    forEachPlace([&](Place place) {
      Word* const rows = &wins.members[wordOf(place)];
      (Band::load(rows) & starts(place)).store(rows);
    });
    return wins.isGrowing() ? Stop::paused : Stop::finished;
  }

  // Closes the draws in which every drawing line leaves a player stuck.
  bool sortDraws(const OnRound& onRound) {
    Bits ending = open();
    for (Word& word : ending) word = ~word;
    Attractor draws{.members = ending};
    // Endless play needs endless moves of both chips. Knowing that saves a round for each move of a long
    // game.
    const std::vector<bool> aliceRunsOut = cellsThatRunOut(grid_, Player::alice);
    const Map bobRunsOut = mapOf(cellsThatRunOut(grid_, Player::bob));
    const auto knownToEnd = [&](Place place) {
      const size_t word = wordOf(place);
      const Band runsOut =
          Band::filled(aliceRunsOut[place.aliceCell]) | Band::load(bobRunsOut[place.band].data());
      const Band stillOpen = Band::load(&open()[word]) & ~runsOut;
      stillOpen.store(&open()[word]);
      return starts(place) &
             ~(stillOpen | Band::load(&table_.aliceWins[word]) | Band::load(&table_.bobWins[word]));
    };
    for (seed(draws, knownToEnd); draws.isGrowing(); grow(draws)) {
      if (!onRound()) return false;
    }
    return true;
  }

 private:
  using Map = std::array<BandRows, twoChipLimits.side / bandRows>;

  Map mapOf(const std::vector<bool>& cells) const {
    Map map{};
    for (size_t number = 0; number < grid_.size(); ++number) {
      const Cell cell = grid_.cell(number);
      if (cells[number]) mark(map[bandOf(cell)], bandOf(cell), cell);
    }
    return map;
  }

  // The starts that have a move and no label yet. Those that never get one are the endless draws.
  Bits& open() { return table_.endless; }
  size_t wordOf(Place place) const { return layout_.bandWord(place.toMove, place.aliceCell, place.band); }

  void forEachPlace(const auto& visit) const {
    for (const Player toMove : bothPlayers) {
      for (size_t cell = 0; cell < grid_.size(); ++cell) {
        if (grid_.tile(cell) == Tile::block) continue;
        for (size_t band = 0; band < layout_.bands(); ++band) visit(Place{toMove, cell, band});
      }
    }
  }

  Band meeting(Place place) const { return bitOf(place.band, grid_.cell(place.aliceCell)); }

  Band apart(Place place) const { return Band::load(unblocked_[place.band].data()) & ~meeting(place); }

  Band onGoal(Place place, Player player) const {
    if (player == Player::bob) return Band::load(bobGoals_[place.band].data());
    return Band::filled(isGoalFor(grid_.tile(place.aliceCell), Player::alice));
  }

  Band starts(Place place) const {
    return apart(place) & ~onGoal(place, Player::alice) & ~onGoal(place, Player::bob);
  }

  // The positions where the game is over, and this player has won it.
  Band wonAlready(Place place, Player winner) {
    const Player moved = opponent(place.toMove);
    Band won;
    if (winnerOfMeeting(rules_.meet, moved) == winner) won = meeting(place);
    if (moved == winner) won = won | (apart(place) & onGoal(place, winner));
    if (rules_.stuck == (moved == winner ? Stuck::loses : Stuck::wins)) {
      won = won | (starts(place) & ~Band::load(&open()[wordOf(place)]));
    }
    return won;
  }

  void seed(Attractor& attractor, const auto& firstMembers) {
    forEachPlace([&](Place place) {
      if (const Band band = firstMembers(place); !band.isEmpty()) admit(attractor, place, band);
    });
  }

  // One round. Bob's turns read the set too, so if they have work, what is found for Alice's has to wait:
  // otherwise the round would go back by two moves.
  void grow(Attractor& attractor) {
    const bool bobHasWork = !attractor.bobWork.isEmpty();
    attractor.aliceWork.drain([&](size_t cell, BandSet bands) {
      findNewMembers<Player::alice>(attractor, cell, bands, [&](Place place, const Band& band) {
        if (bobHasWork) {
          waiting_.push_back({place, band});
        } else {
          admit(attractor, place, band);
        }
      });
    });
    if (!bobHasWork) return;
    attractor.bobWork.drain([&](size_t cell, BandSet bands) {
      // The same cells lead to every band of a map, so they are told just once.
      BandSet changed = 0;
      findNewMembers<Player::bob>(attractor, cell, bands, [&](Place place, const Band& band) {
        band.addTo(&attractor.members[wordOf(place)]);
        changed |= 1U << place.band;
      });
      if (changed != 0) addAliceWork(attractor, cell, changed);
    });
    for (const auto& [place, band] : waiting_) admit(attractor, place, band);
    waiting_.clear();
  }

  template <Player toMove>
  [[gnu::always_inline]] void findNewMembers(const Attractor& attractor, size_t cell, BandSet bands,
                                             const auto& onFound) {
    const bool needsAll = attractor.winner != toMove;
    for (; bands != 0; bands &= bands - 1) {
      const Place place{toMove, cell, static_cast<size_t>(std::countr_zero(bands))};
      const size_t word = wordOf(place);
      prefetch(attractor, word + 2 * layout_.mapWords());
      const Band candidates = Band::load(&open()[word]);
      if (candidates.isEmpty()) continue;
      // All moves lead into the set when none leads out of it. Each call is compiled for its own constant.
      const Band joining = needsAll
                               ? candidates ^ moves_.withMoveInto(attractor.members, true, place, candidates)
                               : moves_.withMoveInto(attractor.members, false, place, candidates);
      if (joining.isEmpty()) continue;
      (candidates ^ joining).store(&open()[word]);
      if (attractor.winner) recordRound(word, candidates);
      onFound(place, joining);
    }
  }

  // The tables are far larger than the processor's cache. Neighbouring maps mostly have work in the same
  // bands, so those are asked for a little before their turn. Unless it is inlined, GCC drops the call,
  // since it has no effect that the compiler can see.
  [[gnu::always_inline]] void prefetch(const Attractor& attractor, size_t word) {
    if (word >= open().size()) return;
    __builtin_prefetch(&open()[word]);
    __builtin_prefetch(&attractor.members[word]);
    for (auto stale = attractor.winner ? staleDigits(word) : 0; stale != 0; stale &= stale - 1) {
      __builtin_prefetch(rowsOfDigit(stale, word));
    }
  }

  // The binary digits in which this round differs from the count that a band's open positions have.
  std::uint32_t staleDigits(size_t word) const { return recorded_[word / bandRows] ^ round_; }

  // Of the lowest of these digits.
  Word* rowsOfDigit(std::uint32_t digits, size_t word) {
    return &table_.moves[static_cast<size_t>(std::countr_zero(digits))][word];
  }

  // Sets the count of moves to this round for all of a band's open positions, not just for those that are
  // now won. They all had the same count, so only the digits that differ are written, which is about two.
  [[gnu::always_inline]] void recordRound(size_t word, const Band& positions) {
    for (auto stale = staleDigits(word); stale != 0; stale &= stale - 1) {
      Word* const rows = rowsOfDigit(stale, word);
      (Band::load(rows) ^ positions).store(rows);
    }
    recorded_[word / bandRows] = round_;
  }

  // Adds them, and puts the bands that lead to them on the worklists.
  [[gnu::always_inline]] void admit(Attractor& attractor, Place place, const Band& band) {
    band.addTo(&attractor.members[wordOf(place)]);
    if (place.toMove == Player::alice) {
      attractor.bobWork.add(place.aliceCell, moves_.bobSources(place.band, band));
    } else {
      addAliceWork(attractor, place.aliceCell, 1U << place.band);
    }
  }

  void addAliceWork(Attractor& attractor, size_t target, BandSet bands) {
    for (const size_t source : moves_.aliceSources(target)) attractor.aliceWork.add(source, bands);
  }

  const Rules& rules_;
  Grid grid_;
  Layout layout_;
  BandMoves moves_;
  Table& table_;
  Map unblocked_ = {};
  Map bobGoals_ = {};
  std::vector<Found> waiting_;
  std::vector<std::uint32_t> recorded_ =
      std::vector<std::uint32_t>(layout_.words() / bandRows);  // for each band
  std::uint32_t round_ = 0;
};

}  // namespace

// A round fills a band fastest if the length of a win depends on the chip that stands still in it, which is
// Alice's. That is mostly the winner's chip, so Bob's wins are found as Alice's, with the roles swapped.
// Where the loser drags the game out, the other way round is far quicker. So a long solve takes turns between
// the two, and goes on from what it has found.
std::optional<Table> solveTwoChips(const Rules& rules, const OnProgress& onProgress,
                                   int64_t movesOfFirstTurn) {
  Progress progress;
  const OnRound onRound = [&] { return onProgress({progress.round++, progress.isSortingDraws}); };
  Table table = emptyTable(Layout(rules));
  Rules current = withRolesSwapped(rules);
  const auto swapRoles = [&] {
    table = withRolesSwapped(std::move(table), current);
    current = withRolesSwapped(std::move(current));
  };
  for (const bool isLastWinner : {false, true}) {
    std::uint32_t round = 1;
    for (int64_t turn = 0;; ++turn, swapRoles()) {
      const Player winner = turn % 2 == 0 ? Player::alice : Player::bob;
      TwoChipSolver solver(current, table);
      const Stop stop = solver.findWins(winner, round, movesOfFirstTurn << turn / 2, onRound);
      if (stop == Stop::cancelled) return std::nullopt;
      if (stop == Stop::paused || winner != Player::alice) continue;
      progress.isSortingDraws = isLastWinner;
      if (isLastWinner && rules.stuck == Stuck::draw && !solver.sortDraws(onRound)) return std::nullopt;
      break;
    }
    if (!isLastWinner) swapRoles();
  }
  return table;
}

}  // namespace chipboard::lab
