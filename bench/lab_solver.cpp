// Solves a Lab link, and prints the CPU seconds, the peak memory in bytes, and a digest of the answers.
// Usage: lab_solver textbook|chipboard LINK
#include <iostream>

#include "lab/link.hpp"
#include "lab_textbook.hpp"
#include "usage.hpp"

namespace chipboard::lab {
namespace {

// With two chips the digest takes every 61st cell of Bob's, from a first one that varies.
void report(const Rules& rules, double started, const auto& solved) {
  std::cout << cpuSeconds() - started << ' ' << peakBytes() << ' ';
  const std::vector<Cell> bobCells =
      rules.hasTwoChips ? startingCells(rules, Player::bob) : std::vector<Cell>(1);
  std::uint32_t digest = 0;
  for (size_t seen = 0; const Cell a : startingCells(rules, Player::alice)) {
    for (size_t i = rules.hasTwoChips ? seen++ % 61 : 0; i < bobCells.size(); i += 61) {
      if (a == bobCells[i]) continue;
      for (const Player toMove : bothPlayers) {
        const Value value = solved.at({a, bobCells[i], toMove});
        digest = digest * 1'000'003 + static_cast<std::uint32_t>(value.moves.value_or(0) * 3) +
                 static_cast<std::uint32_t>(value.outcome);
      }
    }
  }
  std::cout << digest << '\n';
}

}  // namespace
}  // namespace chipboard::lab

// NOLINTNEXTLINE(bugprone-exception-escape): running out of memory may well end a benchmark.
int main(int count, char** words) {
  using namespace chipboard::lab;
  if (count != 3) return 2;
  const chipboard::Result<Setup> setup = readSetup(words[2]);
  if (!setup) {
    std::cerr << setup.error().message << '\n';
    return 2;
  }
  const double started = chipboard::cpuSeconds();
  if (std::string_view(words[1]) == "textbook") {
    report(setup->rules, started, Textbook(setup->rules));
  } else if (const std::optional<Solution> solution = solve(setup->rules)) {
    report(setup->rules, started, *solution);
  }
}
