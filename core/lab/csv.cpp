#include "lab/csv.hpp"

#include "lab/cases.hpp"
#include "text/format.hpp"

namespace chipboard::lab {

CsvTable::CsvTable(const Solution& solution, const Setup& setup)
    : solution_(solution),
      first_(setup.start.toMove),
      origin_(setup.origin),
      aliceCells_(startingCells(solution.rules(), Player::alice)) {
  if (!solution.rules().hasTwoChips) return;
  bobCells_ = startingCells(solution.rules(), Player::bob);
  bobColumns_ = mapped(bobCells_, [this](Cell cell) { return columnsOf(cell); });
}

std::string CsvTable::columnsOf(Cell cell) const {
  return formatted("{},{},", cell.row - 1 + origin_, cell.column - 1 + origin_);
}

// Appending is much quicker than filling in a pattern.
void CsvTable::appendPart(size_t index, std::string& text) const {
  if (index == 0) {
    text += joined(mapped(splitAt(fieldNamesOf(solution_.rules()), ' '), std::identity()), ",");
    text += solution_.hasGrundyNumbers() ? ",winner,moves,grundy\n" : ",winner,moves\n";
    return;
  }
  const Cell a = aliceCells_[index - 1];
  const std::string aliceColumns = columnsOf(a);
  const std::optional<int64_t> grundy = solution_.grundy(a);
  for (size_t i = 0; i < bobCells_.size(); ++i) {
    if (bobCells_[i] == a) continue;
    const Value value = solution_.at({a, bobCells_[i], first_});
    text.append(aliceColumns).append(bobColumns_[i]).append(name(value.outcome)) += ',';
    if (value.moves) text += std::to_string(*value.moves);
    if (grundy) text += formatted(",{}", *grundy);
    text += '\n';
  }
}

}  // namespace chipboard::lab
