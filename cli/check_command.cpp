#include "failure.hpp"
#include "files.hpp"
#include "judge/case_reader.hpp"
#include "judge/check.hpp"
#include "terminal.hpp"

namespace chipboard::cli {
namespace {

std::string asText(const Report& report, const std::vector<Failure>& listed) {
  std::string text = styled(report.totals(), report.passed() ? Style::good : Style::bad) + '\n';
  for (const std::string& note : report.notes) text += note + '\n';
  if (!report.hint.empty()) text += say("Hint: {}\n", report.hint);
  for (const Failure& failure : listed) {
    text += say("\n{}\n{}", styled(say("Case {}", failure.number), Style::strong), failure.text());
  }
  if (listed.size() < report.failures.size()) {
    text += say("\n{} more; --limit 0 lists them all.\n", report.failures.size() - listed.size());
  }
  return text;
}

std::string asJson(const Game& game, const Report& report, const std::vector<Failure>& listed) {
  std::vector<Json> failures;
  std::ranges::transform(listed, std::back_inserter(failures), &Failure::json);
  const Json json = Json::object({{"game", game.id},
                                  {"passed", report.passed()},
                                  {"cases", report.cases},
                                  {"right", report.cases - report.failures.size()},
                                  {"wrong", report.wrong},
                                  {"unreadable", report.unreadable},
                                  {"missing", report.missing},
                                  {"extra", report.extra},
                                  {"notes", std::vector<Json>(report.notes.begin(), report.notes.end())},
                                  {"hint", report.hint.empty() ? Json() : Json(report.hint)},
                                  {"failures", failures}});
  return json.text() + '\n';
}

}  // namespace

Result<Status> check(const Arguments& arguments) {
  const Game& game = *arguments.game;
  if (arguments.input == "-" && arguments.output == "-") {
    return refuse("only one of INPUT and OUTPUT can be standard input");
  }
  CaseList cases(game.format);
  CaseReader input(game.format, [&cases](std::span<const Case> batch) { cases.add(batch); });
  if (auto read = readFile(arguments.input, input); !read) return std::unexpected(read.error());
  AnswerReader output(game.format, cases.size());
  if (auto read = readFile(arguments.output, output); !read) return std::unexpected(read.error());

  const Report report = chipboard::check(game, cases, output.answers());
  std::vector<Failure> listed;
  for (const size_t index : report.failures) {
    if (arguments.limit > 0 && listed.size() == arguments.limit) break;
    listed.emplace_back(arguments, cases[index], index + 1, output.answers().describe(game.format, index));
  }
  if (auto printed = print(arguments.json ? asJson(game, report, listed) : asText(report, listed));
      !printed) {
    return std::unexpected(printed.error());
  }
  return report.passed() ? Status::fine : Status::wrongAnswer;
}

}  // namespace chipboard::cli
