#include "lab/labels.hpp"

#include "helpers.hpp"

namespace chipboard::lab {
namespace {

Result<Labels> labelsIn(std::string_view query, Board board = {3, 4}) {
  LinkKeys keys(query);
  Labels labels;
  labelKeys(keys, labels, board);
  if (const std::optional<Error>& error = keys.error()) return std::unexpected(*error);
  return labels;
}

std::string keysOf(Labels labels) {
  LinkKeys keys;
  labelKeys(keys, labels, {3, 4});
  return keys.written();
}

TEST(LabLabels, AreWrittenRowByRowAndOnce) {
  EXPECT_EQ(keysOf(labelsIn("winning=3,4&losing=2,1,1,3,2,1").value()), "?losing=1,3,2,1&winning=3,4");
  EXPECT_EQ(keysOf(labelsIn("").value()), "");
}

TEST(LabLabels, ThatMakeNoSenseAreRefusedByTheirKey) {
  for (const std::string_view cells : {"1", "1,1,2", "0,1", "4,1", "1,5", "1,x"}) {
    const std::string message = labelsIn(formatted("losing={}", cells)).error().message;
    EXPECT_CONTAINS(message, "losing=");
    EXPECT_CONTAINS(message, "cells of the board");
  }
  EXPECT_CONTAINS(labelsIn("losing=1,1&winning=1,1").error().message, "both losing and winning");
}

TEST(LabLabels, HaveOneLimitForTapsAndLinks) {
  Labels labels;
  std::string query = "losing=2,1";
  for (int64_t column = 1; column <= 256; ++column) {
    labels = withCellTapped(labels, {1, column}, Label::losing, Label::winning).value();
    query += formatted(",1,{}", column);
  }
  EXPECT_CONTAINS(withCellTapped(labels, {2, 1}, Label::losing, Label::winning).error().message,
                  "At most 256 cells");
  EXPECT_TRUE(withCellTapped(labels, {1, 1}, Label::losing, Label::winning));
  EXPECT_CONTAINS(labelsIn(query, {2, 256}).error().message, "at most 256 cells");
}

}  // namespace
}  // namespace chipboard::lab
