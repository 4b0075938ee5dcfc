// What a judge shows of a failed test, as Codeforces lays it out in a submission's protocol or details.
#pragma once

#include "game/format.hpp"

namespace chipboard {

// Judges shorten each part of a test to a few hundred bytes, so nothing longer is a report.
inline constexpr size_t longestReport = 2'000'000;

struct JudgeReport {
  // These two start with empty lines, so that their lines keep the numbers that they have in the report.
  std::string input;
  std::string output;  // without an answer that was cut short
  bool isOutputCutOff = false;
  std::string verdict;     // "WRONG_ANSWER"
  std::string comment;     // the checker's
  bool isCertain = false;  // a problem's sample, too, has an input and an output
  size_t inputLine = 0;    // of its heading
  size_t outputLine = 0;
  size_t tests = 0;  // in the whole report

  // The verdict or, if that was not copied, the comment's first line: "ok 12 tokens" or "Exit code is 3".
  std::string_view outcome() const;
  bool hasFailed() const;
  // "crashed", "ran out of time" or "ran out of memory", if the verdict says so. Otherwise empty.
  std::string_view abnormalEnding() const;
  // The case at which the checker stopped, from 1, if it says so.
  std::optional<int64_t> failedCase(const Format& format) const;
};

// The first test that failed, or else the last. Nothing if the text has no test with an input and more.
std::optional<JudgeReport> readJudgeReport(const Format& format, std::string_view bytes);

}  // namespace chipboard
