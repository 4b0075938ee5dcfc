#include "bishop/game.hpp"
#include "helpers.hpp"
#include "reference/naive.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::bishop {
namespace {

TEST(Bishop, CountsAndRoutesAgreeWithASearchFromAll64Squares) {
  std::map<int64_t, int> squaresWithCount;
  for (const Cell from : naive::cellsOf(board)) {
    const auto distances = naive::bishopDistances(from);
    EXPECT_EQ(countMoves(from),
              std::ranges::count_if(distances, [](const auto& entry) { return entry.second == 1; }));
    ++squaresWithCount[countMoves(from)];
    for (const Cell to : naive::cellsOf(board)) {
      const auto found = distances.find({to.row, to.column});
      const int distance = found == distances.end() ? -1 : found->second;
      const std::optional<Cell> turn = turningSquare(from, to);
      ASSERT_EQ(isMove(from, to), distance == 1);
      ASSERT_EQ(turn.has_value(), distance == 2);
      ASSERT_TRUE(!turn || (board.contains(*turn) && isMove(from, *turn) && isMove(*turn, to)));
    }
  }
  EXPECT_EQ(squaresWithCount, (std::map<int64_t, int>{{7, 28}, {9, 20}, {11, 12}, {13, 4}}));
}

TEST(Bishop, ExplainsTheSumAndEachSquare) {
  const Answers answers{State(bishop::Setup{{.square = {5, 4}}})};
  for (const char* part :
       {"From (5, 4)", "3 up-left, 4 up-right, 3 down-left, 3 down-right", "3 + 4 + 3 + 3 = 13"}) {
    EXPECT_CONTAINS(reasonText(answers), part);
  }
  EXPECT_CONTAINS(answers.tip(0, {1, 8}), "(1, 8): one move");
  EXPECT_CONTAINS(answers.tip(0, {8, 3}), "(8, 3): two moves, by (6, 5)");
  EXPECT_CONTAINS(answers.tip(0, {1, 1}), "(1, 1): never, as the bishop stays on dark squares");
}

TEST(Bishop, TheTextDiagramHasTheRoute) {
  const std::string text = writeDiagram(shownAt("#bishop?at=3,1&n=3&to=3,3"));
  EXPECT_CONTAINS(text, "1 . . *\n2 . r .\n3 B . R\n");
  EXPECT_CONTAINS(text, "Shortest route: (3, 1), (2, 2), (3, 3).");
  EXPECT_CONTAINS(writeDiagram(shownAt("#bishop?at=3,1&n=3&to=3,2")), "No route leads to (3, 2).");
}

TEST(Bishop, TheTextDiagramHasTheWholeBoard) {
  EXPECT_EQ(writeDiagram(shownAt("#bishop?at=5,4&rays=on")),
            "  1 2 3 4 5 6 7 8\n"
            "1 . . . . . . . *\n"
            "2 * . . . . . * .\n"
            "3 . * . . . * . .\n"
            "4 . . * . * . . .\n"
            "5 . . . B . . . .\n"
            "6 . . * . * . . .\n"
            "7 . * . . . * . .\n"
            "8 * . . . . . * .\n"
            "* = reached in one move; B = the bishop, on (5, 4)\nDiagonals: 3 + 4 + 3 + 3 = 13.\n");
}

TEST(Bishop, TheSwitchShowsEverySquaresCount) {
  Session session;
  session.openLink("#bishop?at=5,4&counts=on");
  EXPECT_CONTAINS(textsOf(session.scene()), "|7|9|9|9|9|9|9|7|7|9|11|11|11|11|9|7|7|9|11|13|13|11|9|7|");
  EXPECT_CONTAINS(textsOf(session.scene()), "Reached in one move");
  EXPECT_EQ(fillAt(session.scene(), session.shown().camera.centerOf({1, 1})), Role::lightSquare);
}

TEST(Bishop, CountsAndRoutesAmongBlockersAgreeWithASearch) {
  Random random(7);
  for (int64_t side = sides.first; side <= sides.last; side += 1 + side / 8) {
    Position position{side, {random.within({1, side}), random.within({1, side})}};
    std::vector<Cell> blockers = naive::cellsOf({side, side});
    std::erase_if(blockers, [&](Cell cell) { return cell == position.square || !random.oneIn(4); });
    for (const Cell blocker : blockers) position.blocked.set(Position::indexOf(blocker));
    const auto distances = naive::bishopDistances(position.square, side, blockers);
    EXPECT_EQ(position.countFrom(position.square),
              std::ranges::count_if(distances, [](const auto& entry) { return entry.second == 1; }));
    const Routes routes(position);
    for (const Cell to : position.squares()) {
      const auto found = distances.find({to.row, to.column});
      const std::vector<Cell> route = routes.to(to);
      ASSERT_EQ(std::ssize(route), found == distances.end() ? 0 : found->second + 1);
      for (size_t i = 1; i < route.size(); ++i) {
        ASSERT_TRUE(isMove(route[i - 1], route[i]) &&
                    distances.at({route[i].row, route[i].column}) == static_cast<int>(i));
      }
    }
  }
}

TEST(Bishop, ATapPlacesAndRemovesABlocker) {
  Session session = sessionAt("#bishop?at=5,4");
  for (const char* link : {"#bishop?at=5,4&blocks=3,6", "#bishop?at=5,4"}) {
    for (const auto phase : {Pointer::Phase::down, Pointer::Phase::up}) {
      session.point(phase, {0, session.shown().camera.centerOf({3, 6})});
    }
    EXPECT_EQ(writeLink(session.document()), link);
  }
  const Shown blocked = shownAt("#bishop?at=5,4&blocks=3,6");
  EXPECT_EQ(blocked.answer, "10");
  EXPECT_CONTAINS(blocked.reason().text(),
                  "just before the blocker on (3, 6). Their lengths are 3 up-left, 1 up-right");
}

TEST(Bishop, ASmallerBoardKeepsTheBlockers) {
  Session session = sessionAt("#bishop?at=5,4&blocks=3,3,7,1");
  session.slide("size", 3, false);
  EXPECT_EQ(writeLink(session.document()), "#bishop?at=2,3&n=3&blocks=3,3&spareblocks=7,1");
  session = sessionAt(writeLink(session.document()));
  session.slide("size", 8, false);
  EXPECT_EQ(writeLink(session.document()), "#bishop?at=2,3&blocks=3,3,7,1");
}

TEST(Bishop, ATappedRouteStaysAndIsInTheLink) {
  Session session = sessionAt("#bishop?at=5,4&tap=route");
  for (const auto phase : {Pointer::Phase::down, Pointer::Phase::up, Pointer::Phase::leave}) {
    session.point(phase, {0, session.shown().camera.centerOf({8, 3})});
  }
  EXPECT_EQ(writeLink(session.document()), "#bishop?at=5,4&tap=route&to=8,3");
  const Session opened = sessionAt("#bishop?at=5,4&to=8,3");
  EXPECT_CONTAINS(opened.reason().remark, "To (8, 3): two moves, by (6, 5)");
  EXPECT_CONTAINS(textsOf(opened.scene()), "|Shortest route|");
  EXPECT_CONTAINS(readLink("#bishop?at=5,4&to=9,1").error().message,
                  "to=\"9,1\": it must be a row and a column");
}

TEST(Bishop, AnotherBoardHasItsOwnNamesAndLimits) {
  Session session = sessionAt("#bishop?at=15,12&n=20");
  EXPECT_EQ(session.shown().verdict, "The bishop reaches 29 squares in one move from (15, 12).");
  EXPECT_TRUE(session.openText("t20"));
  EXPECT_EQ(writeLink(session.document()), "#bishop?at=1,20&n=20");
  EXPECT_FALSE(session.openText("u1"));
  EXPECT_FALSE(session.error().contains("h8")) << session.error();
  EXPECT_FALSE(session.openText("21 1"));
  EXPECT_CONTAINS(session.error(), "from 1 to 20");
  for (const auto& [link, cause] : {std::pair{"#bishop?n=27", "from 2 to 26"},
                                    {"#bishop?at=9,1", "from 1 to 8"},
                                    {"#bishop?blocks=1", "a row and a column"},
                                    {"#bishop?blocks=9,9", "from 1 to 8"},
                                    {"#bishop?blocks=5,4", "the bishop stands"}}) {
    EXPECT_CONTAINS(readLink(link).error().message, cause);
  }
}

TEST(Bishop, ALayerShowsTheMovesToEachSquare) {
  EXPECT_CONTAINS(writeDiagram(shownAt("#bishop?at=1,1&n=3&distances=on")), "1 B x 2\n2 x 1 x\n3 2 x 1\n");
  EXPECT_CONTAINS(textsOf(sessionAt("#bishop?at=1,1&n=3").scene()), "1|2|3|1|2|3|Reached");
}

}  // namespace
}  // namespace chipboard::bishop
