// What `solve chips` is measured against: the fastest kind of public solution. It takes constant time
// a case, and reads with iostream with synchronisation off.
#include <algorithm>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    int h = 0, w = 0, xa = 0, ya = 0, xb = 0, yb = 0;
    std::cin >> h >> w >> xa >> ya >> xb >> yb;
    const int gap = xb - xa;
    const bool aliceHunts = gap % 2 != 0;
    const int hunter = aliceHunts ? ya : yb;
    const int runner = aliceHunts ? yb : ya;
    const bool caught = gap > 0 && std::max(1, hunter - (gap + 1) / 2) <= std::max(1, runner - gap / 2) &&
                        std::min(w, hunter + (gap + 1) / 2) >= std::min(w, runner + gap / 2);
    const char* winner = aliceHunts ? "Alice\n" : "Bob\n";
    std::cout << (caught ? winner : "Draw\n");
  }
}
