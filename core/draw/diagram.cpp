#include "draw/diagram.hpp"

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
  std::vector<Interval> wanted{{size <= mostShownWhole || grid_.opensWhole ? 1 : size, size}};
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
  if (cell.row == omission || cell.column == omission) return {};
  for (size_t i = fillings_.size(); i > 0; --i) {
    if (const std::optional<Symbol> symbol = fillings_[i - 1](cell)) return *symbol;
  }
  return {"."};
}

std::string Diagram::text() const {
  const std::vector<int64_t> columns = linesToShow(grid_.board.columns, &Cell::column);
  std::vector<Row> rows{{""}};
  for (const int64_t column : columns) {
    rows[0].push_back(heading(column, grid_.miniature.columns, grid_.firstNumber, "..."));
  }
  std::vector<Symbol> key;
  for (const int64_t row : linesToShow(grid_.board.rows, &Cell::row)) {
    rows.push_back({grid_.isStrip ? "" : heading(row, grid_.miniature.rows, grid_.firstNumber, ":")});
    for (const int64_t column : columns) {
      const Symbol symbol = symbolAt({row, column});
      addToKey(key, symbol);
      const bool isAnnotated = annotation_ && row != omission && column != omission;
      const Symbol added = isAnnotated ? annotation_({row, column}).value_or(Symbol()) : Symbol();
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
  return notes_.empty() ? text : text + joined(notes_, " ") + '\n';
}

}  // namespace chipboard
