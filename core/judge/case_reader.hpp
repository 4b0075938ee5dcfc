#pragma once

#include "judge/table.hpp"
#include "text/line_reader.hpp"

namespace chipboard {

// Reads an input file as a stream, in the memory of its longest line. docs/command-line.md lists the
// forms that it accepts. After an error, every case before it has reached the sink once flush() is called.
class CaseReader : public LineReader {
 public:
  using Sink = std::function<void(std::span<const Case>)>;

  CaseReader(const Format& format, Sink sink);

  // Hands on the cases that wait for their batch to fill. finish() does so too.
  void flush();
  // Whether the error was that the file ends early, so that the cases before it are sound.
  bool wasCutOff() const { return wasCutOff_; }

 private:
  struct Count {
    int64_t line = 0;
    int64_t announced = 0;
    int64_t casesBefore = 0;
  };

  // The lines of text since the last case.
  struct Interlude {
    int64_t line = 0;
    std::string firstText;
    bool hasLabel = false;       // one of them is numbered, has a colon or #, or was a title before
    std::optional<Count> count;  // a lone number among them: the next block's count, or just an answer
  };

  // The start of a case that runs over several lines.
  struct Fragment {
    int64_t line = 0;
    std::string text;
    size_t numbers = 0;
  };

  Result<> readLine(std::string_view line) override;
  Result<> readEnd() override;
  int64_t takeCleanLines(std::string_view& text) override;

  Result<> readFragment(const CaseLine& line);
  std::unexpected<Error> tooFewNumbers(int64_t line, size_t numbers) const;
  Result<> readText(std::string_view line);
  Result<> readCount(const CaseLine& line);
  Result<> readCases(const CaseLine& line, std::string_view text);
  Result<> endInterlude();
  Result<> take(const Case& numbers, bool isOneOfSeveral);
  void keepCase();

  std::string place() const { return say("line {}", lineNumber()); }
  int64_t casesOwed() const { return count_ ? count_->announced - (casesRead_ - count_->casesBefore) : 0; }

  const Format& format_;
  Sink sink_;
  std::vector<Case> batch_;
  size_t batchSize_ = 0;
  int64_t casesRead_ = 0;
  std::optional<Count> count_;
  std::optional<Table> table_;
  std::optional<Interlude> interlude_;
  std::optional<Fragment> fragment_;
  std::vector<std::string> titles_;
  bool wasCutOff_ = false;
};

}  // namespace chipboard
