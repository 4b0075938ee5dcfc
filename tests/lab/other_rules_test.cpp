// The Lab's Play, Why, map and words need no painted rules. Here they serve a sum of two heaps of Nim, on a
// strip that is too short to show the larger one.
#include "app/board.hpp"
#include "draw/regions.hpp"
#include "lab/answers.hpp"
#include "lab/picture.hpp"

namespace chipboard::nim {
namespace {

using Heaps = std::array<int64_t, 2>;
constexpr std::array<Piece, 2> heapPieces{{{"First"}, {"Second"}}};
constexpr int64_t largestOnShow = 3;

// A move is a heap, and how much is left of it.
struct State final : lab::State {
  State(Heaps itsHeaps, Player itsMover) : heaps(itsHeaps), mover(itsMover) {}

  Heaps heaps;
  Player mover;

  State played(const MoveId& move) const {
    State next(heaps, opponent(mover));
    next.heaps[static_cast<size_t>(move[0])] = move[1];
    return next;
  }

  std::vector<MoveId> legalMoves() const override {
    std::vector<MoveId> moves;
    for (int64_t heap = 0; const int64_t size : heaps) {
      for (int64_t left = 0; left < size; ++left) moves.push_back({heap, left});
      ++heap;
    }
    return moves;
  }
  bool isPass(const MoveId& /*move*/) const override { return false; }
  bool winsAtOnce(const MoveId& /*move*/) const override { return false; }
  std::string_view describeWin() const override { return {}; }
  lab::Stuck stuck() const override { return lab::Stuck::loses; }
  lab::Draws draws() const override { return lab::Draws::draw; }
  lab::MapStyle mapStyle() const override { return {.numbers = lab::Numbers::grundy}; }

  Player toMove() const override { return mover; }
  AnyState after(const MoveId& move) const override { return played(move); }
  std::optional<Cell> targetOf(const MoveId& move) const override {
    return move[1] <= largestOnShow ? std::optional(Cell{1, move[1] + 1}) : std::nullopt;
  }
  std::optional<size_t> movingPiece() const override { return {}; }
  std::string nameMove(const MoveId& move) const override {
    return formatted("{} and {}", played(move).heaps[0], played(move).heaps[1]);
  }
  std::string describeMove(const MoveId& move) const override { return "leaves " + nameMove(move); }

  std::optional<Fault> fault() const override { return {}; }
  std::span<const Piece> pieces() const override { return heapPieces; }
  Cell cellOf(size_t piece) const override { return {1, heaps[piece] + 1}; }
  AnyState withPieceOn(size_t piece, Cell cell) const override {
    State moved = *this;
    moved.heaps[piece] = cell.column - 1;
    return moved;
  }
  std::vector<Control> controls(const ControlContext& /*context*/) const override { return {}; }
  AnyState withLinkKeys(LinkKeys& /*keys*/, ModeId /*mode*/) const override { return *this; }
  std::string describeRules() const override { return "Take from one heap."; }
  Prompt prompt() const override { return {}; }
  std::string cellName(Cell cell) const override { return decimal(cell.column - 1); }
  chipboard::Grid grid(ModeId /*mode*/) const override { return {{1, largestOnShow + 1}}; }
  Picture picture(const PaintContext& context) const override {
    using Context = ContextWith<State>;
    const Context own{context, *this};
    return {own.painter([](Scene& scene, const Context& it) { paintPlainBoard(scene, it.camera); }),
            own.painter([](Scene& scene, const Context& it) { lab::paintTrail(scene, it, true); })};
  }

  bool equals(const GameState& other) const override {
    const auto* same = dynamic_cast<const State*>(&other);
    return same != nullptr && same->heaps == heaps && same->mover == mover;
  }
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
};

// Equal heaps lose, and the loser takes one at a time.
lab::Value valueOf(const State& state) {
  const auto [smaller, larger] = std::ranges::minmax(state.heaps);
  if (smaller == larger) return {winFor(opponent(state.mover)), lab::Ending::win, 2 * smaller};
  return {winFor(state.mover), lab::Ending::win, 2 * smaller + 1};
}

struct Answers final : lab::Answers {
  explicit Answers(State itsState) : own(std::move(itsState)) {}

  State own;

  const State& state() const override { return own; }
  lab::Value value() const override { return valueOf(own); }
  lab::Value valueAfter(const MoveId& move) const override { return valueOf(own.played(move)); }
  MoveId bestMove() const override { return rankedMoves().front(); }
  std::optional<int64_t> grundy() const override { return own.heaps[0] ^ own.heaps[1]; }
  std::optional<lab::Value> valueAt(ModeId /*mode*/, size_t piece, Cell cell) const override {
    return valueOf(*own.withPieceOn(piece, cell).as<State>());
  }
  std::optional<int64_t> grundyAt(Cell cell) const override { return cell.column - 1; }
  std::string_view whyNoGrundyNumbers() const override { return {}; }
  lab::Counts countsByRound(int64_t /*round*/) const override { return {}; }
  int64_t finalRound() const override { return 0; }
  int64_t largestGrundy() const override { return largestOnShow; }
};

std::shared_ptr<const GameAnswers> State::answers(const std::shared_ptr<const SolvedTable>& /*table*/) const {
  return std::make_shared<const Answers>(*this);
}

constexpr std::array nimLayers{mapLayer, proofLayer("proof")};
constexpr Game nimGame{.id = "nim",
                       .opening = [] { return AnyState(State({2, 6}, Player::alice)); },
                       .pieces = heapPieces,
                       .moveName = "move",
                       .layers = nimLayers};
constexpr std::array<const Game*, 1> onlyNim{&nimGame};

struct OtherRules : Board6x5 {
  OtherRules() { session = Session(onlyNim); }
};

TEST_F(OtherRules, WhyListsTheMovesThatLeaveThePicture) {
  EXPECT_EQ(session.shown().verdict, "Alice wins, in 5 moves.");
  EXPECT_EQ(session.reason().remark, "1 of Alice's 8 moves leads to a loss for Bob.");
  EXPECT_CONTAINS(session.diagram(), "0 1 2 3");
  type({"q"});
  EXPECT_CONTAINS(session.reason().text(), "she leaves 2 and 2. The Grundy number is 4");
  const std::vector<std::string> moves = mapped(control("move-results").options, &Option::label);
  EXPECT_EQ(moves.size(), 8);
  EXPECT_EQ(moves.front(), "2 and 2: Alice wins in 5 moves");
  EXPECT_EQ(std::ranges::count(moves, "2 and 5: Bob wins in 6 moves"), 1);
}

TEST_F(OtherRules, PlayAndLinksHoldSuchAMove) {
  ASSERT_TRUE(session.openLink("#nim?mode=play"));
  EXPECT_TRUE(session.typeMove("1.5"));
  EXPECT_EQ(link(), "#nim?mode=play&moves=1.5,1.2");
  EXPECT_EQ(readLink(link(), onlyNim), session.document());
  EXPECT_CONTAINS(session.reason().remark,
                  "Alice leaves 2 and 5. The result stays as it was if Alice leaves 2 and 2.");
  EXPECT_CONTAINS(session.figure({}), "<circle");
}

}  // namespace
}  // namespace chipboard::nim
