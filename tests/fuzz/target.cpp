// The libFuzzer entry point. CHECK names one of the functions of checks.hpp.
#include <cstdlib>
#include <iostream>

#include "fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  const std::string fault = chipboard::checks::CHECK({bytes, size});
  if (fault.empty()) return 0;
  std::cerr << fault << '\n';
  std::abort();
}
