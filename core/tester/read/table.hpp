// Tables of cases and of answers. The header decides which column is which; a column's position never does.
#pragma once

#include <vector>

#include "game/format.hpp"
#include "text/error.hpp"

namespace chipboard {

// The errors here lack their subject, which is "line 3".

class CaseTable {
 public:
  // Nothing unless the line names each of the game's fields once.
  static std::optional<CaseTable> fromHeader(const Format& format, std::string_view line);

  // Whether the line has more than one cell, even if the others are empty.
  bool hasCells(std::string_view line) const { return delimiter_ != ' ' && line.contains(delimiter_); }
  Result<Case> readRow(const Format& format, std::string_view row) const;

 private:
  char delimiter_ = ' ';
  size_t width_ = 0;
  std::vector<size_t> columnOfField_;
};

// Whether this text, which is no CaseTable's header, still seems to name the columns of the row below it.
bool looksLikeHeader(const Format& format, std::string_view text, std::string_view row);

class AnswerTable {
 public:
  struct Row {
    std::string_view answer;
    std::string_view number;  // of its case; empty if the table has none
  };

  // Nothing if the two lines are no header and first row. An error if they are, but the header does not say
  // which column has the program's answers.
  static Result<std::optional<AnswerTable>> fromHeader(const Format& format, std::string_view header,
                                                       std::string_view firstRow);

  // Nothing if the line is no row of this table.
  std::optional<Row> readRow(std::string_view line) const;

 private:
  char delimiter_ = ' ';
  size_t answerColumn_ = noField;
  size_t numberColumn_ = noField;
};

}  // namespace chipboard
