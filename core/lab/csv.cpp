#include "lab/csv.hpp"

#include <charconv>

namespace chipboard::lab {

CsvTable::CsvTable(StartTable starts) : starts_(std::move(starts)) {
  std::ranges::transform(starts_.numbering.ranges, next_.begin(), &Interval::first);
}

// Filling a buffer is many times as quick as filling in a pattern.
void CsvTable::appendRow(const Spot& numbers, const Value& value, std::string& text) const {
  constexpr size_t longestCell = 21;
  std::array<char, (written::mostNumbers + 3) * longestCell>
      row;  // NOLINT(*-member-init): it is written first.
  char* out = row.data();
  const auto put = [&out](std::optional<int64_t> number) {
    if (number) out = std::to_chars(out, out + longestCell, *number).ptr;
    *out++ = ',';
  };
  for (size_t i = 0; i < starts_.numbering.names.size(); ++i) put(numbers[i]);
  out = std::ranges::copy(name(value.outcome), out).out;
  put(std::nullopt);
  put(value.moves);
  if (hasGrundyNumbers_) put(starts_.grundyOf(numbers));
  out[-1] = '\n';
  text.append(row.data(), static_cast<size_t>(out - row.data()));
}

double CsvTable::appendPart(std::string& text) {
  constexpr int64_t rowsInAPart = 16'384;
  const Numbering& numbering = starts_.numbering;
  if (done_ == 0) {
    text += joined(numbering.names, ",") + (hasGrundyNumbers_ ? ",winner,moves,grundy\n" : ",winner,moves\n");
  }
  for (const int64_t end = std::min(done_ + rowsInAPart, numbering.volume()); done_ < end; ++done_) {
    if (const std::optional<Value> value = starts_.valueOf(next_)) appendRow(next_, *value, text);
    written::stepWithin(numbering.ranges, next_);
  }
  return static_cast<double>(done_) / static_cast<double>(numbering.volume());
}

}  // namespace chipboard::lab
