#include "lab/csv.hpp"

#include <charconv>

namespace chipboard::lab {
namespace {

constexpr size_t longestCell = 21;

// Filling a buffer is many times as quick as filling in a pattern.
char* putCell(char* out, std::optional<int64_t> number) {
  if (number) out = std::to_chars(out, out + longestCell, *number).ptr;
  *out = ',';
  return out + 1;
}

}  // namespace

CsvTable::CsvTable(StartTable starts) : starts_(std::move(starts)) {
  std::ranges::transform(starts_.numbering.ranges, next_.begin(), &Interval::first);
}

// These rows begin alike, so that part is written only once.
void CsvTable::appendRun(int64_t rows, std::string& text) {
  const size_t last = starts_.numbering.names.size() - 1;
  std::array<char, (written::mostNumbers + 3) * longestCell> row{};
  char* rest = row.data();
  for (size_t i = 0; i < last; ++i) rest = putCell(rest, next_[i]);
  Spot numbers = next_;
  for (; numbers[last] < next_[last] + rows; ++numbers[last]) {
    const std::optional<Value> value = starts_.valueOf(numbers);
    if (!value) continue;
    char* out = std::ranges::copy(name(value->outcome), putCell(rest, numbers[last])).out;
    out = putCell(putCell(out, std::nullopt), value->moves);
    if (hasGrundyNumbers_) out = putCell(out, starts_.grundyOf(numbers));
    out[-1] = '\n';
    text.append(row.data(), static_cast<size_t>(out - row.data()));
  }
  next_[last] += rows - 1;
  written::stepWithin(starts_.numbering.ranges, next_);
  done_ += rows;
}

double CsvTable::appendPart(std::string& text) {
  constexpr int64_t rowsInAPart = 16'384;
  const Numbering& numbering = starts_.numbering;
  if (done_ == 0) {
    text += joined(numbering.names, ",") + (hasGrundyNumbers_ ? ",winner,moves,grundy\n" : ",winner,moves\n");
  }
  for (const int64_t end = std::min(done_ + rowsInAPart, numbering.volume()); done_ < end;) {
    const int64_t leftOfLastNumber = numbering.ranges.back().last - next_[numbering.ranges.size() - 1] + 1;
    appendRun(std::min(leftOfLastNumber, end - done_), text);
  }
  return static_cast<double>(done_) / static_cast<double>(numbering.volume());
}

}  // namespace chipboard::lab
