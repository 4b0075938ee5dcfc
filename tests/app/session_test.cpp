#include "app/board.hpp"
#include "app/tools.hpp"

namespace chipboard {
namespace {

TEST_F(Board6x5, ADragShowsLiveAndIsOneUndoStep) {
  dragTo(at(5, 3), at(5, 4));
  move(at(6, 5));
  EXPECT_EQ(shown(), "6 5 2 2 6 5");
  EXPECT_EQ(link(), sample);
  release(at(6, 5));
  EXPECT_EQ(link(), "#chips?h=6&w=5&a=2,2&b=6,5");  // the map is still that of Alice's starts
  EXPECT_EQ(session.history().number(), 1);
  session.apply(action::Undo{});
  EXPECT_EQ(link(), sample);
  EXPECT_FALSE(session.history().canUndo());
}

TEST_F(Board6x5, EscapeTheOtherChipAndTheOutsideAllCancel) {
  dragTo(at(5, 3), at(4, 4));
  EXPECT_TRUE(session.pressKey("Escape"));
  release(at(4, 4));
  for (const Pointer end : {at(2, 2), at(3, 6), at(-4, 2)}) {
    dragTo(at(5, 3), at(4, 4));
    release(end);
  }
  EXPECT_EQ(link(), sample);
  EXPECT_EQ(shown(), "6 5 2 2 5 3");
  EXPECT_EQ(session.error(), "");
  EXPECT_FALSE(session.gestures().heldPiece());
}

TEST_F(Board6x5, ClickThenClickMovesAndALoneClickDoesNot) {
  click(at(1, 1));
  click(at(2, 2));
  click(at(3, 6));
  click(at(1, 1));
  EXPECT_EQ(link(), sample);
  click(at(2, 2));
  click(at(1, 5));
  EXPECT_EQ(shown(), "6 5 1 5 5 3");
}

TEST_F(Board6x5, ASecondFingerCancelsTheDragAndPinches) {
  const Point start = at(2, 2).at;
  const double before = session.shown().camera.cellSide();
  dragTo({1, start, true}, {1, start + Point{100, 0}, true});
  press({2, start + Point{200, 0}, true});
  move({2, start + Point{300, 0}, true});
  release({1, start + Point{100, 0}, true});
  release({2, start + Point{300, 0}, true});
  EXPECT_EQ(shown(), "6 5 2 2 5 3");
  // A view holds hundredths of a cell.
  EXPECT_NEAR(session.shown().camera.cellSide() / before, 2, 0.01);
  EXPECT_FALSE(session.gestures().isActive());
}

TEST_F(Board6x5, DraggingNearTheEdgeScrolls) {
  session.openLink("#chips?h=1000&w=1000&a=500,500&b=503,500");
  const int64_t lastVisible = session.shown().camera.visible().columns.last;
  dragTo(at(500, 500), {0, {session.shown().camera.area().right - 2, 300}});
  for (int i = 0; i < 60; ++i) EXPECT_TRUE(session.advance(1.0 / 60));
  EXPECT_GT(session.shown().start->cellOf(0).column, lastVisible + 3);
}

TEST_F(Board6x5, AnEdgeMarkerAndTheMinimapMoveTheView) {
  session.openLink("#chips?h=1e6&w=1e9&a=5,5&b=900000,900000000&view=5,5,20,20");
  click({0, edgeMarkers(session.shown()).at(0).center});
  EXPECT_TRUE(session.shown().camera.shows({900'000, 900'000'000}));
  click({0, toolsOf(session.shown()).band.minimap.center()});
  EXPECT_NEAR(static_cast<double>(session.shown().camera.visible().columns.first), 5e8, 100);
}

TEST_F(Board6x5, MarkersOnOneCellOfTheStripCanEachBeDragged) {
  session.openLink("#guess?l=5&r=5&x=5");
  const Point tab = gripOf(session.shown(), 2).center();
  dragTo({0, tab}, {0, tab + Point{3 * session.shown().camera.cellSize().x, 0}});
  release({0, tab + Point{3 * session.shown().camera.cellSize().x, 0}});
  dragTo(at(1, 5), at(1, 11));
  release(at(1, 11));
  EXPECT_EQ(shown(), "5 8 8");
}

TEST_F(Board6x5, AShrinkingBoardKeepsTheChipsApartAndRefuses1x1) {
  for (int i = 0; i < 5; ++i) type({"H"});
  for (int i = 0; i < 3; ++i) type({"W"});
  EXPECT_EQ(shown(), "1 2 1 1 1 2");
  type({"W"});
  EXPECT_EQ(shown(), "1 2 1 1 1 2");
  EXPECT_CONTAINS(session.error(), "1×1");
  type({"h"});
  EXPECT_EQ(session.error(), "");
}

TEST_F(Board6x5, KeysMoveChipsAndAnnounceIt) {
  type({"c", "ArrowLeft"});
  EXPECT_EQ(session.announcement().text, "Bob on row 5, column 2.");
  type({"Shift+ArrowUp", "ArrowUp", "ArrowUp"});
  EXPECT_EQ(shown(), "6 5 1 2 2 2");
  type({"Shift+ArrowUp"});
  EXPECT_EQ(session.announcement().text, "There is no room that way.");
  EXPECT_FALSE(session.pressKey("Ctrl+l"));
}

TEST_F(Board6x5, EveryControlHasAKeyOfItsOwn) {
  for (const char* start : {"#chips", "#chips?mode=play", "#chips?h=6&w=5&a=2,2&b=5,3&mode=pairs&picture=gap",
                            "#guess", "#guess?mode=play", "#guess?mode=pairs", "#bishop"}) {
    session.openLink(start);
    for (const Control& control : controlsOf(session.shown())) {
      // Numbers are typed, the list of moves has Back and Next, and one key goes to each piece in turn.
      const bool hasOtherKeys =
          control.kind == Control::Kind::history ||
          (control.kind == Control::Kind::moves && session.document().game->id == "guess");
      for (const Option& option : control.options) {
        EXPECT_TRUE(control.key != 0 || !option.key.empty() || hasOtherKeys || option.icon == Icon::piece)
            << option.label;
      }
    }
    std::vector<std::string> keys{"e", "n", "t", "p", "?"};  // the HTML's
    for (const Shortcut& shortcut : shortcutsOf(session.shown())) keys.push_back(shortcut.key);
    std::ranges::sort(keys);
    EXPECT_EQ(std::ranges::adjacent_find(keys), keys.end()) << start;
  }
}

TEST_F(Board6x5, AMistakeIsAnsweredMarkedAndExplained) {
  type({"m"});
  click(at(3, 1));
  EXPECT_EQ(shown(), "6 5 3 1 4 4");
  EXPECT_EQ(session.shown().answer, "Draw");
  EXPECT_CONTAINS(session.reason().text(), "Move 1 changed the result from \"Alice wins\" to \"Draw\"");
  EXPECT_CONTAINS(session.reason().text(), "It lets Bob escape through column 4. Going to (3, 3)");
  const std::vector<Control> controls = controlsOf(session.shown());
  const auto& moves = std::ranges::find(controls, Control::Kind::history, &Control::kind)->options;
  EXPECT_TRUE(moves.at(0).isBlunder && !moves.at(1).isBlunder);

  type({"Home"});
  click(at(3, 3));  // a branch
  type({"End"});
  EXPECT_EQ(link(), formatted("{}&mode=play&moves=best3", sample));
  EXPECT_CONTAINS(session.shown().verdict, "Game over. Alice wins");
}

TEST_F(Board6x5, MovesAnimateUnlessMotionIsReduced) {
  type({"m", "1"});
  EXPECT_TRUE(session.advance(0.05));
  EXPECT_FALSE(session.advance(1));
  session.setReducedMotion(true);
  type({"1"});
  EXPECT_FALSE(session.advance(0));
}

TEST_F(Board6x5, AutoplayEndsWithTheGameEvenOnAMillionRows) {
  session.openLink("#chips?h=1e6&w=1e9&a=1,5&b=1000000,5&mode=play&side=watch");
  type({" "});
  int ticks = 0;
  while (session.advance(1) && ticks < 1000) ++ticks;
  EXPECT_LE(ticks, 101);
  EXPECT_TRUE(session.document().isOver());
}

TEST_F(Board6x5, AutoplayPlaysOnceWhenTheComputerMovesLast) {
  session.openLink("#chips?h=5&w=1&a=1,1&b=5,1&mode=play");
  type({" "});
  std::vector<int64_t> steps;
  while (session.advance(1) && steps.size() < 20) steps.push_back(session.document().movesShown);
  EXPECT_TRUE(std::ranges::is_sorted(steps));
  EXPECT_EQ(session.shown().verdict, "Game over. Bob wins: he has captured.");
}

TEST_F(Board6x5, ZoomingDuringAutoplayAddsNoStepToUndo) {
  session.openLink("#chips?h=1e6&w=1e9&a=1,5&b=1000000,5&mode=play&side=watch");
  type({" "});
  session.advance(1);
  const int64_t undoStep = session.history().number();
  const int64_t step = session.document().movesShown;
  session.wheel({400, 300}, 1);
  session.advance(1);
  EXPECT_GT(session.document().movesShown, step);
  EXPECT_EQ(session.history().number(), undoStep);
}

TEST_F(Board6x5, AGameThatWasLeftOutlastsTheUndoHistory) {
  const Game* chips = session.document().game;
  drag(at(2, 2), at(1, 1));
  for (size_t i = 0; i < 2 * History::mostSteps; ++i) {
    session.openLink(formatted("#bishop?at=1,{}", i % 2 + 1));
  }
  session.apply(action::SwitchGame{chips});
  EXPECT_EQ(link(), "#chips?h=6&w=5&a=1,1&b=5,3");
}

TEST_F(Board6x5, UndoHistoryIsBounded) {
  for (size_t i = 0; i < 2 * History::mostSteps; ++i) {
    session.apply(openCase({6, 5, 1, static_cast<int64_t>(i % 2 + 1), 5, 3}));
  }
  size_t steps = 0;
  for (; session.history().canUndo(); ++steps) session.apply(action::Undo{});
  EXPECT_EQ(steps, History::mostSteps);
}

}  // namespace
}  // namespace chipboard
