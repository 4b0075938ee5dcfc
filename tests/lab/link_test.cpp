#include "lab/link.hpp"

#include "helpers.hpp"
#include "lab/famous.hpp"
#include "lab/sentence.hpp"
#include "random_rules.hpp"

namespace chipboard::lab {
namespace {

std::string refusalOf(std::string_view keys) {
  const Result<Setup> setup = readSetup(formatted("#lab?{}", keys));
  return setup ? "accepted" : setup.error().message;
}

TEST(LabLink, RandomRulesReadBack) {
  Random random(4);
  for (int i = 0; i < 200; ++i) {
    const int64_t longest = i % 10 == 0 ? 40 : 8;
    lab::Setup setup{
        randomRules(random, {random.within({2, longest}), random.within({2, longest})}, random.oneIn(2))};
    setup.start = {
        {1, 1}, setup.rules.hasTwoChips ? Cell{2, 2} : Cell(), random.oneIn(2) ? Player::alice : Player::bob};
    for (const Cell cell : {setup.start.a, setup.start.b}) setup.rules.tiles.set(cell, Tile::empty);
    setup.origin = random.within({0, 1});
    setup.format.reads = static_cast<InputLayout>(random.within({0, 3}));
    ASSERT_TRUE(readSetup(writeSetup(setup)).value() == setup) << writeSetup(setup);
    ASSERT_TRUE(*readRequest(writeRequest(setup.request())).painted() == setup.rules) << writeSetup(setup);
  }
}

TEST(LabLink, HasTheDocumentedDefaults) {
  const lab::Setup chase = readSetup("#lab?h=6&w=5&b=5,3").value();
  EXPECT_TRUE((chase.rules.alice == Moves{{1, -1}, {1, 0}, {1, 1}}));
  EXPECT_TRUE((chase.rules.bob == Moves{{-1, -1}, {-1, 0}, {-1, 1}}));
  EXPECT_EQ(writeSetup(chase), "#lab?h=6&w=5&a=1,1&b=5,3");
  EXPECT_TRUE(readSetup("#lab?alice=knight").value().rules.isImpartial());
  EXPECT_TRUE(readSetup("https://example.org/#lab").value() ==
              readSetup(formatted("#lab?{}", famousGames().front().keys)).value());
  EXPECT_EQ(writeSetup(readSetup("#lab?h=3&w=3&a=2,2&alice=ROOK; bishop;0,0;0,1*2").value()),
            "#lab?h=3&w=3&a=2,2&alice=queen;pass");
}

TEST(LabLink, KeepsAProgramsFormat) {
  const lab::Setup setup = readSetup("#lab?h=2&w=2&reads=one&says=Yes%26no,N%C3%B6").value();
  EXPECT_EQ(setup.format.reads, InputLayout::oneCase);
  EXPECT_EQ(setup.format.says, (std::array<std::string, 3>{"Yes&no", "Nö", "Draw"}));
  EXPECT_TRUE(readSetup(writeSetup(setup)).value() == setup);
}

TEST(LabLink, NamesTheKeyThatMakesNoSense) {
  std::string manyMoves = "h=3&w=3&alice=";
  for (int i = 1; i <= 65; ++i) manyMoves += formatted("0,{};", i);
  const std::vector<std::array<std::string, 3>> cases{
      {"h=4&w=4&a=2,2&blocks=2,2", "a=", "on a block"},
      {"h=4&w=4&a=1,1&b=2,2&goalb=2,2", "b=", "on its goal"},
      {"h=4&w=4&a=2,2&b=2,2", "b=", "share a cell"},
      {"h=4&w=4&a=5,1", "a=", "off the board"},
      {"h=4&w=4&a=3", "a=", "a row and a column"},
      {"alice=1,x", "alice=", "is no move"},
      {"bob=1,0*0", "bob=", "is no move"},
      {"alice=1e18,0", "alice=", "at most 1048576"},
      {manyMoves, "alice=", "at most 64 moves"},
      {"h=64&w=64&b=2,2&wrap=both&alice=queen;1,2*;2,1*;1,3*;3,1*;1,4*;4,1*;1,5*;5,1*;1,6*",
       "alice=", "1024 steps"},
      {"h=65&w=4&b=1,2", "h=", "from 1 to 64"},
      {"h=1048577&w=1", "h=", "from 1 to 1048576"},
      {"h=1024&w=1025", "w=", "1048576 cells"},
      {"h=4&w=4&blocks=1,2,3", "blocks=", "a row and a column"},
      {"h=4&w=4&goals=9,9", "goals=", "off the board"},
      {"h=4&w=4&goala=1,1", "goala=", "only two chips"},
      {"h=4&w=4&tiles=AAA", "tiles=", "cut off"},
      {"h=1&w=1&blocks=1,1", "a:", "no cell left"},
      {"stuck=never", "stuck=", "draw, loses, wins"},
      {"origin=2", "origin=", "from 0 to 1"},
      {"reads=all", "reads=", "count, lines, one"},
      {"says=Alice", "says=", "First,Second"},
      {"says=Yes,yes", "says=", "differ"},
      {"says=Alice,Draw", "says=", "differ"}};
  for (const auto& [keys, key, cause] : cases) {
    EXPECT_CONTAINS(refusalOf(keys), "In the link, " + key);
    EXPECT_CONTAINS(refusalOf(keys), cause);
  }
}

TEST(LabLink, EveryFamousGameOpens) {
  for (const FamousGame& famous : famousGames()) {
    EXPECT_EQ(famous.rules.empty() ? refusalOf(famous.keys) : "accepted", "accepted") << famous.name;
  }
}

TEST(LabSentence, SaysEveryRule) {
  const auto sentenceOf = [](std::string_view keys) {
    const lab::Setup setup = readSetup(formatted("#lab?{}", keys)).value();
    return describeRules(setup.rules, setup.start.toMove, setup.origin);
  };
  EXPECT_EQ(
      sentenceOf("alice=0,-1;0,-3;0,-4&stuck=wins"),
      "In turns, Alice first, each player moves the piece one step left, or 3 or 4 cells left. A player who "
      "cannot move wins.");
  EXPECT_CONTAINS(sentenceOf("alice=-1,-1*;-1,0*;0,-1*"), "any distance up, left or up-left.");
  EXPECT_EQ(sentenceOf("b=8,8&first=bob&alice=king;pass&bob=-2,1;0,1*3&goalb=4,8&blocks=3,3&meet=alice&wrap="
                       "sides&draws=bob&origin=0"),
            "Bob starts, and moves at most 3 steps right or 2 up and 1 right. Alice moves like a king, or "
            "passes. The left and "
            "right edges are joined. Nothing enters a block. If one chip lands on the other, Alice wins. Bob "
            "wins by "
            "reaching (3, 7). If a player cannot move, or play never ends, Bob wins.");
}

}  // namespace
}  // namespace chipboard::lab
