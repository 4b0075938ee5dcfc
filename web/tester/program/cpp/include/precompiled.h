// The standard headers that contest code uses. They are precompiled when the site is built.
#pragma once

#include <prelude.h>

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// Never called. What it uses is instantiated once, here, and not in every build.
inline void __instantiate_the_usual() {
  std::string text = std::to_string(1) + " " + std::string(1, ' ');
  std::cin >> text;
  std::getline(std::cin, text);
  std::cout << text << "" << ' ' << std::endl;
  const auto use = [](auto value) {
    std::vector<decltype(value)> items(1, value), more(1);
    items.push_back(value);
    items.resize(1);
    std::sort(items.begin(), items.end());
  };
  use(0);
  use(0LL);
}
