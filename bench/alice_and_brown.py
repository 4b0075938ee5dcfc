"""The brute force that a competitor would write. It prints its CPU seconds, and finds only who wins."""

import functools
import sys
import time


@functools.cache
def wins(x: int, y: int) -> bool:
    return any(not wins(x - 2 * t, y + t) for t in range(1, x // 2 + 1)) or any(
        not wins(x + t, y - 2 * t) for t in range(1, y // 2 + 1)
    )


sys.setrecursionlimit(100_000)
started = time.process_time()
table = [[wins(x, y) for y in range(250)] for x in range(250)]
print(time.process_time() - started)
