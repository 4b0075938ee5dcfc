// Solutions in the usual styles of three judges, with the Lab's links for their problems.
export const links = {
  wythoff: '#lab?h=60&w=60&alice=-1,0*;0,-1*;-1,-1*&stuck=loses&origin=0&reads=lines&says=1,0',
  chessboard: '#lab?h=15&w=15&alice=-2,1;-2,-1;1,-2;-1,-2&stuck=loses&says=First,Second',
  boardGame:
    '#lab?h=4&w=4&a=2,2&b=3,3&alice=-1,0;0,-1;pass&bob=-1,0;0,-1;-1,-1;pass&goals=1,1&meet=blocked&origin=0' +
    '&reads=one&says=Polycarp,Vasiliy',
};

export const solutions = [
  {
    link: links.wythoff,
    name: 'poj.c',
    reach:
      'the smallest starts and a sample of the rest: at least 100,000 of the 1,048,576 starts of 1024 × 1024',
    source: `#include <stdio.h>
#include <math.h>
int main() {
    __int64 a, b, t;
    while (scanf("%I64d%I64d", &a, &b) != EOF) {
        if (a > b) { t = a; a = b; b = t; }
        puts(a == (__int64)((b - a) * (1 + sqrt(5.0)) / 2) ? "0" : "1");
    }
    return 0;
}
`,
  },
  {
    link: links.chessboard,
    name: 'hackerrank.py',
    reach: 'all 225 starts of 15 × 15',
    source: `import os

if __name__ == '__main__':
    out = open(os.environ['OUTPUT_PATH'], 'w')
    for _ in range(int(input())):
        x, y = map(int, input().split())
        out.write('Second\\n' if x % 4 in (1, 2) and y % 4 in (1, 2) else 'First\\n')
    out.close()
`,
  },
  {
    link: links.chessboard,
    name: 'hackerrank.cpp',
    reach: 'all 225 starts of 15 × 15',
    source: `#include <bits/stdc++.h>
using namespace std;
int main() {
    ofstream out(getenv("OUTPUT_PATH"));
    int t, x, y;
    for (cin >> t; t--;) {
        cin >> x >> y;
        out << ((x - 1) % 4 < 2 && (y - 1) % 4 < 2 ? "Second" : "First") << "\\n";
    }
    out.close();
}
`,
  },
  {
    link: links.boardGame,
    name: 'codeforces.c',
    reach: 'the smallest starts and a sample of the rest: at least 1,000 of the 16,764,930 starts of 64 × 64',
    source: `#include <stdio.h>
int main(void) {
    int x1, y1, x2, y2;
    scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
    printf(x1 + y1 <= (x2 > y2 ? x2 : y2) || (x1 <= x2 && y1 <= y2) ? "Polycarp" : "Vasiliy");
    return 0;
}
`,
  },
];
