// The subcommands that solve a Lab link.
#include "app/link.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "lab/csv.hpp"
#include "lab/painted/answers.hpp"
#include "lab/solution.hpp"
#include "terminal.hpp"

namespace chipboard::cli {
namespace {

struct SolvedLink {
  lab::Solution solution;
  lab::Setup setup;
};

Result<SolvedLink> solveLink(std::string_view link) {
  const Result<lab::Setup> setup = lab::readSetup(link);
  if (!setup) return std::unexpected(setup.error());
  noteIgnoredKey(link);
  std::optional<lab::Solution> solution = lab::solve(setup->rules);
  if (!solution) return refuse("the link's rules cannot be solved");
  return SolvedLink{std::move(*solution), *setup};
}

}  // namespace

AnswerSource answerSourceFor(const Document& document) {
  const std::shared_ptr<const lab::PaintedState> state = document.start.as<lab::PaintedState>();
  if (!state) return {};
  std::optional<lab::Solution> solution = lab::solve(state->rules());
  return solution ? lab::answerSourceOf(std::move(*solution)) : AnswerSource();
}

void noteIgnoredKey(std::string_view link) {
  const std::string key = ignoredKeyOf(link);
  if (!key.empty()) printError(formatted("the link's key {} has no effect", excerpt(key)));
}

Result<Status> table(const Arguments& arguments) {
  const Result<SolvedLink> solved = solveLink(arguments.words[0]);
  if (!solved) return std::unexpected(solved.error());
  const lab::CsvTable csv(solved->solution, solved->setup);
  std::string text;
  for (size_t part = 0; part < csv.countParts(); ++part) {
    csv.appendPart(part, text);
    if (text.size() < size_t{1} << 16U) continue;
    if (const Result<> printed = print(text); !printed) return fineIf(printed);
    text.clear();
  }
  return fineIf(print(text));
}

Result<Status> countLink(std::string_view link) {
  const Result<SolvedLink> solved = solveLink(link);
  if (!solved) return std::unexpected(solved.error());
  const lab::Counts counts = solved->solution.counts(solved->setup.start.toMove);
  return printCounts(counts.alice, counts.bob, counts.draw);
}

}  // namespace chipboard::cli
