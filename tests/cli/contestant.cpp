// A competitor's program, with the mistake that its argument names. It shares nothing with core/: for
// chips it simulates the chase in O(h), as most accepted solutions do.
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

namespace {

std::string blunder;

int towards(int from, int to) { return from + std::clamp(to - from, -1, 1); }

std::string chase(int w, int xa, int ya, int xb, int yb) {
  if (xa >= xb) return blunder == "passed" && ya == yb ? "Bob" : "Draw";
  const bool aliceHunts = (xb - xa) % 2 == 1 || blunder == "parity";
  int& hunter = aliceHunts ? ya : yb;
  int& runner = aliceHunts ? yb : ya;
  const char* winner = aliceHunts ? "Alice" : "Bob";
  if (blunder == "nearer-wall" && std::abs(ya - yb) > 1 &&
      std::min(hunter - 1, w - hunter) <= (xb - xa) / 2) {
    return winner;
  }
  for (int move = 0; move < xb - xa; ++move) {
    if ((move % 2 == 0) != aliceHunts) {
      runner = std::clamp(runner + (runner < hunter ? -1 : 1), 1, w);
    } else if (blunder == "sidestep" && hunter == runner) {
      hunter = std::min(hunter + 1, w);
    } else {
      hunter = towards(hunter, runner);
    }
  }
  return hunter == runner ? winner : "Draw";
}

// A call for each row, with a frame that the compiler cannot do away with.
int descend(int rows) {
  volatile int frame[2] = {rows};
  return rows == 0 ? 0 : descend(rows - 1) + frame[1];
}

void spinForever() {
  for (volatile bool isSpinning = true; isSpinning;) {
  }
}

void waitForever() {
  while (true) pause();
}

// Leaves a grandchild in a session of its own, and writes its id to the file.
void strayOff(const char* path) {
  if (fork() == 0) {
    setsid();
    std::ofstream(path, std::ios::app) << getpid() << '\n';
    waitForever();
  }
  waitForever();
}

void answerChips() {
  static int widestSoFar = 0;
  int h = 0, w = 0, xa = 0, ya = 0, xb = 0, yb = 0;
  std::cin >> h >> w >> xa >> ya >> xb;
  if (blunder == "early-answer" && xa >= xb) {
    std::cout << "Draw\n";
    return;
  }
  std::cin >> yb;
  if (blunder == "recursive") w += descend(h);
  widestSoFar = std::max(widestSoFar, w);
  if (blunder == "crash" && h >= 4 && w >= 3) static_cast<void>(std::raise(SIGSEGV));
  if (blunder == "hang" && w >= 4 && xb - xa == 2) spinForever();
  if (blunder == "leak") w = widestSoFar;
  if (blunder == "short") w = static_cast<short>(w) < 1 ? 1 : w;
  if (blunder == "debug") std::cout << "gap " << xb - xa << '\n';
  if (blunder == "numbered") std::cout << "Answer: ";
  std::cout << (blunder == "tall" && xb - xa > 5000 ? "Draw" : chase(w, xa, ya, xb, yb));
  if (blunder != "no-line-end") std::cout << '\n';
  if (blunder == "late-crash" && w == 1) {
    std::cout.flush();
    std::abort();
  }
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  blunder = count > 1 ? words[1] : "";
  if (blunder == "stray") strayOff(words[2]);
  while (blunder == "flood") std::cout << "Draw\n";
  if (blunder == "exit") {
    std::cerr << "out of chips\n";
    return 3;
  }
  const std::string hoard(blunder == "hoard" ? size_t{40} << 20U : 0, 'x');
  if (!hoard.empty()) std::cerr << hoard.substr(hoard.size() - 1);
  // Only the first run dawdles: it makes the file that its argument names.
  if (blunder == "slow-start" && !std::ifstream(words[2]) && std::ofstream(words[2])) usleep(1'500'000);
  int cases = 1;
  if (blunder != "no-count" && blunder != "bishop-one-square") std::cin >> cases;
  if (blunder == "bishop-one-square") std::cout << "Enter the row and the column (1-8): ";
  if (blunder == "one-short") --cases;
  for (int number = 1; number <= cases; ++number) {
    int a = 0, b = 0, c = 0;
    if (blunder.starts_with("guess")) {
      std::cin >> a >> b >> c;
      const bool bobWins = blunder == "guess-midpoint" ? (a + b) / 2 == c : c - a == b - c;
      std::cout << "Case #" << number << (bobWins ? ": Bob\n" : ": Alice\n");
    } else if (blunder.starts_with("bishop")) {
      std::cin >> a >> b;
      const int ring = std::min({a - 1, b - 1, 8 - a, 8 - b});
      std::cout << (blunder == "bishop-tutorial" && ring == 3 ? 9 : 7 + 2 * ring) << '\n';
    } else {
      answerChips();
    }
  }
}
