#include "app/checker.hpp"

namespace chipboard {

Checker::Checker(const Game& game)
    : game_(game),
      cases_(game.format),
      input_(game.format, [this](std::span<const Case> batch) { cases_.add(batch); }) {}

Result<> Checker::feed(std::string_view bytes) {
  if (output_) return output_->feed(bytes);
  Result<> read = input_.feed(bytes);
  input_.flush();
  return read;
}

Result<> Checker::endFile() {
  if (!output_) {
    Result<> read = input_.finish();
    input_.flush();
    if (read) output_.emplace(game_.format, cases_.size());
    return read;
  }
  if (auto read = output_->finish(); !read) return read;
  given_ = output_->answers();
  // The answers to the cases that were cut off are not the program's fault.
  if (isPartial_) given_.extra = 0;
  report_ = check(game_, cases_, given_);
  return {};
}

void Checker::useCasesSoFar() {
  isPartial_ = true;
  output_.emplace(game_.format, cases_.size());
}

Json Checker::summary() const {
  const Report none;
  const Report& report = report_ ? *report_ : none;
  return Json::object(
      {{"cases", cases_.size()},
       {"hasOutput", report_.has_value()},
       {"failures", report.failures.size()},
       {"totals", report_ ? report_->totals() : counted(static_cast<int64_t>(cases_.size()), "case") + '.'},
       {"notes", std::vector<Json>(report.notes.begin(), report.notes.end())},
       {"hint", report.hint}});
}

Json Checker::rows(bool failuresOnly, size_t first, size_t count) const {
  const std::span<const std::uint32_t> failures =
      report_ ? std::span(report_->failures) : std::span<const std::uint32_t>();
  const size_t end = std::min(first + count, failuresOnly ? failures.size() : cases_.size());
  std::vector<Json> rows;
  for (size_t row = first; row < end; ++row) {
    const size_t index = failuresOnly ? failures[row] : row;
    const Answer expected = game_.format.solve(cases_[index]);
    rows.push_back(Json::object({{"number", index + 1},
                                 {"input", writeCase(game_.format, cases_[index])},
                                 {"expected", answerText(game_.format, expected)},
                                 {"given", report_ ? given_.describe(game_.format, index) : ""},
                                 {"isWrong", report_ && given_.values[index] != expected}}));
  }
  return rows;
}

std::string Checker::answers(size_t first, size_t count) const {
  std::vector<Case> part;
  for (size_t i = first; i < std::min(first + count, cases_.size()); ++i) part.push_back(cases_[i]);
  std::string text;
  writeAnswers(game_.format, part, static_cast<int64_t>(first) + 1, text);
  return text;
}

Mistakes Checker::mistakes() const {
  // They are searched for every frame, so only the smallest are kept.
  constexpr size_t mostKept = 20'000;
  Mistakes mistakes{.game = &game_};
  if (!report_) return mistakes;
  for (const size_t index : std::span(report_->failures).first(std::min(report_->wrong, mostKept))) {
    mistakes.entries.push_back({cases_[index], given_.values[index]});
  }
  return mistakes;
}

}  // namespace chipboard
