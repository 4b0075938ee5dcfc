// Solves a game of two heaps, and prints the CPU seconds, the peak memory in bytes, and a digest of the
// answers. The baseline is the loop that a competitor would write for that one game. Both find, for every
// start, the moves to the end and the Grundy number. Usage: one_piece wythoff|alice-and-brown loop|chipboard
#include <climits>
#include <iostream>

#include "lab/link.hpp"
#include "lab/written.hpp"
#include "usage.hpp"

namespace chipboard::lab {
namespace {

struct Answer {
  int moves = 0;  // the player to move loses if it is even
  int grundy = 0;
};

class PlainLoop {
 public:
  explicit PlainLoop(int side)
      : side_(side), answers_(indexOf(side, 0)), seenAt_(4 * static_cast<size_t>(side)) {}

  Answer at(int x, int y) const { return answers_[indexOf(x, y)]; }

  // `forEachMove` passes on the positions that (x, y) leads to, all of which are solved.
  void solve(int x, int y, const auto& forEachMove) {
    ++visits_;
    int quickestWin = INT_MAX;
    int slowestLoss = 0;
    forEachMove([&](int toX, int toY) {
      const Answer next = at(toX, toY);
      seenAt_[static_cast<size_t>(next.grundy)] = visits_;
      if (next.moves % 2 == 0) quickestWin = std::min(quickestWin, next.moves + 1);
      slowestLoss = std::max(slowestLoss, next.moves + 1);
    });
    Answer& answer = answers_[indexOf(x, y)];
    answer.moves = quickestWin < INT_MAX ? quickestWin : slowestLoss;
    while (seenAt_[static_cast<size_t>(answer.grundy)] == visits_) ++answer.grundy;
  }

 private:
  size_t indexOf(int x, int y) const {
    return static_cast<size_t>(x) * static_cast<size_t>(side_) + static_cast<size_t>(y);
  }

  int side_;
  std::vector<Answer> answers_;
  std::vector<int> seenAt_;
  int visits_ = 0;
};

void report(int side, const auto& answerAt) {
  std::cout << cpuSeconds() << ' ' << peakBytes() << ' ';
  std::uint32_t digest = 0;
  for (int x = 0; x < side; ++x) {
    for (int y = 0; y < side; ++y) {
      const Answer answer = answerAt(x, y);
      digest = (digest * 1'000'003 + static_cast<std::uint32_t>(answer.moves)) * 31 +
               static_cast<std::uint32_t>(answer.grundy);
    }
  }
  std::cout << digest << '\n';
}

Answer answerOf(std::optional<Value> value, std::optional<int64_t> grundy) {
  return {static_cast<int>(value.value_or(Value{}).moves.value_or(-1)),
          static_cast<int>(grundy.value_or(-1))};
}

constexpr int wythoffSide = 1000;

void wythoffByLoop() {
  PlainLoop loop(wythoffSide);
  for (int x = 0; x < wythoffSide; ++x) {
    for (int y = 0; y < wythoffSide; ++y) {
      loop.solve(x, y, [=](const auto& moveTo) {
        for (int t = 1; t <= x; ++t) moveTo(x - t, y);
        for (int t = 1; t <= y; ++t) moveTo(x, y - t);
        for (int t = 1; t <= std::min(x, y); ++t) moveTo(x - t, y - t);
      });
    }
  }
  report(wythoffSide, [&](int x, int y) { return loop.at(x, y); });
}

void wythoffByChipboard() {
  const Rules rules = readSetup("#lab?h=1000&w=1000&alice=-1,0*;0,-1*;-1,-1*&stuck=loses").value().rules;
  if (const std::optional<Solution> solution = solve(rules)) {
    report(wythoffSide, [&](int x, int y) {
      return answerOf(solution->at({{x + 1, y + 1}}), solution->grundy({x + 1, y + 1}));
    });
  }
}

constexpr int brownSide = 250;

// Each move makes the sum of the heaps smaller, so that is the order to solve them in.
void aliceAndBrownByLoop() {
  PlainLoop loop(2 * brownSide);
  for (int sum = 0; sum <= 2 * (brownSide - 1); ++sum) {
    for (int x = 0, y = sum; x <= sum; ++x, --y) {
      loop.solve(x, y, [=](const auto& moveTo) {
        for (int t = 1; 2 * t <= x; ++t) moveTo(x - 2 * t, y + t);
        for (int t = 1; 2 * t <= y; ++t) moveTo(x + t, y - 2 * t);
      });
    }
  }
  report(brownSide, [&](int x, int y) { return loop.at(x, y); });
}

void aliceAndBrownByChipboard() {
  constexpr std::string_view text =
      "x in 0..249, y in 0..249\n-> x - 2 * t, y + t for t in 1..x\n-> x + t, y - 2 * t for t in 1..y";
  const written::Solution solution = written::solve(written::parse(text).value()).value();
  report(brownSide, [&](int x, int y) { return answerOf(solution.at({x, y}), solution.grundy({x, y})); });
}

}  // namespace
}  // namespace chipboard::lab

// NOLINTNEXTLINE(bugprone-exception-escape): running out of memory may well end a benchmark.
int main(int count, char** words) {
  using namespace chipboard::lab;
  if (count != 3) return 2;
  const bool byLoop = std::string_view(words[2]) == "loop";
  if (std::string_view(words[1]) == "wythoff") {
    byLoop ? wythoffByLoop() : wythoffByChipboard();
  } else {
    byLoop ? aliceAndBrownByLoop() : aliceAndBrownByChipboard();
  }
}
