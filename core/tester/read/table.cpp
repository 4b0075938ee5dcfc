#include "tester/read/table.hpp"

#include "game/case_line.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"

namespace chipboard {
namespace {

using Cells = std::vector<std::string_view>;

char findDelimiter(std::string_view line) {
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (line.contains(delimiter)) return delimiter;
  }
  return ' ';
}

// A delimiter within double quotes belongs to its cell. Spaces cannot show an empty cell.
Cells splitCells(std::string_view row, char delimiter) {
  constexpr size_t mostCells = 256;
  Cells cells;
  bool inQuotes = false;
  size_t start = 0;
  for (size_t i = 0; i <= row.size() && cells.size() < mostCells; ++i) {
    if (i < row.size() && row[i] == '"') inQuotes = !inQuotes;
    if (i < row.size() && (inQuotes || row[i] != delimiter)) continue;
    std::string_view cell = trimmed(row.substr(start, i - start));
    start = i + 1;
    if (cell.empty() && delimiter == ' ') continue;
    if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"')) {
      cell = trimmed(cell.substr(1, cell.size() - 2));
    }
    cells.push_back(cell);
  }
  return cells;
}

size_t countFilled(std::span<const std::string_view> cells) {
  return cells.size() - static_cast<size_t>(std::ranges::count(cells, std::string_view()));
}

bool hasWordOf(std::string_view cell, std::string_view words) {
  for (Tokens tokens(cell); const auto token = tokens.next();) {
    if (isOneOf(token->text, words)) return true;
  }
  return false;
}

// The field that heads a column: "xa", "Alice row", or "h (rows)".
size_t fieldHeading(const Format& format, std::string_view cell) {
  std::string name(trimmed(cell.substr(0, cell.find('('))));
  std::ranges::replace(name, ' ', '_');
  Tokens tokens(name);
  const std::optional<Token> word = tokens.next();
  return word && !tokens.next() ? findField(format, word->text) : noField;
}

}  // namespace

std::optional<CaseTable> CaseTable::fromHeader(const Format& format, std::string_view line) {
  if (!hasLetter(line) || countNumbers(line) > 0) return std::nullopt;
  // NumPy writes its header as a comment. Other comments may well mention the fields.
  const bool isComment = line.starts_with("# ");
  if (isComment) line.remove_prefix(2);

  CaseTable table;
  table.delimiter_ = findDelimiter(line);
  const Cells cells = splitCells(line, table.delimiter_);
  if (isComment && cells.size() != format.fields.size()) return std::nullopt;
  table.width_ = cells.size();
  table.columnOfField_.assign(format.fields.size(), noField);
  size_t named = 0;
  for (size_t column = 0; column < cells.size(); ++column) {
    const size_t field = fieldHeading(format, cells[column]);
    if (field == noField) continue;
    const bool isOutOfPlace = field != named && isLetterAlias(format.fields[field], cells[column]);
    if (isOutOfPlace || table.columnOfField_[field] != noField) return std::nullopt;
    table.columnOfField_[field] = column;
    ++named;
  }
  if (named < format.fields.size()) return std::nullopt;
  return table;
}

Result<Case> CaseTable::readRow(const Format& format, std::string_view row) const {
  const char delimiter = hasCells(row) ? delimiter_ : findDelimiter(row);
  const Cells cells = splitCells(row, delimiter);
  // A row of CSV may leave out the empty cells at its end, and may add some.
  const size_t fewest = delimiter == ' ' ? width_ : std::ranges::max(columnOfField_) + 1;
  if (cells.size() < fewest || (cells.size() > width_ && countFilled(std::span(cells).subspan(width_)) > 0)) {
    return refuse("has {} where its header has {}", counted(std::ssize(cells), "cell"), width_);
  }
  Case numbers{};
  for (size_t field = 0; field < columnOfField_.size(); ++field) {
    const std::string_view cell = cells[columnOfField_[field]];
    const std::optional<int64_t> number = readNumber(cell.starts_with('\'') ? cell.substr(1) : cell);
    if (!number) return std::unexpected(notANumber(format, cell, field));
    numbers[field] = *number;
  }
  return numbers;
}

bool looksLikeHeader(const Format& format, std::string_view text, std::string_view row) {
  const char delimiter = findDelimiter(text);
  const Cells cells = splitCells(text, delimiter);
  const size_t names = countFilled(cells);
  if (names < 2 || countNumbers(text) > 0) return false;
  if (delimiter != ' ' && names >= format.fields.size()) return true;
  const auto isField = [&](std::string_view cell) { return fieldHeading(format, cell) != noField; };
  return std::ranges::count_if(cells, isField) >= 2 ||
         names == countFilled(splitCells(row, findDelimiter(row)));
}

Result<std::optional<AnswerTable>> AnswerTable::fromHeader(const Format& format, std::string_view header,
                                                           std::string_view firstRow) {
  AnswerTable table;
  table.delimiter_ = findDelimiter(header);
  const Cells cells = splitCells(header, table.delimiter_);
  const size_t rowWidth = splitCells(firstRow, table.delimiter_).size();
  // Spaces also separate the words of any title, and of "Case #1: Bob".
  const bool isSpaced = table.delimiter_ == ' ';
  if (rowWidth < 2 || (isSpaced && (rowWidth != cells.size() || firstRow.contains(':')))) return std::nullopt;

  size_t answerColumns = 0;
  bool hasOtherKnownColumn = false;
  for (size_t column = 0; column < cells.size(); ++column) {
    const std::string_view cell = cells[column];
    // pandas leaves the heading of its index empty.
    const bool isIndex = column == 0 && cell.empty() && table.delimiter_ != '|';
    if (hasWordOf(cell, "expected correct jury jury's") || fieldHeading(format, cell) != noField) {
      hasOtherKnownColumn = true;
    } else if (hasWordOf(cell, "answer answers output result winner verdict mine yours given actual got")) {
      table.answerColumn_ = column;
      ++answerColumns;
    } else if (isIndex || cell == "#" || hasWordOf(cell, "case test id no no. index number")) {
      table.numberColumn_ = column;
      hasOtherKnownColumn = true;
    }
  }
  if (answerColumns == 1 && hasOtherKnownColumn) return table;
  if (countFilled(cells) < 2 || (isSpaced && !hasOtherKnownColumn)) return std::nullopt;
  return refuse(
      "has the header {}, which does not say which column is the program's; name just that one \"output\", "
      "and the cases' numbers \"case\"",
      excerpt(trimmed(header)));
}

std::optional<AnswerTable::Row> AnswerTable::readRow(std::string_view line) const {
  const Cells cells = splitCells(line, delimiter_);
  if (cells.size() < 2) return std::nullopt;
  const auto cellAt = [&](size_t column) {
    return column < cells.size() ? cells[column] : std::string_view();
  };
  return Row{cellAt(answerColumn_), cellAt(numberColumn_)};
}

}  // namespace chipboard
