#include "judge/case_reader.hpp"

#include <limits>
#include <utility>

#include "judge/clean_line.hpp"
#include "judge/input_rules.hpp"
#include "text/margins.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

// Small enough to stay in the first-level cache between reading and solving.
constexpr size_t casesPerBatch = 256;

std::unexpected<Error> onLine(int64_t line, const Error& error) {
  return refuse("line {} {}", line, error.message);
}

size_t emptyCellsBefore(std::string_view text) { return runLength(text, ",;"); }

}  // namespace

CaseReader::CaseReader(const Format& format, Sink sink)
    : format_(format), sink_(std::move(sink)), batch_(casesPerBatch) {}

void CaseReader::flush() {
  if (batchSize_ > 0) sink_(std::span(batch_).first(std::exchange(batchSize_, 0)));
}

void CaseReader::keepCase() {
  ++casesRead_;
  if (++batchSize_ == casesPerBatch) flush();
}

int64_t CaseReader::takeCleanLines(std::string_view& text) {
  if (table_ || interlude_ || fragment_ || awaitsFirstCase() || colonsSeparate_) return 0;
  const int64_t most = count_ ? casesOwed() : std::numeric_limits<int64_t>::max();
  const size_t fields = format_.fields.size();
  std::string_view rest = text;
  int64_t lines = 0;
  for (; lines < most; ++lines) {
    Case& numbers = batch_[batchSize_];
    const size_t length = readCleanLine(rest, fields, numbers);
    if (length == 0 || !format_.isValid(numbers)) break;
    rest.remove_prefix(length);
    keepCase();
  }
  text = rest;
  if (lines > 0) noteProgress();
  return lines;
}

Result<> CaseReader::readLine(std::string_view line) {
  std::string_view rest = line;
  std::optional<std::string> file = case_rules::takeJsonInput(rest);
  if (!file) return readWritten(line);
  for (; file; file = case_rules::takeJsonInput(rest)) {
    if (auto read = readEmbeddedFile(*file); !read) return read;
  }
  return {};
}

Result<> CaseReader::readEmbeddedFile(std::string_view text) {
  if (casesOwed() == 0) {
    count_.reset();
    interlude_.reset();
    casesBeforeFile_ = casesRead_;
  }
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (auto read = readWritten(line); !read) return read;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return {};
}

Result<> CaseReader::readWritten(std::string_view written) {
  CaseLine line(format_, written);
  line.table = table_ ? &*table_ : nullptr;
  line.order = table_ ? table_->order() : judgesOrder;
  line.isFirst = isAtStart();
  line.colonsMaySeparate = colonsSeparate_ || awaitsFirstCase() || (interlude_ && interlude_->count);
  const Result<> applied = applyRules(case_rules::forInputs, line);
  Result<size_t> numbers = 0;
  if (!applied) numbers = std::unexpected(applied.error());
  if (applied && !line.isTitle) numbers = parseNumbers(line);

  // Among the cases, even a title with an ellipsis may be the remains of one. Elsewhere, dots alone are not.
  const bool isAmongCases = !isAtStart() && !interlude_;
  if (line.isTitle ? isAmongCases && endsInEllipsis(line.text)
                   : line.isCutOff && (isAmongCases || lastNumberIn(written))) {
    return readCutOff(line, numbers.value_or(0));
  }
  if (numbers == 0U && !line.isTitle) {
    if (hasLetter(written) || lastNumberIn(written)) skipped_.add(lineNumber(), trimmed(written));
    return {};
  }
  if (fragment_) return readFragment(line, numbers.value_or(0));
  if (line.isTitle) return readTitle(line);
  if (!numbers) return onLine(lineNumber(), numbers.error());
  if (*numbers < format_.fields.size() && casesOwed() > 0 && !table_ && !interlude_) {
    return readFragment(line, *numbers);
  }
  if (*numbers == 1) return readCount(line);

  // The 1 of ",1" above "5,4" stands in the column of a field.
  if (count_ && awaitsFirstCase() && count_->emptyCells > emptyCellsBefore(written)) {
    return tooFewNumbers(count_->line, 1);
  }
  colonsSeparate_ = std::ranges::count(written, ':') > 1;
  return readCases(line, *numbers);
}

std::unexpected<Error> CaseReader::tooFewNumbers(int64_t line, size_t numbers) const {
  return onLine(line, wrongNumberOfFields(format_, numbers).error());
}

// Where a file is all on one line, that line has whole cases before the cut.
Result<> CaseReader::readCutOff(CaseLine& line, size_t numbers) {
  const size_t whole = numbers - numbers % format_.fields.size();
  if (whole > 0 && casesRead_ == 0 && !table_ && !fragment_) {
    if (auto read = readCases(line, whole); !read) return read;
  }
  wasCutOff_ = true;
  return refuse("the file is cut off on line {}, after {}{}", lineNumber(), counted(casesRead_, "whole case"),
                line.count ? say(" of the {} that it announces", *line.count) : "");
}

// A judge reads numbers and ignores lines. That is only safe here if a count vouches for the whole, and
// each case ends where a line does: otherwise one lost number would shift all that follow.
Result<> CaseReader::readFragment(CaseLine& line, size_t numbers) {
  Fragment fragment = std::exchange(fragment_, std::nullopt).value_or(Fragment{.line = lineNumber()});
  if (numbers == 0 || fragment.numbers + numbers > format_.fields.size()) {
    return tooFewNumbers(fragment.line, fragment.numbers);
  }
  fragment.text += say(" {}", line.text);
  fragment.numbers += numbers;
  if (fragment.numbers < format_.fields.size()) {
    fragment_ = std::move(fragment);
    return {};
  }
  line.rewrite(std::move(fragment.text));
  return readCases(line, fragment.numbers);
}

Result<> CaseReader::readTitle(const CaseLine& line) {
  const std::string_view written = trimmed(line.written);
  const Result<std::optional<Table>> header = Table::fromHeader(format_, line.written);
  if (!header) return onLine(lineNumber(), header.error());
  if (*header) table_ = *header;

  if (casesRead_ > casesBeforeFile_ && !interlude_) {
    if (!count_ && mayBeCaseInWords(format_, line.text) && !skipped_.hasLike(written)) {
      return refuse("line {} has {}, which may be a case in words; write it as {}, or start it with #",
                    lineNumber(), excerpt(written), fieldNames(format_));
    }
    interlude_ = Interlude{.line = lineNumber(), .firstText = excerpt(written)};
  }
  if (interlude_ && !interlude_->hasLabel) {
    const bool isRepeated = skipped_.hasLike(written);
    interlude_->hasLabel =
        *header || isRepeated || lastNumberIn(written) || written.contains(':') || written.starts_with('#');
  }
  if (!*header) skipped_.add(lineNumber(), written);
  return {};
}

Result<> CaseReader::readCount(const CaseLine& line) {
  const Count count{lineNumber(), readNumber(line.text).value_or(0), casesRead_,
                    emptyCellsBefore(line.written)};
  if (casesOwed() > 0 || (!isAtStart() && !count_ && !interlude_)) return tooFewNumbers(lineNumber(), 1);
  if (interlude_) {
    skipUnused(std::exchange(interlude_->count, count));
  } else if (count.announced < 0 || count.announced >= hugeNumber) {
    return refuse("line {} has {}, which is no number of cases", lineNumber(), excerpt(line.text));
  } else {
    count_ = count;
  }
  return {};
}

void CaseReader::skipUnused(const std::optional<Count>& count) {
  if (count) skipped_.add(count->line, decimal(count->announced));
}

// Text between cases must be a label, or be vouched for by a count: it could be a garbled case.
Result<> CaseReader::endInterlude() {
  if (!interlude_) return {};
  const Interlude ended = std::move(*interlude_);
  interlude_.reset();
  // Where answers are numbers, a lone number after a title may be one of them.
  const bool hasCount = ended.count && ended.count->announced >= 0 && !format_.answerWords.empty();
  if (!hasCount) skipUnused(ended.count);
  if (casesOwed() > 0) return {};
  if (ended.hasLabel || ended.count) {
    count_ = hasCount ? ended.count : std::nullopt;
  } else if (!count_) {
    return refuse("line {} has {} between cases; start it with # if it is a comment", ended.line,
                  ended.firstText);
  }
  return {};
}

Result<> CaseReader::readCases(CaseLine& line, size_t numbers) {
  if (auto ended = endInterlude(); !ended) return ended;
  const size_t cases = numbers / format_.fields.size();
  // Further down, and without a count, a line of two cases' numbers may be one case with other columns.
  const bool mayHoldSeveral = line.isFirst || line.isList || count_;
  if (numbers % format_.fields.size() != 0 || (cases > 1 && !mayHoldSeveral)) {
    return tooFewNumbers(lineNumber(), numbers);
  }
  if (line.isFirst && line.count) count_ = Count{lineNumber(), *line.count, casesRead_};

  for (size_t i = 0; i < cases; ++i) {
    if (count_ && casesOwed() <= 0) {
      return refuse("line {} announces {}, but line {} holds one more", count_->line,
                    counted(count_->announced, "case"), lineNumber());
    }
    const Case& next = batch_[batchSize_] = takeCase(line);
    if (!format_.isValid(next)) {
      return refuse("line {}{}: {}", lineNumber(), cases > 1 ? say(", case {}", casesRead_ + 1) : "",
                    findFault(format_, next).message);
    }
    keepCase();
  }
  noteProgress();
  return {};
}

Result<> CaseReader::readEnd() {
  flush();
  if (interlude_) skipUnused(interlude_->count);
  wasCutOff_ = casesOwed() > 0;
  if (fragment_) return tooFewNumbers(fragment_->line, fragment_->numbers);
  if (count_ && wasCutOff_) {
    const int64_t found = casesRead_ - count_->casesBefore;
    return refuse("line {} announces {} and {} {}", count_->line, counted(count_->announced, "case"), found,
                  found == 1 ? "follows" : "follow");
  }
  if (casesRead_ == 0 && !count_) return refuse("no line holds a case; a case is {}", fieldNames(format_));
  return {};
}

}  // namespace chipboard
