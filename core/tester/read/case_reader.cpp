#include "tester/read/case_reader.hpp"

#include <limits>
#include <utility>

#include "game/case_line.hpp"
#include "tester/read/clean_line.hpp"
#include "tester/read/companion.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

// Small enough to stay in the first-level cache between reading and solving.
constexpr size_t casesPerBatch = 128;

// Below "Output", a line is an answer or a remark unless it has a case's square or several numbers.
bool isSampleAnswer(const Format& format, std::string_view text) {
  return countNumbers(text) <= 1 && shapeOf(format, text).value_or(LineShape{}).numbers <= 1;
}

// The number, if the text has no other token.
std::optional<int64_t> loneNumber(std::string_view text) {
  Tokens tokens(text);
  const std::optional<Token> first = tokens.next();
  return first && !tokens.next() ? first->number : std::nullopt;
}

}  // namespace

CaseReader::CaseReader(const Format& format, Sink sink)
    : format_(format), sink_(std::move(sink)), batch_(casesPerBatch), titles_(format) {}

int64_t CaseReader::takeCleanLines(std::string_view& text) {
  if (casesRead_ == 0 || format_.hasList() || table_ || partOfCase_ || isAmongAnswers_) return 0;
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

Result<> CaseReader::readLine(std::string_view written) {
  if (!json_ && isAtStart() && startsCompanionJson(written)) json_ = KeptText{lineNumber()};
  if (json_) {
    json_->text.append(written.starts_with("```") ? "" : written) += '\n';
    return {};
  }

  const std::string line = normalized(written);
  if (std::optional<CaseTable> table =
          format_.hasList() ? std::nullopt : CaseTable::fromHeader(format_, line)) {
    table_ = std::move(table);
    titles_.endAtCountOrHeader();
    return {};
  }
  const std::string_view data = withoutComment(line);
  const std::string_view text = trimmed(data);
  const bool isOutsideCases = isCountComplete() || isAmongAnswers_ || (isAtStart() && !hasDigit(text));
  if (endsInEllipsis(text) && !isOutsideCases) return readCutOff(text);
  if (Tokens(text).next()) return readData(data);
  if (hasLetter(line) || hasDigit(line)) skipped_.add(lineNumber(), trimmed(line));
  return {};
}

// A line that is no header, and has more than a comment. Tabs at its start are a table's empty cells.
Result<> CaseReader::readData(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (format_.hasList() && !isAmongAnswers_ && !headingOf(text)) return readLists(text);
  const auto [label, body] = splitLabel(format_, text);
  if (isAmongAnswers_ && !headingOf(text) && isSampleAnswer(format_, body)) {
    skipped_.add(lineNumber(), text);
    return {};
  }

  // The 1 of ",1" is what is left of a case, and so is that of "1," in a table.
  const bool isCell = runLength(text, ",;") > 0 || (table_ && table_->hasCells(line));
  const bool isCountDue = (isAtStart() || isCountComplete()) && !isCell && mayHaveCount();
  if (isCountDue && (label.empty() || isOneOf(label, "t count input"))) {
    if (const std::optional<int64_t> count = loneNumber(body)) return readCount(*count);
  }
  if (const std::optional<Heading> heading = hasLetter(text) ? headingOf(text) : std::nullopt) {
    if (heading != Heading::other) isAmongAnswers_ = heading == Heading::answers;
    skipped_.add(lineNumber(), text);
    return {};
  }
  // Numbers that have their own names need no header.
  if (table_ && fieldNamed(format_, firstToken(body)) == noField) {
    return readRow(*table_, label.empty() ? line : body);
  }
  return readPlainLine(text, {label, body});
}

// A line outside a table. It holds cases, part of one, or text.
Result<> CaseReader::readPlainLine(std::string_view text, LabelledText parts) {
  auto& [label, body] = parts;
  if (isAtStart() && mayHaveCount()) {
    if (const std::optional<int64_t> count = takeLeadingCount(format_, body, false)) {
      if (auto read = readCount(*count); !read) return read;
    }
  }
  const Result<LineShape> shape = shapeOf(format_, body);
  if (!shape) return readText(text, shape.error());

  const size_t needed = format_.fields.size();
  const bool isPart = shape->numbers < needed;
  if (isPart && !label.empty()) return readText(text, wrongNumberOfFields(format_, shape->numbers));
  if (partOfCase_ || (isPart && casesOwed() > 0)) return readPartOfCase(body);
  // Without a count or brackets, a line with two cases' numbers may be one case with further columns.
  const bool mayHoldSeveral = count_ || shape->areCasesMarked;
  if (shape->numbers % needed != 0 || (shape->numbers > needed && !mayHoldSeveral)) {
    return onThisLine(wrongNumberOfFields(format_, shape->numbers));
  }
  return readCases(body, shape->numbers / needed);
}

// A lone number is a whole case of one field, and begins a list. So only the format can say that it is a
// count.
bool CaseReader::mayHaveCount() const {
  return format_.layout == InputLayout::counted || (format_.fields.size() > 1 && !format_.hasList());
}

Result<> CaseReader::readLists(std::string_view text) {
  for (Tokens tokens(text); const std::optional<Token> token = tokens.next();) {
    if (token->number && mayHaveCount() && !lists_.isWithinCase() && (isAtStart() || isCountComplete())) {
      if (auto read = readCount(*token->number); !read) return read;
      continue;
    }
    const Result<std::optional<Case>> whole = lists_.add(*token);
    if (!whole) return onThisLine(whole.error());
    if (auto added = *whole ? addCase(**whole, false) : Result<>(); !added) return added;
  }
  return {};
}

Result<> CaseReader::readCount(int64_t announced) {
  if (announced < 0 || announced >= hugeNumber) {
    return refuse("line {} has a count that is no number of cases", lineNumber());
  }
  count_ = Count{lineNumber(), announced, casesRead_};
  titles_.endAtCountOrHeader();
  return {};
}

Result<> CaseReader::readRow(const CaseTable& table, std::string_view row) {
  const Result<Case> numbers = table.readRow(format_, row);
  if (numbers) return addCase(*numbers, false);
  return hasDigit(row) && !isCountComplete() ? onThisLine(numbers.error())
                                             : readText(trimmed(row), numbers.error());
}

// A judge reads numbers and ignores lines. That is only safe here if a count vouches for the whole, and
// each case ends where a line does: otherwise one lost number would shift all that follow.
Result<> CaseReader::readPartOfCase(std::string_view text) {
  KeptText part = std::exchange(partOfCase_, std::nullopt).value_or(KeptText{lineNumber()});
  const size_t numbers = countNumbers(part.text) + countNumbers(text);
  if (numbers > format_.fields.size() || hasLetter(text)) return unfinishedCase(part);
  part.text += formatted(" {}", text);
  if (numbers == format_.fields.size()) return readCases(part.text, 1);
  partOfCase_ = std::move(part);
  return {};
}

// The text has passed shapeOf(), and holds at least so many cases.
Result<> CaseReader::readCases(std::string_view text, size_t cases) {
  if (casesRead_ == 0) {
    if (auto checked = titles_.check(text); !checked) return checked;
  }
  CaseParser parser(format_, text);
  for (size_t i = 0; i < cases; ++i) {
    const Case numbers = parser.next().value_or(std::nullopt).value_or(Case{});
    if (auto added = addCase(numbers, cases > 1); !added) return added;
  }
  return {};
}

Result<> CaseReader::readCutOff(std::string_view text) {
  // Where a file is all on one line, that line has whole cases before the cut.
  std::string_view whole = beforeEllipsis(text);
  if (isAtStart() && !table_) {
    if (const std::optional<int64_t> count = takeLeadingCount(format_, whole, true)) {
      if (auto read = readCount(*count); !read) return read;
    }
  }
  if (count_ && casesRead_ == 0 && !table_ && !partOfCase_) {
    const size_t numbers = shapeOf(format_, whole).value_or(LineShape{}).numbers;
    if (auto read = readCases(whole, numbers / format_.fields.size()); !read) return read;
  }
  wasCutOff_ = true;
  return refuse("the file is cut off on line {}, after {}{}", lineNumber(), counted(casesRead_, "whole case"),
                count_ ? formatted(" of the {} that it announces", count_->announced) : "");
}

// Text is a title above the first case, and after the last that a count announces. Among the cases it is
// refused, since to skip it might lose one. `asCase` says why it is no case.
Result<> CaseReader::readText(std::string_view text, const Error& asCase) {
  if (partOfCase_) return unfinishedCase(*partOfCase_);
  const bool isLikeCase = mayBeDamagedCase(format_, text);
  const Error error{
      formatted("line {} {}{}", lineNumber(),
                isLikeCase ? asCase.message : formatted("has {} among the cases", excerpt(text)),
                firstToken(text).number ? "" : "; start it with \"# \" if it is a comment")};
  if (!isCountComplete()) {
    // A header such as "m n x1 y1" has digits too. Titles refuses that as a header.
    const bool isCaseDue = count_ && isLikeCase && !looksLikeHeader(format_, text, {});
    if (casesRead_ > 0 || isCaseDue) return std::unexpected(error);
    titles_.add(lineNumber(), text, error);
  }
  skipped_.add(lineNumber(), text);
  return {};
}

Result<> CaseReader::addCase(const Case& numbers, bool isOneOfSeveral) {
  if (format_.layout == InputLayout::untilZeros && numbers == Case{}) return {};
  if (count_ && isCountComplete()) {
    return refuse("line {} announces {}, but line {} holds one more", count_->line,
                  counted(count_->announced, "case"), lineNumber());
  }
  if (!format_.isValid(numbers)) {
    return refuse("line {}{}: {}", lineNumber(), isOneOfSeveral ? formatted(", case {}", casesRead_ + 1) : "",
                  findFault(format_, numbers).message);
  }
  batch_[batchSize_] = numbers;
  keepCase();
  isAmongAnswers_ = false;
  noteProgress();
  return {};
}

void CaseReader::keepCase() {
  ++casesRead_;
  if (++batchSize_ == casesPerBatch) flush();
}

void CaseReader::flush() {
  if (batchSize_ > 0) sink_(std::span(batch_).first(std::exchange(batchSize_, 0)));
}

Result<> CaseReader::readJson(const KeptText& json) {
  const Result<std::vector<std::string>> inputs = readCompanionInputs(json.text, json.line);
  if (!inputs) return std::unexpected(inputs.error());
  for (size_t i = 0; i < inputs->size(); ++i) {
    CaseReader reader(format_, sink_);
    const Result<> read = reader.readWhole((*inputs)[i]);
    reader.flush();
    if (!read) return refuse("in the input of test {}, {}", i + 1, read.error().message);
    skipped_.add(reader.skipped_);
  }
  return {};
}

Result<> CaseReader::readEnd() {
  if (json_) return readJson(*json_);
  flush();
  wasCutOff_ = casesOwed() > 0 || lists_.isWithinCase();
  if (lists_.isWithinCase()) {
    return refuse("the file ends on line {}, within case {}, which is {}", lineNumber(), casesRead_ + 1,
                  fieldNames(format_));
  }
  if (partOfCase_) return unfinishedCase(*partOfCase_);
  if (count_ && wasCutOff_) {
    const int64_t found = casesRead_ - count_->casesBefore;
    return refuse("line {} announces {} and {} {}", count_->line, counted(count_->announced, "case"), found,
                  found == 1 ? "follows" : "follow");
  }
  if (!isAtStart()) return {};
  if (auto checked = titles_.check({}); !checked) return checked;
  return refuse("no line holds a case; a case is {}", fieldNames(format_));
}

std::unexpected<Error> CaseReader::onThisLine(const Error& error) const {
  return refuse("line {} {}", lineNumber(), error.message);
}

std::unexpected<Error> CaseReader::unfinishedCase(const KeptText& part) const {
  return refuse("line {} {}", part.line, wrongNumberOfFields(format_, countNumbers(part.text)).message);
}

}  // namespace chipboard
