// What this process has used so far.
#pragma once

#include <sys/resource.h>

#include <cstdint>
#include <ctime>

namespace chipboard {

inline double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

inline std::int64_t peakBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return std::int64_t{usage.ru_maxrss} * 1024;
}

}  // namespace chipboard
