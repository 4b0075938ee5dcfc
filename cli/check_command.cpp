#include "commands.hpp"
#include "files.hpp"
#include "terminal.hpp"
#include "tester/check/check_files.hpp"
#include "tester/report/failures.hpp"

namespace chipboard::cli {
namespace {

Result<> readFiles(const Arguments& arguments, CheckFiles& files) {
  if (arguments.input == "-" && arguments.output == "-" && arguments.hasOutput) {
    return refuse("only one of INPUT and OUTPUT can be standard input");
  }
  if (auto read = readFile(arguments.input, files); !read) {
    if (files.salvageableCases() == 0) return read;
    if (!arguments.wholeCases) {
      return refuse("{}\nTo check the {} that it has, add --whole-cases.", read.error().message,
                    counted(static_cast<int64_t>(files.salvageableCases()), "whole case"));
    }
    files.useCasesSoFar();
  }
  return arguments.hasOutput && !files.isReport() ? readFile(arguments.output, files) : Result<>();
}

// The notes that speak of files and commands. The page has its own words for these.
void addAdvice(const Arguments& arguments, const CheckFiles& files, Report& report) {
  if (files.isReport() && arguments.hasOutput) {
    report.notes.emplace_back(
        "Report: a judge's report is complete in itself, so the other file was not used.");
  }
  if (report.needsMoreTests) {
    report.notes.push_back(formatted(
        "Next: to find a case that fails, use chipboard stress {} -- ./solution, or run your program on "
        "the packs (chipboard gen {} small, edges or random) and check its output.",
        arguments.problem->id, arguments.problem->id));
  }
}

std::string textOpening(const Problem& problem, const Report& report, const Grouping& grouping,
                        const Medium& medium) {
  std::string text = styled(report.totals(), report.passed() ? Style::good : Style::bad) + '\n';
  for (const std::string& note : report.notes) text += note + '\n';
  const std::string groups = groupsText(problem, grouping, medium);
  return groups.empty() ? text : text + '\n' + groups;
}

// Up to the [ of the failures. There may be millions, so they are then written one by one.
std::string jsonOpening(const Problem& problem, const Report& report, const Grouping& grouping,
                        const Medium& medium) {
  const Json json = Json::object({{"game", problem.id},
                                  {"passed", report.passed()},
                                  {"cases", report.cases},
                                  {"right", report.cases - report.failures.size()},
                                  {"wrong", report.wrong},
                                  {"unreadable", report.unreadable},
                                  {"missing", report.missing},
                                  {"extra", report.extra},
                                  {"hiddenCase", report.hiddenCase ? Json(*report.hiddenCase) : Json()},
                                  {"notes", report.notes},
                                  {"hint", textOrNull(hintOf(problem, grouping))},
                                  {"groups", groupsJson(problem, grouping, medium)},
                                  {"ungrouped", textOrNull(remarkOnUngrouped(grouping))},
                                  {"failures", Json::array()}});
  const std::string text = writeJson(json);
  return text.substr(0, text.rfind(']'));
}

// A million failures make half a gigabyte of text, so it is printed as it is written.
Result<> printReport(const Arguments& arguments, const CheckFiles& files, const Report& report) {
  constexpr size_t chunk = 1 << 16;
  const size_t all = report.failures.size();
  const size_t listed = arguments.limit == 0 ? all : std::min(all, arguments.limit);
  const Problem& problem = *arguments.problem;
  const Medium medium = terminalMedium(arguments.baseUrl);
  const Grouping grouping =
      report.wrong == 0 ? Grouping() : findGroups(problem, files.cases(), files.given().values);
  std::string text = (arguments.json ? jsonOpening : textOpening)(problem, report, grouping, medium);
  for (size_t i = 0; i < listed; ++i) {
    const size_t index = report.failures[i];
    const Failure failure(problem, medium, files.cases()[index], index + 1,
                          files.given().describe(problem.format, index));
    if (arguments.json) {
      text += (i > 0 ? "," : "") + writeJson(failure.json());
    } else {
      text += formatted("\n{}\n{}", styled(formatted("Case {}", failure.number), Style::strong),
                        failure.text(medium));
    }
    if (text.size() < chunk) continue;
    if (auto printed = print(text); !printed) return printed;
    text.clear();
  }
  if (arguments.json) return print(text + "]}\n");
  return print(listed < all ? formatted("{}\n{} more; --limit 0 lists them all.\n", text, all - listed)
                            : text);
}

}  // namespace

Result<Status> check(const Arguments& arguments) {
  using enum CheckFiles::First;
  CheckFiles files(*arguments.problem, arguments.hasOutput ? inputOrReport : report);
  if (auto read = readFiles(arguments, files); !read) return std::unexpected(read.error());
  Report result = files.conclude();
  addAdvice(arguments, files, result);
  if (auto printed = printReport(arguments, files, result); !printed) return std::unexpected(printed.error());
  return result.passed() ? Status::fine : Status::wrongAnswer;
}

}  // namespace chipboard::cli
