// The app needs no more of a game than game/state.hpp and game/answers.hpp say.
#include "app/rooks.hpp"

#include "app/board.hpp"

namespace chipboard {
namespace {

constexpr std::array<const Game*, 1> onlyRooks{&rooks::game};
constexpr std::string_view apart = "#rooks?at=1,1,3,2";

struct Rooks : Board6x5 {
  Rooks() { session = Session(onlyRooks); }

  void solve(int64_t side = 4) {
    session.setAnswerSource(AnswerSource(std::make_shared<const rooks::Table>(side)));
  }
  Role fillOfCell(int64_t row, int64_t column) const { return fillAt(session.scene(), at(row, column).at); }
};

TEST_F(Rooks, AGameNeedsNoJudge) {
  EXPECT_EQ(link(), apart);
  drag(at(1, 1), at(4, 4));
  type({"h"});
  EXPECT_EQ(link(), "#rooks?n=5&at=4,4,3,2");
  EXPECT_EQ(readLink(link(), onlyRooks), session.document());
  EXPECT_TRUE(session.diagram().starts_with("Rooks\n"));

  EXPECT_FALSE(session.openText("1 1 3 2"));
  EXPECT_FALSE(session.showCase({1, 1, 3, 2}));
  EXPECT_FALSE(session.openLink("#rooks?at=2,2,2,2"));
  EXPECT_EQ(session.error(), "In the link, each rook needs a cell of its own.");
  solve(5);
  session.flags() = Flags(&rooks::game);
  EXPECT_TRUE(session.flags().lacking(session.shown()).empty());
}

TEST_F(Rooks, AFrameWorksOutWhatIsShownAtMostOnce) {
  solve();
  const auto showsInAFrame = [&] {
    const int before = rooks::Answers::verdictsGiven;
    session.advance(0.02);
    EXPECT_FALSE(session.scene().groups().empty() || session.reason().text().empty() ||
                 controlsOf(session.shown()).empty());
    return rooks::Answers::verdictsGiven - before;
  };
  EXPECT_EQ(showsInAFrame(), 0);
  dragTo(at(1, 1), at(3, 1));
  EXPECT_EQ(showsInAFrame(), 1);
  EXPECT_EQ(session.shown().answer, "Alice");
  move(at(4, 4));
  EXPECT_EQ(showsInAFrame(), 1);
  EXPECT_EQ(session.shown().answer, "Draw");
  EXPECT_EQ(showsInAFrame(), 0);
}

TEST_F(Rooks, TheAnswerArrivesLaterAndIsNoPartOfTheDocument) {
  const Document before = session.document();
  EXPECT_TRUE(session.shown().awaitsAnswers);
  EXPECT_EQ(session.shown().answer, "");
  EXPECT_EQ(session.shown().verdict, "Solving…");
  EXPECT_EQ(fillOfCell(3, 4), Role::cell);

  solve();
  EXPECT_EQ(session.shown().answer, "Draw");
  EXPECT_EQ(fillOfCell(3, 4), Role::alice);
  EXPECT_EQ(session.document(), before);
  EXPECT_FALSE(session.history().canUndo());

  // A drag only reads the table.
  dragTo(at(1, 1), at(1, 2));
  EXPECT_EQ(session.shown().answer, "Alice");
  release(at(1, 2));

  // The table of another board is never shown, and serves again after an undo.
  type({"h"});
  EXPECT_TRUE(session.shown().awaitsAnswers);
  EXPECT_EQ(session.shown().answer, "");
  EXPECT_EQ(fillOfCell(3, 4), Role::cell);
  type({"z"});
  EXPECT_EQ(session.shown().answer, "Alice");
}

TEST_F(Rooks, AMoveLeadsToAnyCell) {
  session.openLink(formatted("{}&mode=play&side=both", apart));
  drag(at(1, 1), at(4, 1));
  click(at(2, 3));  // no rook's move
  click(at(3, 4));
  EXPECT_TRUE(session.typeMove("21"));
  EXPECT_FALSE(session.typeMove("11"));
  EXPECT_EQ(session.error(), "Move 4 (cell 11) is illegal: Bob's cell must be in the rook's row or column.");
  // The cursor appears in the middle of the board.
  type({"Enter", "ArrowRight", "ArrowRight", "Enter"});
  EXPECT_EQ(link(), "#rooks?mode=play&at=1,1,3,2&side=both&moves=41,34,21,24");
  EXPECT_EQ(readLink(link(), onlyRooks), session.document());

  solve();
  EXPECT_EQ(
      session.reason().remark,
      R"(Move 4 changed the result from "Draw" to "Alice wins": Bob slides to (2, 4). It is not safe there.)");
  type({"1"});
  EXPECT_EQ(session.shown().verdict, "Game over. Alice.");
}

TEST_F(Rooks, TheComputerRepliesOnceTheGameIsSolved) {
  session.openLink(formatted("{}&mode=play", apart));
  click(at(1, 2));
  type({"]", "End"});
  EXPECT_TRUE(link().ends_with("&moves=12"));
  EXPECT_EQ(session.shown().verdict, "Bob to move. Solving…");

  solve();
  EXPECT_TRUE(link().ends_with("&moves=12,12"));
  EXPECT_EQ(session.shown().verdict, "Game over. Bob.");
  type({"z"});
  EXPECT_EQ(link(), "#rooks?mode=play&at=1,1,3,2");
}

TEST_F(Rooks, EndlessPlayStopsAtARepetitionAndCanGoOn) {
  session.openLink(formatted("{}&mode=play&side=watch", apart));
  solve();
  // Each rook takes the first safe cell, row by row. The eighth move repeats the position after the second.
  EXPECT_TRUE(link().ends_with("&moves=13,22,11,23,12,21,13,22&step=0")) << link();
  type({" "});
  int ticks = 0;
  while (session.advance(1) && ticks < 100) ++ticks;
  EXPECT_LT(ticks, 100);
  EXPECT_EQ(session.document().movesShown, 8);
  EXPECT_EQ(session.shown().verdict, "Alice to move. Draw.");

  // It goes on for as long as the user asks, and a link can hold.
  type({"]"});
  EXPECT_TRUE(link().ends_with(",13,22,11")) << link();
  Line line;
  for (size_t i = 0; i < Line::mostRuns; ++i) {
    line.addBestMoves(session.shown().answerSource.value(), session.document().start, 1);
  }
  EXPECT_EQ(line.length(), Line::mostRuns - 1);
}

TEST_F(Rooks, AReasonHasAnyNumberOfSteps) {
  session.openLink(formatted("{}&why=4", apart));
  EXPECT_EQ(session.shown().openStep, 0);
  solve();
  EXPECT_EQ(session.shown().openStep, 4);
  type({"PageDown"});
  EXPECT_EQ(session.announcement().text, "There is no step that way.");
  // This position's reason has one step.
  type({"ArrowRight"});
  EXPECT_EQ(session.shown().openStep, 0);
  type({"PageDown"});
  EXPECT_EQ(session.announcement().text, "In line: The rook captures.");
}

TEST_F(Rooks, HiddenAnswersKeepBestPlayOutOfTheLink) {
  solve();
  session.openLink(formatted("{}&mode=play&answers=hidden&side=watch", apart));
  EXPECT_EQ(session.shown().line.length(), 0);
  EXPECT_FALSE(link().contains("moves"));
  type({"]"});
  EXPECT_TRUE(link().ends_with("&moves=13")) << link();
}

}  // namespace
}  // namespace chipboard
