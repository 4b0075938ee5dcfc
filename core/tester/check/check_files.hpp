// What `check` and the page's Check an output are given: an input and an output, or a judge's report of both.
#pragma once

#include <memory>

#include "tester/check/check.hpp"
#include "tester/read/case_reader.hpp"
#include "tester/read/judge_report.hpp"

namespace chipboard {

// Every case is kept in memory, at up to 24 bytes each.
inline constexpr size_t mostCasesChecked = 10'000'000;

// Feed it the input and call finish(); then, unless isReport(), do the same with the output if there is one.
// A judge's report is complete in itself: given as the second file, it replaces the first.
class CheckFiles : public ByteReader {
 public:
  enum class First : std::uint8_t { inputOrReport, report };

  explicit CheckFiles(const Problem& problem, First first = First::inputOrReport);
  // Its reader holds a pointer to it.
  CheckFiles(const CheckFiles&) = delete;
  CheckFiles& operator=(const CheckFiles&) = delete;

  Result<> feed(std::string_view bytes) override;
  Result<> finish() override;
  // After the input turned out to be cut off: how many whole cases came first. They can still be used.
  size_t salvageableCases() const { return !hasInput_ && input_->wasCutOff() ? cases_.size() : 0; }
  void useCasesSoFar() {
    extent_ = Extent::cutOff;
    hasInput_ = true;
  }

  // Call it once, after the last file. Without an output, the report has only the notes on the input.
  Report conclude();
  bool isReport() const { return judge_.has_value(); }
  bool hasOutput() const { return output_.has_value(); }
  const CaseList& cases() const { return cases_; }
  const GivenAnswers& given() const { return given_; }

 private:
  void startInput();
  Result<> feedReader(std::string_view bytes);
  Result<> finishReader();
  Result<> readReport(const JudgeReport& judge);
  AnswerReader& output();

  const Problem& problem_;
  First first_;
  std::optional<std::string> held_ = "";  // the file being fed, while it is short enough to be a report
  std::optional<JudgeReport> judge_;
  CaseList cases_;
  std::unique_ptr<CaseReader> input_;
  bool hasInput_ = false;
  Extent extent_ = Extent::whole;
  std::optional<AnswerReader> output_;
  GivenAnswers given_;
};

}  // namespace chipboard
