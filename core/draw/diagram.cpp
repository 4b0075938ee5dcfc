#include "draw/diagram.hpp"

#include "text/format.hpp"

namespace chipboard {
namespace {

constexpr int64_t omission = 0;
constexpr int64_t mostShownWhole = 24;

std::vector<int64_t> linesToShow(int64_t size, const std::vector<Cell>& landmarks, int64_t Cell::* axis) {
  const int64_t margin = size <= mostShownWhole ? size : (size < 10'000 ? 2 : 1);
  std::vector<Interval> wanted{{1, 1}, {size, size}};
  for (const Cell& landmark : landmarks) wanted.push_back({landmark.*axis - margin, landmark.*axis + margin});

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

std::string padded(const std::string& text, size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

}  // namespace

std::string textDiagram(Board board, const std::vector<Cell>& landmarks,
                        const std::function<char(Cell)>& symbolAt) {
  const std::vector<int64_t> columns = linesToShow(board.columns, landmarks, &Cell::column);
  const size_t rulerWidth = board.rows == 1 ? 0 : decimal(board.rows).size();
  const auto heading = [](int64_t column) { return column == omission ? "..." : decimal(column); };

  std::string text(rulerWidth, ' ');
  for (const int64_t column : columns) text += ' ' + heading(column);
  for (const int64_t row : linesToShow(board.rows, landmarks, &Cell::row)) {
    text += '\n';
    if (rulerWidth > 0) text += padded(row == omission ? ":" : decimal(row), rulerWidth);
    if (row == omission) continue;
    for (const int64_t column : columns) {
      text += padded(std::string(1, column == omission ? ' ' : symbolAt({row, column})),
                     heading(column).size() + 1);
    }
  }
  return text + '\n';
}

}  // namespace chipboard
