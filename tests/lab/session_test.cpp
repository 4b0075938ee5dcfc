// The Lab, as its user handles it.
#include "app/board.hpp"
#include "lab/famous.hpp"
#include "solved_session.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::lab {
namespace {

// Take 1, 3 or 4 of 10 sticks. 0, 2, 7 and 9 lose.
constexpr std::string_view sticks = "#lab?h=1&w=11&a=1,11&alice=0,-4;0,-3;0,-1&stuck=loses&origin=0";
constexpr std::string_view kings = "#lab?h=6&w=6&a=1,1&b=6,6&alice=king&bob=king";

struct Lab : Board6x5 {
  void open(std::string_view address) {
    EXPECT_TRUE(session.start(address)) << session.error();
    solveLab(session);
  }

  void pick(std::string_view id, std::string_view option) {
    const std::vector<Option> options = control(id).options;
    const auto found = std::ranges::find(options, option, &Option::label);
    ASSERT_NE(found, options.end()) << option;
    EXPECT_TRUE(session.choose(id, static_cast<size_t>(found - options.begin()))) << session.error();
    solveLab(session);
  }

  std::string verdict() const { return session.shown().verdict; }
  Role fillOn(int64_t row, int64_t column) const { return fillAt(session.scene(), at(row, column).at); }
  // The first row of the diagram.
  std::string strip() const {
    const std::string diagram = writeDiagram(session.shown());
    std::string row(splitAt(diagram, '\n')[1].substr(1));
    std::erase(row, ' ');
    return row;
  }
};

TEST_F(Lab, ShowsNoAnswerUntilTheRulesOnShowAreSolved) {
  session.start(sticks);
  EXPECT_EQ(verdict(), "Solving…");
  EXPECT_EQ(fillOn(1, 3), Role::surface);
  solveLab(session);
  EXPECT_EQ(verdict(), "From 10 the player to move wins, in 5 moves.");
  EXPECT_EQ(strip(), "L.L....L.LO");
  EXPECT_EQ(fillOn(1, 3), Role::losing);
  dragTo(at(1, 11), at(1, 8));
  EXPECT_EQ(session.shown().answer, "Bob");
  release(at(1, 8));
  session.typeValue("typed-moves", "0,-2");
  EXPECT_EQ(session.shown().answer, "");
  EXPECT_EQ(fillOn(1, 3), Role::surface);
}

TEST_F(Lab, WritesMovesOrGrundyNumbersOnRequest) {
  open(sticks);
  pick("numbers", "Grundy numbers");
  EXPECT_EQ(strip(), "0101232010O");
  pick("numbers", "Moves to the end");
  EXPECT_EQ(strip(), "0121133456O");
  EXPECT_FALSE(session.history().canUndo());
  open("#lab?h=3&w=3&alice=-1,0&stuck=wins&numbers=grundy");
  EXPECT_CONTAINS(session.diagram(), "as if a player with no move lost");
  open("#lab?h=3&w=3&alice=king&numbers=grundy");
  EXPECT_CONTAINS(session.diagram(), "No Grundy numbers");
}

TEST_F(Lab, ThePieceLeavesItsOwnNumberInView) {
  const auto isCovered = [&] {
    const Scene scene = session.scene();
    for (const ShapeGroup& group : scene.groups()) {
      for (const Shape& each : group.shapes) {
        const auto* disc = std::get_if<shape::Disc>(&each);
        if (disc != nullptr && disc->outline == 0 && length(disc->center - at(1, 11).at) < disc->radius) {
          return true;
        }
      }
    }
    return false;
  };
  open(sticks);
  EXPECT_TRUE(isCovered());
  pick("numbers", "Grundy numbers");
  EXPECT_FALSE(isCovered());
}

TEST_F(Lab, TellsTheTwoKindsOfDrawApart) {
  open("#lab?h=3&w=3&alice=king");
  EXPECT_EQ(verdict(), "Draw: play can go on for ever.");
  open("#lab?h=3&w=3&alice=-1,0");
  EXPECT_EQ(verdict(), "Draw: a player is left with no move.");
  open("#lab?h=3&w=3&alice=king&draws=bob");
  EXPECT_EQ(verdict(), "Bob wins, because play can go on for ever.");
}

TEST_F(Lab, ThePadGoesFromAStepToASlideToNothing) {
  open("#lab?h=5&w=5&a=5,5&alice=-1,0");
  pick("pad", "1 left");
  EXPECT_EQ(control("typed-moves").text, "-1,0; 0,-1");
  pick("pad", "1 left");
  EXPECT_CONTAINS(session.shown().start->describeRules(), "one step up or any distance left");
  pick("pad", "1 left");
  pick("same-moves", "Same moves for both");
  pick("pad-owner", "Bob");
  pick("pad", "Pass");
  pick("named-moves", "knight");
  EXPECT_CONTAINS(link(), "&alice=-1,0&bob=knight;pass");
  pick("same-moves", "Same moves for both");
  EXPECT_EQ(link(), "#lab?h=5&w=5&a=5,5&alice=knight;pass");
}

TEST_F(Lab, KeepsTheLastGoodRules) {
  open(sticks);
  EXPECT_FALSE(session.typeValue("typed-moves", "0,-1; up"));
  EXPECT_CONTAINS(session.error(), "(the key alice), \"up\" is no move");
  EXPECT_FALSE(session.typeValue("typed-moves", "0,2000000"));
  EXPECT_CONTAINS(session.error(), "(the key alice)");
  EXPECT_FALSE(session.openText("0 2000000"));
  EXPECT_CONTAINS(session.error(), "y is \"2000000\"; it must be a whole number from 0 to 1000000");
  EXPECT_FALSE(session.openLink("#lab?h=2&w=2&a=1,1&blocks=1,1"));
  EXPECT_EQ(link(), sticks);
  EXPECT_TRUE(session.openText("0 7"));
  EXPECT_EQ(session.shown().answer, "Bob");
}

TEST_F(Lab, AStrokePaintsAWallInOneStepAndSparesTheChips) {
  open(kings);
  pick("brush", "Block");
  dragTo(at(1, 4), at(1, 1));
  EXPECT_EQ(fillOn(1, 3), Role::muted);
  EXPECT_FALSE(link().contains("blocks"));
  move(at(2, 1));
  release(at(2, 1));
  EXPECT_CONTAINS(link(), "&blocks=1,2,1,3,1,4,2,1&");
  drag(at(1, 3), at(1, 6));
  EXPECT_CONTAINS(link(), "&blocks=1,2,2,1&");
  type({"z", "z"});
  EXPECT_FALSE(link().contains("blocks") || session.history().canUndo());
  dragTo(at(3, 3), at(3, 5));
  type({"Escape"});
  release(at(3, 5));
  EXPECT_FALSE(link().contains("blocks"));
}

TEST_F(Lab, ABrushReachesTheCellsBesideAChip) {
  open("#lab?h=60&w=60&a=30,30&alice=king&brush=block");
  Pointer finger = at(30, 31);
  finger.isFinger = true;
  click(finger);
  click(at(30, 30));
  click(at(29, 30));
  EXPECT_CONTAINS(link(), "&a=30,30&alice=king&blocks=29,30,30,31&");
  drag(at(30, 30), at(10, 10));
  EXPECT_CONTAINS(link(), "&a=10,10&");
}

TEST_F(Lab, OnlyItsButtonPlaysAPass) {
  const std::string start = "#lab?mode=play&h=3&w=3&a=2,2&b=1,1&alice=king;pass&bob=pass";
  open(start);
  click(at(2, 2));
  dragTo(at(2, 2), at(2, 3));
  release(at(2, 2));
  EXPECT_EQ(link(), start);
  pick("next-move", "passes");
  EXPECT_EQ(link(), start + "&moves=2.2,1.1");
  open("#lab?h=3&w=3&a=2,2&alice=0,1;pass&why=1");
  click(at(2, 2));
  EXPECT_FALSE(link().contains("first=bob"));
}

TEST_F(Lab, PaintsByKeyboard) {
  open(kings);
  type({"b", "b", "ArrowDown", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Enter"});
  EXPECT_CONTAINS(link(), "&goals=2,1,2,2&");
}

TEST_F(Lab, ResizingAndASecondChipKeepTheStartValid) {
  open("#lab?h=100&w=5&a=100,5&alice=king&blocks=64,5,90,1&goals=1,1");
  pick("pieces", "A chip each");
  EXPECT_EQ(
      link(),
      "#lab?h=64&w=5&a=63,5&b=64,4&alice=king&bob=king&blocks=64,5&goals=1,1&spareh=90&spareblocks=90,1");
  type({"c"});
  pick("pieces", "One shared piece");
  EXPECT_TRUE(session.slide("rows", 1, false));
  EXPECT_EQ(link(), "#lab?h=1&w=5&a=1,5&alice=king&goals=1,1&spareh=90&sparew=5&spareblocks=64,5,90,1");
  EXPECT_FALSE(session.slide("columns", 1, false));
}

TEST_F(Lab, ASmallerBoardKeepsThePaintAndTheLabels) {
  const std::string whole = "#lab?h=9&w=9&a=1,1&b=1,2&blocks=2,2,9,1&goalb=3,8&losing=2,1,8,8";
  open(whole);
  session.slide("rows", 4, false);
  session.slide("columns", 4, false);
  EXPECT_FALSE(session.shown().start->describeRules().contains("reaching"));
  open(link());
  session.slide("columns", 9, false);
  session.slide("rows", 9, false);
  EXPECT_EQ(link(), whole);
}

TEST_F(Lab, RefusesASizeWhosePaintNoLinkCouldHold) {
  open("#lab?h=65&w=1000&a=1,1&alice=none");
  PaintedData painted = session.document().start.as<PaintedState>()->data();
  for (const Cell cell : cellsOf(Block{{2, 65}, {1, 1000}})) painted.setup.rules.tiles.set(cell, Tile::block);
  ASSERT_TRUE(session.apply(setStart(painted)));
  // Packed, the paint takes 17,336 characters as spare, and 15,600 more on 65 by 900.
  EXPECT_FALSE(session.slide("columns", 900, false));
  EXPECT_CONTAINS(session.error(), "would not fit into a link");
  EXPECT_TRUE(session.slide("columns", 100, false));
}

TEST_F(Lab, WhyListsTheMovesAndAPressFollowsOne) {
  open(sticks);
  type({"q"});
  EXPECT_CONTAINS(session.reason().text(), "a move leads to a losing one: Alice takes 3, leaving 7.");
  EXPECT_EQ(mapped(control("move-results").options, &Option::label),
            (std::vector<std::string>{"Take 3: losing, in 4 moves", "Take 1: losing, in 6 moves",
                                      "Take 4: winning, in 3 moves"}));
  pick("move-results", "Take 3: losing, in 4 moves");
  EXPECT_CONTAINS(session.reason().text(), "is losing, because every move leads to a winning one.");
  click(at(1, 5));
  EXPECT_EQ(verdict(), "From 4 the player to move wins, in 1 move.");
  open("#lab?h=1&w=3&a=1,2&alice=0,-1&goals=1,1&why=1");
  click(at(1, 1));
  EXPECT_EQ(verdict(), "Game over. Alice wins, on the goal.");
}

TEST_F(Lab, TheLabelsSpreadARoundAtATime) {
  open(sticks);
  pick("reason", "Watch it being solved");
  EXPECT_EQ(strip(), "0.........O");
  EXPECT_CONTAINS(session.reason().remark, "From 1 start there is no move, which is losing.");
  session.advance(1);
  EXPECT_EQ(strip(), "01.11.....O");
  EXPECT_CONTAINS(session.reason().remark, "From 3 more starts, a move leads to a losing position");
  EXPECT_NE(session.figureAfter(1, usualBounds, Theme::light),
            session.figureAfter(2, usualBounds, Theme::light));
  int frames = 0;
  while (session.advance(1) && frames < 100) ++frames;
  EXPECT_EQ(control("round").value, 7);
  EXPECT_EQ(session.reason().remark, "Every start has its label, so there are no draws.");
  EXPECT_FALSE(session.history().canUndo() || session.advance(1));
  type({"r"});
  EXPECT_EQ(link(), sticks);
}

TEST_F(Lab, PerfectPlayWinsAndARepeatedPositionIsADraw) {
  open(formatted("{}&mode=play", sticks));
  click(at(1, 7));
  EXPECT_CONTAINS(link(), "&moves=1.7,1.3");
  EXPECT_CONTAINS(session.reason().remark, "Move 1 changed the result from \"Alice wins\" to \"Bob wins\"");
  click(at(1, 2));
  EXPECT_EQ(verdict(), "Game over. Bob wins: Alice has no move.");

  open("#lab?h=1&w=2&a=1,1&alice=straight&mode=play");
  click(at(1, 2));
  EXPECT_EQ(verdict(), "Game over. Draw: the position has come up before.");
  EXPECT_TRUE(documentOf(link()) == session.document());
  // Alice could win at once, but dawdles.
  open("#lab?h=1&w=3&a=1,2&alice=0,-1;pass&bob=pass&goals=1,1&mode=play&moves=1.2");
  EXPECT_EQ(session.shown().answer, "Draw");
  EXPECT_CONTAINS(session.reason().remark, "With best play, this position is \"Alice wins\".");
}

TEST_F(Lab, EveryStartHasCountsAndAnAtlas) {
  open("#lab?h=6&w=5&a=1,1&b=6,5&mode=pairs");
  EXPECT_CONTAINS(session.reason().text(), "Alice 129 (14.83%), Bob 50 (5.747%), Draw 691 (79.43%)");
  // Alice on (2, 2) and Bob on (5, 3), in miniatures of 7 by 6.
  EXPECT_EQ(fillOn(12, 9), Role::alice);
  click(at(12, 9));
  EXPECT_EQ(link(), "#lab?h=6&w=5&a=2,2&b=5,3");
}

TEST_F(Lab, HiddenAnswersLeaveNoTrace) {
  // The two differ in every answer, and in one word of the rules.
  for (const std::string_view keys :
       {"", "&numbers=moves", "&round=3", "&why=1", "&mode=play", "&mode=pairs", "&show=proof"}) {
    std::vector<std::string> seen;
    for (const std::string_view stuck : {"loses", "wins"}) {
      open(formatted("#lab?h=1&w=9&alice=0,-1&stuck={}&answers=hidden{}", stuck, keys));
      seen.push_back(session.figure({}) + session.diagram() + session.reason().text());
    }
    EXPECT_EQ(seen[0], seen[1]) << keys;
  }
}

TEST_F(Lab, ALabelGoesFromLosingToWinningToNone) {
  open(formatted("{}&answers=hidden", sticks));
  type({"c"});
  for (const int64_t column : {1, 2, 2, 3, 3, 3, 11}) click(at(1, column));
  EXPECT_EQ(strip(), "LW........L");
  EXPECT_EQ(fillOn(1, 1), Role::losing);
  EXPECT_CONTAINS(link(), "&tap=label&losing=1,1,1,11&winning=1,2&");
  EXPECT_TRUE(documentOf(link()) == session.document());
  type({"z", "z"});
  EXPECT_EQ(strip(), "LWW........");
  EXPECT_TRUE(session.slide("columns", 2, false));
  EXPECT_EQ(strip(), "LW");
}

TEST_F(Lab, OnlyAStartTakesALabel) {
  open("#lab?h=1&w=4&a=1,4&alice=0,-1&blocks=1,2&goals=1,1&tap=label&answers=hidden");
  for (const int64_t column : {1, 2, 3}) click(at(1, column));
  EXPECT_EQ(strip(), "*#L.");
}

TEST_F(Lab, ChangeTheRulesOpensTheSameGame) {
  open("#chips?h=6&w=5&a=2,2&b=5,3&first=bob&answers=hidden");
  pick("reason", "Change the rules");
  EXPECT_EQ(link(), "#lab?h=6&w=5&a=2,2&b=5,3&first=bob&answers=hidden");
  for (const auto& [range, winner] : {std::pair("l=1&r=9&x=5", "Bob"), std::pair("l=3&r=30&x=6", "Alice")}) {
    open(formatted("#guess?{}", range));
    pick("reason", "Change the rules");
    EXPECT_EQ(session.shown().answer, winner);
  }
  EXPECT_EQ(shown(), "3 24");
  open("#chips?h=65&w=5&a=2,2&b=5,3");
  EXPECT_FALSE(session.choose("reason", 1));
  EXPECT_CONTAINS(session.error(), "too large for the Lab");
}

TEST_F(Lab, EveryFamousGameIsNamedAndShowsInEveryMode) {
  open("#lab");
  for (const FamousGame& famous : famousGames()) {
    pick("famous-games", famous.name);
    const std::vector<Option> options = control("famous-games").options;
    EXPECT_EQ(std::ranges::find_if(options, &Option::isSelected)->label, famous.name);
    for (size_t mode = 0; mode < control("mode").options.size(); ++mode) {
      type({"m"});
      EXPECT_CONTAINS(session.figure({}), "<rect");
      EXPECT_TRUE(documentOf(link()) == session.document()) << link();
    }
  }
}

TEST(LabDocument, HoldsTheLargestBoardsFullyPainted) {
  Random random(5);
  for (const bool hasTwoChips : {false, true}) {
    const int64_t side = hasTwoChips ? 64 : 256;
    lab::Setup setup{{.board = {side, side}, .hasTwoChips = hasTwoChips},
                     {{1, 1}, hasTwoChips ? Cell{1, 2} : Cell()}};
    for (const Cell cell : cellsOf(setup.rules.board)) {
      if (cell == setup.start.a || cell == setup.start.b) continue;
      setup.rules.tiles.set(cell, static_cast<Tile>(random.within({1, hasTwoChips ? 4 : 2})));
    }
    const std::string link = writeSetup(setup);
    EXPECT_EQ(link.find('_'), absent);
    EXPECT_LT(percentDecoded(link).size() + Line::mostRuns * std::string_view("256.256,").size(),
              longestLink);
    EXPECT_TRUE(readSetup(writeLink(documentOf(link))).value() == setup);
  }
}

TEST(LabDocument, KeepsAProgramsFormat) {
  EXPECT_CONTAINS(writeLink(documentOf("#lab?h=2&w=2&reads=lines&says=1,0,-1")), "&reads=lines&says=1,0,-1");
}

}  // namespace
}  // namespace chipboard::lab
