#include <set>

#include "chips/game.hpp"
#include "helpers.hpp"
#include "reference/naive.hpp"

namespace chipboard::chips {
namespace {

// The colours down one column of pixels.
std::set<Role> fillsDown(const Scene& scene, double x, Interval ys) {
  std::set<Role> roles;
  for (int64_t y = ys.first; y <= ys.last; ++y) {
    roles.insert(fillAt(scene, {x, static_cast<double>(y) + 0.5}));
  }
  return roles;
}

TEST(ChipsPicture, EveryCellShowsItsMinimaxOutcome) {
  constexpr Board board{9, 7};
  naive::Chips reference(board);
  for (const Cell fixed : naive::cellsOf(board)) {
    for (const bool variesAlice : {true, false}) {
      const Cell other{fixed.row % board.rows + 1, 1};
      const Cell alice = variesAlice ? other : fixed;
      const Cell bob = variesAlice ? fixed : other;
      const Session session =
          sessionAt(formatted("#chips?h=9&w=7&a={},{}&b={},{}&pick={}", alice.row, alice.column, bob.row,
                              bob.column, variesAlice ? "alice" : "bob"));
      const Scene scene = session.scene();
      for (const Cell cell : naive::cellsOf(board)) {
        if (cell == fixed) continue;
        ASSERT_EQ(fillAt(scene, session.shown().camera.centerOf(cell)),
                  fillOf(variesAlice ? reference.outcome(cell, fixed) : reference.outcome(fixed, cell)));
      }
    }
  }
}

TEST(ChipsPicture, TheReachesAreNamedBelowTheBoard) {
  const Session session = sessionAt("#chips?h=8&w=9&a=1,5&b=4,5&why=2");
  EXPECT_CONTAINS(textsOf(session.scene()), "|Alice: 3 to 7|Bob: 4 to 6|");
  for (const shape::Text& label : shapesOf<shape::Text>(session.scene())) {
    if (!label.text.contains(':')) continue;
    EXPECT_GT(label.at.y, session.shown().camera.boardBox().bottom);
  }
}

TEST(ChipsPicture, EveryPairOfTheAtlasShowsItsOutcomeAndOpensItself) {
  const Session session = sessionAt("#chips?h=6&w=5&a=2,2&b=5,3&mode=pairs");
  const Scene scene = session.scene();
  const State start(chips::Setup{.position = {{6, 5}, {2, 2}, {5, 3}}, .prefersOneGap = false});
  naive::Chips reference({6, 5});
  naive::forEachPair({6, 5}, [&](Cell alice, Cell bob) {
    const Cell cell{(alice.row - 1) * 7 + bob.row, (alice.column - 1) * 6 + bob.column};
    ASSERT_EQ(fillAt(scene, session.shown().camera.centerOf(cell)), fillOf(reference.outcome(alice, bob)));
    ASSERT_EQ(start.startAt(cell).value().as<State>()->position, (Position{{6, 5}, alice, bob}));
  });
  EXPECT_EQ(start.startAt({7, 2}), std::nullopt);  // a gutter
}

TEST(ChipsPicture, EveryPairOfOneGapShowsItsOutcome) {
  naive::Chips reference({14, 13});
  for (int64_t rowGap = 1; rowGap < 14; ++rowGap) {
    const Session session = sessionAt(formatted("#chips?h=14&w=13&a=2,2&b=5,3&mode=pairs&gap={}", rowGap));
    const Scene scene = session.scene();
    for (const Cell cell : naive::cellsOf({13, 13})) {
      ASSERT_EQ(fillAt(scene, session.shown().camera.centerOf(cell)),
                fillOf(reference.outcome({1, cell.row}, {1 + rowGap, cell.column})));
    }
  }
}

TEST(ChipsPicture, PairsGiveCountsAndShares) {
  EXPECT_CONTAINS(shownAt("#chips?h=6&w=5&a=2,2&b=5,3&mode=pairs").reason().text(),
                  "Alice 129 (14.83%), Bob 50 (5.747%), Draw 691 (79.43%)");
  EXPECT_CONTAINS(shownAt("#chips?h=1e6&w=1e9&a=2,2&b=5,3&mode=pairs").reason().text(),
                  "Draw 999999978166624500583333500000 (99.999998%)");
  EXPECT_CONTAINS(shownAt("#chips?h=1&w=2&a=1,1&b=1,2&mode=pairs").reason().text(),
                  "Alice 0 (0%), Bob 0 (0%), Draw 2 (100%)");
}

TEST(ChipsPicture, FarOutAStripOneCellWideShowsBothHunts) {
  Session session = sessionAt("#chips?h=1e6&w=1e9&a=1,1&b=1000000,500000000");
  moveCamera(session, [](Camera& camera) { camera.fitBoard(); });
  const double x = session.shown().camera.centerOf({1, 500'000'000}).x;
  EXPECT_EQ(fillsDown(session.scene(), x, {100, 140}), (std::set{Role::alice, Role::bob}));
  EXPECT_EQ(fillsDown(session.scene(), x + 4, {100, 140}), std::set{Role::cell});

  session.pressKey("O");  // even gaps
  EXPECT_EQ(fillsDown(session.scene(), x, {100, 140}), std::set{Role::bob});
}

TEST(ChipsPicture, FarOutTheStripesStayPutWhilePanning) {
  Session session = sessionAt("#chips?h=1e6&w=1&a=1,1&b=1000000,1&view=500000,1,30000,1");
  const Scene before = session.scene();
  moveCamera(session, [](Camera& camera) { camera.pan({0, 1.7}); });
  const Scene after = session.scene();
  for (int y = 100; y < 140; ++y) EXPECT_EQ(fillAt(before, {400, y + 0.5}), fillAt(after, {400, y + 0.5}));
}

TEST(ChipsPicture, TheNumberOfShapesFollowsTheScreenAtEveryZoom) {
  Session session = sessionAt("#chips?h=1e6&w=1e9&a=999000,999999000&b=1000000,1000000000");
  moveCamera(session, [](Camera& camera) { camera.jumpTo({maxRows, maxColumns}); });
  for (int i = 0; i < 60; ++i) {
    const Scene scene = session.scene();
    size_t shapes = 0;
    for (const ShapeGroup& group : scene.groups()) shapes += group.shapes.size();
    ASSERT_LT(shapes, 3000);
    for (const shape::Path& path : shapesOf<shape::Path>(scene)) {
      for (const Point point : path.points) ASSERT_TRUE(scene.bounds().grown(20).contains(point));
    }
    moveCamera(session, [](Camera& camera) { camera.zoom(0.7, camera.area().center()); });
  }
  EXPECT_TRUE(session.shown().camera.showsWholeBoard());
}

TEST(ChipsPicture, ConesAreFilledAlongDiagonalsAndThenAlongTheWall) {
  const Session session = sessionAt("#chips?h=12&w=16&a=2,2&b=9,3&map=off");
  std::vector<Cell> corners;
  for (const shape::Path& path : shapesOf<shape::Path>(session.scene())) {
    if (path.role != Role::aliceMark || path.width > 0) continue;
    for (const Point point : path.points) corners.push_back(session.shown().camera.nearestCell(point));
  }
  EXPECT_EQ(corners, (std::vector<Cell>{{6, 1}, {3, 1}, {2, 2}, {6, 6}}));
  for (const char* label : {"|gap 7, odd|", "|Alice: 1 to 6|", "|Bob: 1 to 6|"}) {
    EXPECT_CONTAINS(textsOf(session.scene()), label);
  }
}

TEST(ChipsPicture, TheProofKeepsItsLabelsOnTheLargestBoard) {
  Session session = sessionAt("#chips?h=1e6&w=1e9&a=1,600000&b=1000000,600001&why=2");
  session.pressKey("0");
  for (const char* label : {"|gap 999\u2009999, odd|", "|Alice: 100\u2009000 to 1\u2009100\u2009000|",
                            "|400\u2009000\u2009000|"}) {
    EXPECT_CONTAINS(textsOf(session.scene()), label);
  }
}

TEST(ChipsPicture, WithBobFirstTheMapTheAtlasAndTheCountsFollowMinimax) {
  constexpr Board board{6, 5};
  naive::Chips reference(board);
  const Session map = sessionAt("#chips?h=6&w=5&a=1,2&b=6,3&first=bob");
  const Session pairs = sessionAt("#chips?h=6&w=5&a=1,2&b=6,3&first=bob&mode=pairs");
  const Scene mapScene = map.scene();
  const Scene pairsScene = pairs.scene();
  std::map<Outcome, int> counts;
  naive::forEachPair(board, [&](Cell alice, Cell bob) {
    const Outcome expected = reference.outcome(alice, bob, Player::bob);
    ++counts[expected];
    if (bob == Cell{6, 3}) {
      ASSERT_EQ(fillAt(mapScene, map.shown().camera.centerOf(alice)), fillOf(expected));
    }
    const Cell cell{(alice.row - 1) * 7 + bob.row, (alice.column - 1) * 6 + bob.column};
    ASSERT_EQ(fillAt(pairsScene, pairs.shown().camera.centerOf(cell)), fillOf(expected));
    ASSERT_EQ(AnswerSource().bestPlay(pairs.document().start.pairsChart()->startAt(cell).value())->outcome(),
              expected);
  });
  for (const auto& [result, count] : counts) {
    EXPECT_CONTAINS(pairs.reason().text(), formatted("{} {} (", name(result), count));
  }
  EXPECT_CONTAINS(map.reason().text(), "which is odd, and Bob is to move, so Bob makes the move");
  EXPECT_CONTAINS(textsOf(mapScene), "Bob moves first.");
}

TEST(ChipsPicture, WithBobFirstTheComputerOpensAndTheTrailsCountFromHim) {
  const Shown shown = shownAt("#chips?h=5&w=1&a=1,1&b=5,1&first=bob&mode=play&moves=best4");
  EXPECT_EQ(shown.verdict, "Game over. Alice wins: she has captured.");
  EXPECT_CONTAINS(writeDiagram(shown), "1 o\n2 2\n3 A\n4 1\n5 o\n");
  EXPECT_EQ(documentOf("#chips?first=bob&mode=play").movesShown, 1);
}

TEST(ChipsPicture, AFinishedGameShowsItsNumbersItsCaptureAndAReview) {
  Session session = sessionAt("#chips?h=6&w=5&a=2,1&b=5,3&mode=play&side=bob&moves=best1,2,best1");
  for (const char* label : {"|1|", "|Alice captures, with move 3.|", "|Mistake|"}) {
    EXPECT_CONTAINS(textsOf(session.scene()), label);
  }
  EXPECT_CONTAINS(session.reason().remark, "Move 2 changed the result from \"Draw\" to \"Alice wins\"");
  session.pressKey("r");
  EXPECT_EQ(session.shown().verdict, "Bob to move. Draw: Bob escapes through column 4.");
}

TEST(ChipsPicture, HiddenAnswersLeaveNoTraceInAnyGameOrMode) {
  for (const char* link :
       {"#chips?answers=hidden", "#chips?mode=play&answers=hidden", "#chips?mode=pairs&answers=hidden",
        "#chips?h=6&w=5&a=2,2&b=5,3&mode=pairs&answers=hidden", "#guess?answers=hidden",
        "#guess?mode=play&answers=hidden", "#bishop?counts=on&answers=hidden"}) {
    Session session = sessionAt(link);
    session.apply(action::MoveCursor{{1, 4}});
    const Scene scene = session.scene();
    for (const shape::Rectangle& rectangle : shapesOf<shape::Rectangle>(scene)) {
      EXPECT_FALSE(std::set({Role::alice, Role::bob, Role::bobTint, Role::reach}).contains(rectangle.role))
          << link;
    }
    EXPECT_FALSE(lowerCase(textsOf(scene) + session.shown().verdict).contains("win")) << link;
    EXPECT_EQ(session.shown().answer, "");
  }
}

TEST(ChipsPicture, TheTextDiagramShowsTheRegions) {
  EXPECT_CONTAINS(writeDiagram(shownAt("#chips?h=4&w=4&a=3,4&b=4,1")),
                  "  1 2 3 4\n1 a a a .\n2 b . . .\n3 a a . A\n4 B . . .\n");
  EXPECT_LT(writeDiagram(shownAt("#chips?h=1e6&w=1e9&a=5000,5000&b=70000,900000000")).size(), 2000);
}

}  // namespace
}  // namespace chipboard::chips
