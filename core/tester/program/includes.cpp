#include "tester/program/includes.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/format.hpp"

namespace chipboard {
namespace {

struct LibraryHeader {
  std::string_view header;
  std::string_view includedBy;
  std::string_view names;  // that it alone declares
};

// `includedBy` is from MinGW's g++ 12 -M, under C++17 and C++23. Older releases, which the judge also has,
// add <array> to <tuple>.
constexpr std::array<LibraryHeader, 33> libraryHeaders{{
    {"algorithm", "functional regex valarray",
     "sort stable_sort partial_sort nth_element reverse rotate shuffle unique count count_if all_of any_of "
     "none_of for_each transform min_element max_element minmax upper_bound binary_search is_sorted "
     "next_permutation prev_permutation __gcd"},
    {"array", "functional ranges span tuple", "array"},
    {"bitset", "regex", "bitset"},
    {"cassert", "", "assert"},
    {"cctype", "string", "isalpha isdigit isspace islower isupper tolower toupper"},
    {"cfloat", "", "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX"},
    {"chrono", "", "steady_clock high_resolution_clock system_clock"},
    {"climits", "cstdlib", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX"},
    {"cmath", "complex random valarray", "sqrt sqrtl cbrt pow powl ceil floor round fabs log2 log10 hypot"},
    {"cstdint", "cinttypes string string_view", "int32_t uint32_t int64_t uint64_t"},
    {"cstdio", "string", "scanf printf puts getchar putchar fread fwrite fgets freopen"},
    {"cstdlib", "algorithm cassert cmath string", "malloc calloc atoi atoll llabs qsort rand srand"},
    {"cstring", "", "memset memcpy memmove memcmp strlen strcmp strcpy strcat strtok"},
    {"deque", "queue regex stack", "deque"},
    {"fstream", "", "ifstream ofstream"},
    {"functional", "regex", "function"},
    {"iomanip", "", "setprecision setw setfill"},
    {"iostream", "", "cin cout cerr"},
    {"limits", "chrono cmath numeric", "numeric_limits"},
    {"list", "", "list"},
    {"map", "regex", "map multimap"},
    {"numeric", "random", "accumulate iota partial_sum gcd lcm"},
    {"optional", "ranges", "optional nullopt"},
    {"queue", "", "queue priority_queue"},
    {"random", "", "mt19937 mt19937_64 random_device uniform_int_distribution"},
    {"set", "", "set multiset"},
    {"sstream", "chrono complex iomanip regex", "stringstream istringstream ostringstream"},
    {"stack", "regex", "stack"},
    {"string", "bitset fstream ios iostream istream iterator memory ostream random ranges sstream stdexcept",
     "to_string stoi stoll"},
    {"tuple", "functional map memory ranges unordered_map unordered_set", "make_tuple"},
    {"unordered_map", "functional", "unordered_map"},
    {"unordered_set", "", "unordered_set"},
    {"vector", "functional queue random regex", "vector"},
}};

}  // namespace

std::string_view headerOf(std::string_view name) {
  static const auto headers = [] {
    std::map<std::string_view, std::string_view> byName;
    for (const LibraryHeader& row : libraryHeaders) {
      for (const std::string_view each : splitAt(row.names, ' ')) byName[each] = row.header;
    }
    return byName;
  }();
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

Includes::Includes(std::span<const CToken> tokens) {
  for (const CToken& token : tokens) {
    if (token.kind != CToken::Kind::header) continue;
    const std::string_view header = token.text;
    const bool isLocal = *(header.data() - 1) == '"';
    // Such as bits/stdc++.h. What the others of their kind bring in is not known, so nothing is refused.
    if (isLocal || header.find_first_of("/\\") != std::string_view::npos) hasEverything_ = true;
    // C's <stdio.h> is as good as <cstdio>.
    headers_.insert(header.ends_with(".h") ? 'c' + std::string(header.substr(0, header.size() - 2))
                                           : std::string(header));
  }
}

bool Includes::name(std::string_view header) const { return hasEverything_ || headers_.contains(header); }

bool Includes::provide(std::string_view header) const {
  if (name(header)) return true;
  const auto row = std::ranges::find(libraryHeaders, header, &LibraryHeader::header);
  return row != libraryHeaders.end() &&
         std::ranges::any_of(splitAt(row->includedBy, ' '),
                             [this](std::string_view other) { return provide(other); });
}

}  // namespace chipboard
