// Lists the legal moves of a position, many at a time. The innermost `for` of a line is one column.
#pragma once

#include "lab/language/columns.hpp"
#include "lab/written.hpp"

namespace chipboard::lab::written {

// "Line 2: ..."
TextError onLine(Line line, const std::string& message);
// "1,048,576"
std::string inWords(int64_t number);

// Some legal moves of one line. The same move may come more than once.
struct Targets {
  size_t count = 0;
  std::span<const Column> numbers;  // of each part in turn
};

inline Position positionIn(std::span<const Column> numbers, size_t row) {
  Position position{};
  for (size_t i = 0; i < numbers.size(); ++i) position[i] = numbers[i][row];
  return position;
}

class MoveLister {
 public:
  using Visit = std::function<void(const Targets&)>;

  // The rules must outlive this.
  explicit MoveLister(const Rules& rules) : rules_(rules) {}

  // Gives how many moves it has tried. Without `visit`, it only counts them, which is much quicker.
  std::expected<int64_t, TextError> list(const Position& position, Player toMove, const Visit& visit);
  // Whether a position within the ranges exists.
  std::expected<bool, TextError> isStart(const Position& position);

 private:
  // All of these return false after an error. `name` is the index of the next loop's variable.
  bool runClauses(size_t clause, size_t name);
  bool runCondition(size_t clause, size_t name);
  bool runLoop(size_t clause, size_t name);
  bool runWithValues(size_t clause, size_t name, const Column& values, int64_t count);
  bool visitResults();
  bool keepExisting();
  bool markUnwanted(std::span<const Column> part, std::span<bool> isKept);

  bool isLastLoop(size_t clause) const;
  bool countTries(int64_t tries);
  bool hasNoFault(const Column& column);
  bool fail(Line line, const Position& position, std::string_view words);

  const Rules& rules_;
  Evaluator evaluator_;
  Evaluator existence_;  // for the first line's condition
  std::vector<Column> results_;
  TextError error_;
  // Of the call in progress.
  Position position_ = {};
  const MoveLine* line_ = nullptr;
  const Visit* visit_ = nullptr;
  int64_t tried_ = 0;
};

}  // namespace chipboard::lab::written
