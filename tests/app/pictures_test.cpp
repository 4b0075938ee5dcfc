// The ghost's chase, Every start with its strip and its small board, the bishop's diagonals, and figures.
#include "app/board.hpp"

namespace chipboard {
namespace {

using Pictures = Board6x5;

// The cells that have a dot of this colour.
std::vector<Cell> dottedCells(const Session& session, Role role) {
  const Camera camera = session.shown().camera;
  std::vector<Cell> cells;
  for (const shape::Disc& disc : shapesOf<shape::Disc>(session.scene())) {
    const Cell cell = camera.nearestCell(disc.center);
    if (disc.role == role && length(camera.centerOf(cell) - disc.center) < 8 &&
        !std::ranges::count(cells, cell)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

// From (1, 4) Alice runs to the wall, and Bob catches her there.
TEST_F(Pictures, AHoverOrARestingFingerShowsTheChaseUnlessAnswersAreHidden) {
  EXPECT_TRUE(dottedCells(session, Role::aliceInk).empty());
  move(at(1, 4));
  EXPECT_EQ(dottedCells(session, Role::aliceInk), (std::vector<Cell>{{1, 4}, {2, 5}, {3, 5}}));
  EXPECT_EQ(dottedCells(session, Role::bobInk), (std::vector<Cell>{{5, 3}, {4, 4}, {3, 5}}));
  session.point(Pointer::Phase::leave, {});
  Pointer finger = at(1, 4);
  finger.isFinger = true;
  press(finger);
  EXPECT_FALSE(dottedCells(session, Role::aliceInk).empty());
  release(finger);
  type({"v"});
  move(at(1, 4));
  EXPECT_TRUE(dottedCells(session, Role::aliceInk).empty());
}

TEST_F(Pictures, EveryStartOpensOnOneGapAndAReleasedLinkOnTheAtlas) {
  session.choose("mode", 2);
  EXPECT_EQ(link(), formatted("{}&mode=pairs&picture=gap", sample));
  EXPECT_EQ(session.shown().question(), "Who wins with the chips 3 rows apart?");
  EXPECT_CONTAINS(textsOf(session.scene()), "Alice's column");
  EXPECT_CONTAINS(session.shown().verdict, "of the 870 starts");
  session.openLink(formatted("{}&mode=pairs", sample));
  EXPECT_EQ(session.shown().camera.grid().miniature, (Board{7, 6}));
  session.choose("picture", 0);
  EXPECT_EQ(session.shown().camera.grid().board, (Board{5, 5}));
}

TEST_F(Pictures, TheStripHasEveryGapAndPicksOne) {
  session.choose("mode", 2);
  const Control strip = control("gap-strip");
  EXPECT_EQ(strip.tiles, 5);
  // Chips in one column: Alice wins each odd gap, and Bob each even one.
  for (int tile = 0; tile < strip.tiles; ++tile) {
    const Point middle{strip.box.left + strip.box.width() * (tile + 0.5) / 5, strip.box.center().y - 9};
    EXPECT_EQ(fillAt(session.scene(), middle), tile % 2 == 0 ? Role::alice : Role::bob);
  }
  session.slide("gap-strip", 4, false);
  EXPECT_CONTAINS(link(), "gap=4");

  session.openLink("#chips?h=1000000&w=1000000000&a=1,1&b=500000,9&mode=pairs");
  EXPECT_EQ(control("gap-strip").range, (Interval{1, 999'999}));
  EXPECT_CONTAINS(session.shown().verdict, "of the 9.99 × 10^29 starts");
}

TEST_F(Pictures, TheSmallBoardPlaysThePairUnderThePointer) {
  EXPECT_EQ(writeInset(session.shown(), Theme::light), "");
  session.choose("mode", 2);
  move(at(1, 5));
  const std::string played = writeInset(session.shown(), Theme::light);
  EXPECT_CONTAINS(played, "<title>Alice (2, 1), Bob (5, 5)</title>");
  type({"v"});
  move(at(1, 5));
  EXPECT_LT(writeInset(session.shown(), Theme::light).size(), played.size());
}

TEST_F(Pictures, TheAtlasMagnifiesTheMiniatureUnderThePointer) {
  session.openLink("#chips?h=10&w=12&a=2,4&b=9,3&mode=pairs");
  const auto widestWin = [this] {
    double widest = 0;
    for (const shape::Rectangle& each : shapesOf<shape::Rectangle>(session.scene())) {
      if (each.role == Role::alice) widest = std::max(widest, each.box.width());
    }
    return widest;
  };
  const double plain = widestWin();
  move(at(14, 42));
  EXPECT_GT(widestWin(), 2 * plain);
}

TEST_F(Pictures, TheBishopsDiagonalsAreWholeAndItsRouteNeedsNoColours) {
  session.openLink("#bishop?at=5,4&blocks=3,2&to=5,6");
  std::vector<Cell> ends;
  for (const shape::Path& path : shapesOf<shape::Path>(session.scene())) {
    if (path.role == Role::reach) ends.push_back(session.shown().camera.nearestCell(path.points.back()));
  }
  EXPECT_EQ(ends, (std::vector<Cell>{{4, 3}, {1, 8}, {8, 1}, {8, 7}}));
  EXPECT_CONTAINS(session.shown().verdict, "from (5, 4)");
  type({"u"});
  EXPECT_CONTAINS(textsOf(session.scene()), "Shortest route");
  type({"v"});
  EXPECT_FALSE(textsOf(session.scene()).contains("Shortest route"));
}

TEST_F(Pictures, AFigureTakesATitleAWhiteBackgroundAndNoPieces) {
  const std::string usual = session.figure({});
  const std::string own = session.figure({Theme::paper, "a < b\x1B & {}", false});
  EXPECT_CONTAINS(usual, "<circle");
  EXPECT_CONTAINS(lowerCase(usual), "#faf9f6");
  EXPECT_CONTAINS(own, ">a &#60; b  &#38; {}</text>");
  EXPECT_FALSE(own.contains("<circle") || lowerCase(own).contains("#faf9f6"));
}

TEST_F(Pictures, AnEmbedOffersNoRulesToChange) {
  const auto offers = [this] {
    return std::ranges::count(control("reason").options, "change-rules", &Option::id);
  };
  EXPECT_EQ(offers(), 1);
  session.setEmbedded(true);
  EXPECT_EQ(offers(), 0);
}

}  // namespace
}  // namespace chipboard
