#include "draw/diagram.hpp"

#include "draw/rulers.hpp"
#include "text/format.hpp"

namespace chipboard {
namespace {

constexpr int64_t omission = 0;
constexpr int64_t mostShownWhole = 24;

using Row = std::vector<std::string>;

// In an atlas, only the first line of each miniature has a number.
std::string heading(int64_t line, int64_t cellsPerNumber, int64_t first, std::string_view dots) {
  if (line == omission) return std::string(dots);
  return (line - 1) % cellsPerNumber == 0 ? decimal((line - 1) / cellsPerNumber + first) : "";
}

std::string aligned(const std::vector<Row>& rows, size_t columns, size_t spacing) {
  std::vector<size_t> widths(columns);
  for (const Row& row : rows) {
    for (size_t i = 0; i < columns; ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      text.append(i < columns ? widths[i] - row[i].size() : 1, ' ').append(row[i]);
      text.append(i == 0 ? 1 : spacing, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

void addToKey(std::vector<Symbol>& key, const Symbol& symbol) {
  const auto known = std::ranges::find(key, symbol.meaning, &Symbol::meaning);
  if (known == key.end()) {
    if (!symbol.meaning.empty()) key.push_back(symbol);
  } else if (known->text != symbol.text) {
    known->text = "numbers";
  }
}

}  // namespace

void Diagram::put(Cell landmark, const Symbol& symbol) {
  keep(landmark);
  fill([landmark, put = symbol](Cell cell) { return cell == landmark ? std::optional(put) : std::nullopt; });
}

std::vector<int64_t> Diagram::linesToShow(int64_t size, int64_t Cell::* axis) const {
  const int64_t margin = size < 10'000 ? 2 : 1;
  std::vector<Interval> wanted{{size <= mostShownWhole || grid_.opensWhole || grid_.isHeap ? 1 : size, size}};
  for (const Cell& landmark : landmarks_) {
    wanted.push_back({landmark.*axis - margin, landmark.*axis + margin});
  }
  for (const auto& [marked, label] : bars_) {
    if (axis == &Cell::column) {
      wanted.insert(wanted.end(), {{marked.first, marked.first}, {marked.last, marked.last}});
    }
  }

  std::vector<int64_t> lines{1};
  for (int64_t line = 1; line < size;) {
    int64_t next = size;
    for (const Interval range : wanted) {
      if (range.last > line) next = std::min(next, std::max(range.first, line + 1));
    }
    if (next > line + 1) lines.push_back(omission);
    lines.push_back(line = next);
  }
  return lines;
}

Symbol Diagram::symbolAt(Cell cell) const {
  for (size_t i = fillings_.size(); i > 0; --i) {
    if (const std::optional<Symbol> symbol = fillings_[i - 1](cell)) return *symbol;
  }
  return {"."};
}

std::string Diagram::text() const {
  const std::vector<int64_t> columns = linesToShow(grid_.places().columns, &Cell::column);
  std::vector<Row> rows{{""}};
  for (const int64_t column : columns) {
    rows[0].push_back(heading(column, grid_.miniature.columns, grid_.firstNumbers.column, "..."));
  }
  std::vector<Symbol> key;
  for (const int64_t row : linesToShow(grid_.places().rows, &Cell::row)) {
    if (grid_.rowLength > 0) {
      rows.push_back({decimal(numberOfRow(grid_, row))});
    } else {
      rows.push_back({grid_.isStrip || grid_.isHeap
                          ? ""
                          : heading(row, grid_.miniature.rows, grid_.firstNumbers.row, ":")});
    }
    for (const int64_t column : columns) {
      const Cell cell = grid_.cellOn({row, column});
      const bool isCell = row != omission && column != omission && grid_.board.contains(cell);
      const Symbol symbol = isCell ? symbolAt(cell) : Symbol();
      addToKey(key, symbol);
      const Symbol added = annotation_ && isCell ? annotation_(cell).value_or(Symbol()) : Symbol();
      addToKey(key, added);
      rows.back().push_back(symbol.text + added.text);
    }
  }
  for (const auto& [marked, label] : bars_) {
    rows.push_back({""});
    for (const int64_t column : columns) rows.back().emplace_back(marked.contains(column) ? "^" : "");
    rows.back().push_back(label);
  }

  std::string text = aligned(rows, columns.size() + 1, grid_.miniature.columns > 1 ? 0 : 1);
  const auto entry = [](const Symbol& symbol) { return formatted("{} = {}", symbol.text, symbol.meaning); };
  if (!key.empty()) text += joined(mapped(key, entry), "; ") + '\n';
  if (!grid_.rowName.text.empty()) {
    text += formatted("Down: {}. Across: {}.\n", grid_.rowName.text, grid_.columnName.text);
  }
  return notes_.empty() ? text : text + joined(notes_, " ") + '\n';
}

}  // namespace chipboard
