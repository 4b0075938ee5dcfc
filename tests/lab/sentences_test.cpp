// Reads back what the Lab says about a start, and checks each claim with the naive solver.
#include <regex>

#include "helpers.hpp"
#include "lab/link.hpp"
#include "naive.hpp"
#include "random_rules.hpp"
#include "solved_session.hpp"

namespace chipboard::lab {
namespace {

Outcome outcomeNamed(const std::string& word) {
  return word == "Alice" ? Outcome::alice : word == "Bob" ? Outcome::bob : Outcome::draw;
}

Ending endingIn(const std::string& text) {
  return text.contains("for ever") ? Ending::endless : Ending::noMoveLeft;
}

class Claims {
 public:
  explicit Claims(const Rules& rules) : rules_(rules), naive_(rules) {}

  const std::vector<Position>& starts() const { return naive_.starts(); }
  const std::set<std::string>& kindsChecked() const { return kinds_; }

  void checkVerdict(const Position& start, const std::string& verdict) {
    const Value value = naive_.at(start);
    if (matches(verdict, R"(^(\w+) wins, in (\d+) moves?\.$)")) {
      EXPECT_EQ(value, (Value{outcomeNamed(found_[1]), Ending::win, std::stoi(found_[2])}));
    } else if (matches(verdict,
                       R"(the player to move (?:has no move, and )?(wins|loses)(?:, in (\d+) moves?)?\.$)")) {
      const Player winner = found_[1] == "wins" ? start.toMove : opponent(start.toMove);
      EXPECT_EQ(value, (Value{winFor(winner), Ending::win, found_[2].matched ? std::stoi(found_[2]) : 0}));
    } else if (matches(verdict, R"(^(\w+)( wins)?: (\w+) has no move\.$)")) {
      EXPECT_EQ(value.outcome, outcomeNamed(found_[1]));
      EXPECT_EQ(found_[3].str(), name(start.toMove));
      EXPECT_TRUE(naive_.targets(start).empty());
    } else {
      ASSERT_TRUE(matches(verdict, R"(^(\w+)(:| wins, because) (play can|a player is))"));
      EXPECT_EQ(value, (Value{outcomeNamed(found_[1]), endingIn(verdict)}));
    }
  }

  void checkReason(const Position& start, const std::string& reason) {
    if (naive_.targets(start).empty()) return checkVerdict(start, reason);
    const Value value = naive_.at(start);
    const Value after = naive_.after(start, moveIn(reason, start));
    if (matches(reason, "^Neither player can force a win")) {
      EXPECT_EQ(after.ending, endingIn(reason));
      EXPECT_EQ(value, after);
    } else if (matches(reason, R"(^(?:(\w+) loses|This position is losing), because every move)")) {
      EXPECT_TRUE(found_[1].matched ? found_[1].str() == name(start.toMove) : rules_.isImpartial());
      EXPECT_EQ(countMovesTo(start, winFor(opponent(start.toMove))), std::ssize(naive_.targets(start)));
      EXPECT_EQ(value.moves, after.moves.value() + 1);
    } else {
      ASSERT_TRUE(matches(reason, R"(^(?:(\w+) wins|This position is winning)(, because| at once))"));
      EXPECT_TRUE(found_[1].matched ? found_[1].str() == name(start.toMove) : rules_.isImpartial());
      EXPECT_EQ(after, (Value{winFor(start.toMove), Ending::win, value.moves.value() - 1}));
    }
  }

  void checkRemark(const Position& start, const std::string& remark) {
    const int64_t moves = std::ssize(naive_.targets(start));
    if (moves == 0) return;
    ASSERT_TRUE(matches(
        remark, R"(^(Each|\d+)?\D*(\d*) moves? leads? to a (draw|win for (\w+)|(loss for|losing)|winning))"));
    const Outcome outcome = found_[5].matched        ? winFor(start.toMove)
                            : found_[3] == "winning" ? winFor(opponent(start.toMove))
                                                     : outcomeNamed(found_[4]);
    EXPECT_EQ(found_[2].length() > 0 ? std::stoi(found_[2]) : 1, moves);
    EXPECT_EQ(countMovesTo(start, outcome), std::isdigit(remark[0]) ? std::stoi(found_[1]) : moves);
    if (!remark.contains("the rest to a")) return;
    EXPECT_EQ(countMovesTo(start, winFor(start.toMove)), 0);
  }

 private:
  bool matches(const std::string& text, const std::string& pattern) {
    const std::regex& compiled = patterns_.try_emplace(pattern, pattern).first->second;
    if (!std::regex_search(text, found_, compiled)) return false;
    kinds_.insert(pattern);
    return true;
  }

  Cell moveIn(const std::string& text, const Position& start) {
    const Cell own = rules_.hasTwoChips && start.toMove == Player::bob ? start.b : start.a;
    // A heap has only its column.
    const bool isNamed = matches(text, R"((?:to|at|leaving) (?:\((\d+), )?(\d+))");
    const Cell move =
        isNamed ? Cell{found_[1].matched ? std::stoi(found_[1]) : 1, std::stoi(found_[2])} : own;
    EXPECT_EQ(std::ranges::count(naive_.targets(start), move), 1);
    return move;
  }

  int64_t countMovesTo(const Position& start, Outcome outcome) const {
    return std::ranges::count(naive_.targets(start), outcome,
                              [&](Cell move) { return naive_.after(start, move).outcome; });
  }

  Rules rules_;
  Naive naive_;
  std::smatch found_;
  std::set<std::string> kinds_;
  static inline std::map<std::string, std::regex> patterns_;
};

TEST(LabSentences, AreTrueUnderRandomRules) {
  Random random(25);
  std::set<std::string> kinds;
  for (int i = 0; i < 150; ++i) {
    const bool hasTwoChips = i % 3 == 0;
    const Rules rules =
        randomRules(random, {random.within({1, 3}), random.within({2, hasTwoChips ? 3 : 5})}, hasTwoChips);
    Claims claims(rules);
    const AnswerSource answerSource(solveRequest({rules}).value());
    for (const Position& start : claims.starts()) {
      const std::string link = writeSetup({rules, start});
      const Shown shown = show(documentOf(link), usualBounds, answerSource);
      const Reason reason = shown.reason();
      SCOPED_TRACE(formatted("{}\n{}\n{}", link, shown.verdict, reason.text()));
      claims.checkVerdict(start, shown.verdict);
      claims.checkReason(start, reason.steps.front().text);
      claims.checkRemark(start, reason.remark);
      if (HasFailure()) return;
    }
    kinds.insert(claims.kindsChecked().begin(), claims.kindsChecked().end());
  }
  EXPECT_EQ(kinds.size(), 9);
}

TEST(LabSentences, NameAMoveAfterWhichPlayDoesGoOn) {
  Session session = sessionAt("#lab?h=1&w=3&a=1,2&alice=0,-1;0,1&bob=0,-1");
  solveLab(session);
  EXPECT_CONTAINS(session.reason().text(), "when she adds 1, leaving 3, and then play can go on for ever.");
}

}  // namespace
}  // namespace chipboard::lab
