#include "lab/labels.hpp"

namespace chipboard::lab {
namespace {

void labelKey(LinkKeys& keys, std::string_view key, Label label, Labels& labels, Board board) {
  constexpr std::string_view wanted = "cells of the board, as rows and columns in turn";
  std::vector<int64_t> numbers;
  for (const auto& [cell, own] : labels) {
    if (own == label) numbers.insert(numbers.end(), {cell.first, cell.second});
  }
  keys.numbers(key, numbers, wanted);
  for (size_t i = 0; keys.isReading() && i < numbers.size(); i += 2) {
    if (i + 1 == numbers.size() || !board.contains({numbers[i], numbers[i + 1]})) {
      return keys.fail(key, formatted("it must be {}", wanted));
    }
    if (labels.try_emplace({numbers[i], numbers[i + 1]}, label).first->second != label) {
      return keys.fail(key, "a cell cannot be both losing and winning");
    }
    if (labels.size() > maxLabels) {
      return keys.fail(key, formatted("at most {} cells can have a label", maxLabels));
    }
  }
}

void writtenKey(LinkKeys& keys, std::string_view key, Labels& labels, Board board) {
  const std::string wanted =
      formatted("a row, a column and a number up to {}, for each cell", largestWritten);
  std::vector<int64_t> numbers;
  for (const auto& [cell, label] : labels) {
    if (label >= Label::zero) numbers.insert(numbers.end(), {cell.first, cell.second, numberOf(label)});
  }
  keys.numbers(key, numbers, wanted);
  for (size_t i = 0; keys.isReading() && i < numbers.size(); i += 3) {
    if (i + 2 >= numbers.size() || !board.contains({numbers[i], numbers[i + 1]}) ||
        !Interval{0, largestWritten}.contains(numbers[i + 2])) {
      return keys.fail(key, formatted("it must be {}", wanted));
    }
    labels[{numbers[i], numbers[i + 1]}] = labelOf(numbers[i + 2]);
    if (labels.size() > maxLabels) {
      return keys.fail(key, formatted("at most {} cells can have a label", maxLabels));
    }
  }
}

}  // namespace

Result<Labels> withCellTapped(Labels labels, Cell cell, Label first, Label last) {
  const auto [entry, isNew] = labels.try_emplace({cell.row, cell.column}, first);
  if (labels.size() > maxLabels) return refuse("At most {} cells can have a label", maxLabels);
  if (isNew) return labels;
  if (entry->second >= first && entry->second < last) {
    entry->second = labelOf(numberOf(entry->second) + 1);
  } else {
    labels.erase(entry);
  }
  return labels;
}

void labelKeys(LinkKeys& keys, Labels& labels, Board board, std::string_view prefix) {
  labelKey(keys, formatted("{}losing", prefix), Label::losing, labels, board);
  labelKey(keys, formatted("{}winning", prefix), Label::winning, labels, board);
  writtenKey(keys, formatted("{}written", prefix), labels, board);
}

}  // namespace chipboard::lab
