#include "judge/table.hpp"

#include "text/number.hpp"
#include "text/tokens.hpp"

namespace chipboard {
namespace {

std::vector<size_t> columnsOfFields(const Format& format, const std::vector<std::string_view>& cells) {
  std::vector<size_t> columns(format.fields.size(), noField);
  for (size_t column = 0; column < cells.size(); ++column) {
    const size_t field = findField(format, firstToken(cells[column]).text);
    if (field != noField && columns[field] == noField) columns[field] = column;
  }
  if (std::ranges::find(columns, noField) != columns.end()) columns.clear();
  return columns;
}

}  // namespace

Result<std::optional<Table>> Table::fromHeader(const Format& format, std::string_view line) {
  std::vector<size_t> named;
  size_t headings = 0;
  bool isOutOfPlace = false;
  for (Tokens tokens(line); const auto token = tokens.nextUnmarked();) {
    if (token->isNumber()) return std::nullopt;
    const size_t field = findField(format, token->text);
    if (field != noField && std::ranges::find(named, field) == named.end()) {
      named.push_back(field);
      isOutOfPlace = isOutOfPlace || field != headings;
    }
    ++headings;
  }

  Table table;
  table.delimiter_ = findDelimiter(line);
  if (named.size() < format.fields.size()) {
    const bool isLikeHeader =
        headings == format.fields.size() && (named.size() > 1 || table.delimiter_ != ' ');
    if (!isLikeHeader || !isOutOfPlace) return std::nullopt;
    return refuse("is a header in another order; name its columns {}", fieldNames(format));
  }
  std::ranges::copy(named, table.order_.begin());
  const std::vector<std::string_view> cells = splitCells(line, table.delimiter_);
  table.width_ = cells.size();
  if (cells.size() > named.size() || table.delimiter_ != ' ') {
    table.columnOfField_ = columnsOfFields(format, cells);
  }
  return table;
}

Result<std::optional<Case>> Table::readRow(const Format& format, std::string_view row) const {
  if (columnOfField_.empty()) return std::nullopt;
  const std::vector<std::string_view> cells = splitCells(row, delimiter_);
  // Spaces cannot show an empty cell, so a short row's columns are unknown.
  if (cells.size() <= std::ranges::max(columnOfField_) || (delimiter_ == ' ' && cells.size() < width_)) {
    return std::nullopt;
  }
  const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
  // A spreadsheet pads a title or a count with empty cells. But one number of two is a case with a gap.
  const bool isPadded = std::ranges::none_of(std::span(cells).subspan(1), isFilled);
  if (isPadded && (format.fields.size() > 2 || !readNumber(cells[0]))) return std::nullopt;
  if (cells.size() > width_ && std::ranges::any_of(std::span(cells).subspan(width_), isFilled)) {
    return refuse("has more cells than the {} of its header", width_);
  }
  Case numbers{};
  for (size_t field = 0; field < columnOfField_.size(); ++field) {
    const std::string_view cell = cells[columnOfField_[field]];
    const std::optional<int64_t> number = readNumber(cell.starts_with('\'') ? cell.substr(1) : cell);
    if (!number) {
      return refuse("has {} where a whole number is needed for {}", excerpt(cell), format.fields[field].name);
    }
    numbers[field] = *number;
  }
  return numbers;
}

}  // namespace chipboard
