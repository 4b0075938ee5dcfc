#include <filesystem>

#include "child.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "process_group.hpp"
#include "source_file.hpp"
#include "terminal.hpp"
#include "tester/report/stress_report.hpp"
#include "tester/stress/tester.hpp"

namespace chipboard::cli {
namespace {

using Kind = Finding::Kind;

// An earlier run's file is never overwritten, unless --save names it.
std::string pathToSave(const Arguments& arguments) {
  if (!arguments.savePath.empty()) return arguments.savePath;
  std::string path = "chipboard-failure.in";
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
    path = formatted("chipboard-failure-{}.in", copy);
  }
  return path;
}

// Whoever asks for a number of rounds gets them all.
StressPlan planOf(const Arguments& arguments) {
  StressPlan plan{.seed = arguments.seed, .mayCutShort = arguments.budget || !arguments.rounds};
  plan.randomFiles = arguments.rounds.value_or(plan.randomFiles);
  plan.seconds = arguments.budget.value_or(plan.seconds);
  return plan;
}

// Hands the tester its runs, until it needs no more.
Result<> search(const Arguments& arguments, Tester& tester) {
  const Supervision supervision;
  const Judge& judge = arguments.problem->judge;
  TemporaryFolder folder;
  Program program{.command = {arguments.words.front()}};
  if (isSourceFile(arguments.words.front())) {
    showProgress("Building");
    Result<Program> built = buildSource(judge, arguments.words.front(), folder);
    if (!built) return std::unexpected(built.error());
    program = std::move(*built);
  }
  program.command.insert(program.command.end(), arguments.words.begin() + 1, arguments.words.end());
  Child child(program.command, folder.path());
  if (auto limited = child.limitAs(judge, program.hasPlainAddresses); !limited) return limited;

  tester.submit(program.submission, arguments.timeout);
  tester.stress(planOf(arguments));
  while (tester.isWaiting()) {
    showProgress(tester.progress.text);
    Result<Run> run = program.failure ? *program.failure : child.run(tester.request());
    if (!run) return std::unexpected(run.error());
    tester.resume(std::move(*run));
  }
  return {};
}

}  // namespace

Result<Status> stress(const Arguments& arguments) {
  if (arguments.words.empty()) {
    return refuse("the command to test is missing: chipboard stress {} -- ./solution",
                  arguments.problem->link.empty() ? arguments.problem->id : "LINK");
  }
  Tester tester(*arguments.problem);
  const Result<> searched = search(arguments, tester);
  showProgress("");
  if (!searched) return std::unexpected(searched.error());

  const Finding& finding = tester.finding();
  const bool needsFile = finding.hasFailed() && (finding.kind != Kind::alone || !arguments.savePath.empty());
  const std::string path = needsFile ? pathToSave(arguments) : "";
  const Result<> saved = needsFile ? writeFile(path, finding.graded.input) : Result<>();
  const StressReport report{*arguments.problem, finding, tester.submission(),
                            terminalMedium(arguments.baseUrl), saved ? path : ""};
  const Result<> printed = print(arguments.json ? writeJson(report.json()) + '\n' : report.text());
  if (!saved || !printed) return std::unexpected(saved ? printed.error() : saved.error());
  const std::string& name = arguments.words.front();
  if (finding.graded.verdict == Verdict::compileError) return refuse("{} does not compile", name);
  if (finding.graded.verdict == Verdict::unsupported) return refuse("{} has no verdict", name);
  return finding.hasFailed() ? Status::wrongAnswer : Status::fine;
}

}  // namespace chipboard::cli
