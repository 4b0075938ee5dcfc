#pragma once

#include <functional>

#include "game/case_line.hpp"
#include "tester/read/table.hpp"
#include "tester/read/titles.hpp"
#include "text/line_parts.hpp"
#include "text/line_reader.hpp"

namespace chipboard {

// Reads an input as a stream, in the memory of its longest line. An input is titles, a count and a header,
// each of them optional, and then the cases. Comments and a statement's headings may stand anywhere. Every
// line is read, skipped with a note, or refused with its number.
class CaseReader : public LineReader {
 public:
  using Sink = std::function<void(std::span<const Case>)>;

  CaseReader(const Format& format, Sink sink);

  // Hands on the cases that wait for their batch to fill, as finish() does. After an error, these are
  // the last cases before it.
  void flush();
  // Whether the error was that the file ends early, so that the cases before it are sound.
  bool wasCutOff() const { return wasCutOff_; }
  // Names the lines that were skipped, if any.
  std::string note() const { return skipped_.note(format_); }

 private:
  struct Count {
    int64_t line = 0;
    int64_t announced = 0;
    int64_t casesBefore = 0;  // several counted samples may follow each other
  };

  // Text that is kept for later, and the line on which it starts.
  struct KeptText {
    int64_t line = 0;
    std::string text;
  };

  Result<> readLine(std::string_view written) override;
  Result<> readEnd() override;
  int64_t takeCleanLines(std::string_view& text) override;

  Result<> readData(std::string_view line);
  Result<> readPlainLine(std::string_view text, LabelledText parts);
  Result<> readLists(std::string_view text);
  Result<> readCount(int64_t announced);
  Result<> readRow(const CaseTable& table, std::string_view row);
  Result<> readPartOfCase(std::string_view text);
  Result<> readCases(std::string_view text, size_t cases);
  Result<> readCutOff(std::string_view text);
  Result<> readText(std::string_view text, const Error& asCase);
  Result<> readJson(const KeptText& json);

  Result<> addCase(const Case& numbers, bool isOneOfSeveral);
  void keepCase();

  std::unexpected<Error> onThisLine(const Error& error) const;
  std::unexpected<Error> unfinishedCase(const KeptText& part) const;
  bool mayHaveCount() const;
  bool isAtStart() const { return !count_ && casesRead_ == 0; }
  int64_t casesOwed() const { return count_ ? count_->announced - (casesRead_ - count_->casesBefore) : 0; }
  bool isCountComplete() const { return count_ && casesOwed() == 0; }

  const Format& format_;
  Sink sink_;
  std::vector<Case> batch_;
  size_t batchSize_ = 0;
  int64_t casesRead_ = 0;
  bool wasCutOff_ = false;

  std::optional<Count> count_;
  std::optional<CaseTable> table_;
  std::optional<KeptText> json_;
  std::optional<KeptText> partOfCase_;
  ListParser lists_{format_};
  bool isAmongAnswers_ = false;  // below a sample's "Output"
  Titles titles_;
  SkippedLines skipped_;
};

}  // namespace chipboard
