#include "judge/case_reader.hpp"

#include <limits>
#include <utility>

#include "judge/clean_line.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

// Small enough to stay in the first-level cache between reading and solving.
constexpr size_t casesPerBatch = 256;
constexpr size_t titlesRemembered = 32;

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
  if (table_ || interlude_ || fragment_) return 0;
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
  return lines;
}

Result<> CaseReader::readLine(std::string_view line) {
  const CaseLine parsed(format_, line);
  const bool isAmongCases =
      parsed.kind() == CaseLine::Kind::cases || ((casesRead_ > 0 || count_) && !interlude_);
  if (endsInEllipsis(parsed.body()) && isAmongCases) {
    wasCutOff_ = true;
    return refuse("the file is cut off on line {}, after {}", lineNumber(),
                  counted(casesRead_, "whole case"));
  }
  const bool startsFragment = parsed.isFragment() && casesOwed() > 0 && !table_ && !interlude_;
  if (startsFragment || (fragment_ && parsed.kind() != CaseLine::Kind::blank)) return readFragment(parsed);
  switch (parsed.kind()) {
    case CaseLine::Kind::blank: return {};
    case CaseLine::Kind::count: return readCount(parsed);
    case CaseLine::Kind::cases: return readCases(parsed, line);
    case CaseLine::Kind::text: break;
  }
  // A row of a table may have more words than numbers.
  if (table_ && parsed.numbers() > 0) {
    const auto row = table_->readRow(format_, line, place());
    if (!row || *row) return readCases(parsed, line);
  }
  return readText(line);
}

std::unexpected<Error> CaseReader::tooFewNumbers(int64_t line, size_t numbers) const {
  return wrongNumberOfFields(format_, say("line {}", line), numbers);
}

// A judge reads numbers and ignores lines. That is only safe here if a count vouches for the whole, and
// each case ends where a line does: otherwise one lost number would shift all that follow.
Result<> CaseReader::readFragment(const CaseLine& line) {
  Fragment fragment = std::exchange(fragment_, std::nullopt).value_or(Fragment{.line = lineNumber()});
  if (!line.isFragment() || fragment.numbers + line.numbers() > format_.fields.size()) {
    return tooFewNumbers(fragment.line, fragment.numbers);
  }
  fragment.text += say(" {}", line.body());
  fragment.numbers += line.numbers();
  if (fragment.numbers == format_.fields.size()) {
    return readCases(CaseLine(format_, fragment.text), fragment.text);
  }
  fragment_ = std::move(fragment);
  return {};
}

Result<> CaseReader::readText(std::string_view line) {
  auto header = Table::fromHeader(format_, line, place());
  if (!header) return std::unexpected(header.error());
  if (*header) table_ = **header;

  const std::string text = excerpt(trimmed(line));
  if (casesRead_ == 0) {
    if (titles_.size() < titlesRemembered) titles_.push_back(text);
    return {};
  }
  if (!interlude_) interlude_ = Interlude{.line = lineNumber(), .firstText = text};
  const bool isKnownTitle = std::ranges::find(titles_, text) != titles_.end();
  if (*header || isKnownTitle || lastNumberIn(line) || line.contains(':') || line.starts_with('#')) {
    interlude_->hasLabel = true;
  }
  return {};
}

Result<> CaseReader::readCount(const CaseLine& line) {
  const Count count{lineNumber(), line.count().value_or(0), casesRead_};
  const bool isFirst = !count_ && casesRead_ == 0;
  if (casesOwed() > 0 || (!isFirst && !count_ && !interlude_)) {
    return tooFewNumbers(lineNumber(), 1);
  }
  if (interlude_) {
    interlude_->count = count;
  } else if (count.announced < 0 || count.announced >= hugeNumber) {
    return refuse("{} has {}, which is no number of cases", place(), excerpt(line.body()));
  } else {
    count_ = count;
  }
  return {};
}

// Text between cases must be a label, or be vouched for by a count: it could be a garbled case.
Result<> CaseReader::endInterlude() {
  const std::optional<Interlude> ended = std::exchange(interlude_, std::nullopt);
  if (!ended || casesOwed() > 0) return {};
  if (!ended->hasLabel && !ended->count) {
    if (count_) return {};
    return refuse("line {} has {} between cases; start it with # if it is a comment", ended->line,
                  ended->firstText);
  }
  // Where answers are numbers, a lone number after a title may be one of them.
  const bool isCount = ended->count && ended->count->announced >= 0 && !format_.answerWords.empty();
  count_ = isCount ? ended->count : std::nullopt;
  return {};
}

Result<> CaseReader::readCases(const CaseLine& line, std::string_view text) {
  if (auto ended = endInterlude(); !ended) return ended;
  if (table_) {
    const auto row = table_->readRow(format_, text, place());
    if (!row) return std::unexpected(row.error());
    if (*row) return take(**row, false);
  }
  const bool isFirst = casesRead_ == 0 && !count_;
  const std::optional<int64_t> count = line.count();
  if (isFirst && count) count_ = Count{lineNumber(), *count, 0};
  const bool holdsSeveral = line.numbers() >= 2 * format_.fields.size();
  return line.read(place(), table_ ? table_->order() : judgesOrder, isFirst || (count_ && !count),
                   [&](const Case& numbers) { return take(numbers, holdsSeveral); });
}

Result<> CaseReader::take(const Case& numbers, bool isOneOfSeveral) {
  if (count_ && casesOwed() <= 0) {
    return refuse("line {} announces {}, but {} holds one more", count_->line,
                  counted(count_->announced, "case"), place());
  }
  if (!format_.isValid(numbers)) {
    return refuse("{}{}: {}", place(), isOneOfSeveral ? say(", case {}", casesRead_ + 1) : "",
                  findFault(format_, numbers).message);
  }
  batch_[batchSize_] = numbers;
  keepCase();
  return {};
}

Result<> CaseReader::readEnd() {
  flush();
  if (fragment_) return tooFewNumbers(fragment_->line, fragment_->numbers);
  if (count_ && casesOwed() > 0) {
    wasCutOff_ = true;
    const int64_t found = casesRead_ - count_->casesBefore;
    return refuse("line {} announces {} and {} {}", count_->line, counted(count_->announced, "case"), found,
                  found == 1 ? "follows" : "follow");
  }
  if (casesRead_ == 0 && !count_) return refuse("no line holds a case; a case is {}", fieldNames(format_));
  return {};
}

}  // namespace chipboard
