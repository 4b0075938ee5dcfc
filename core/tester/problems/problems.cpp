#include "tester/problems/problems.hpp"

#include "app/games.hpp"
#include "app/link.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"
#include "tester/problems/lab/problem.hpp"

namespace chipboard {

std::span<const Problem* const> allProblems() {
  static const std::array problems{&chips::problem(), &guess::problem(), &bishop::problem()};
  return problems;
}

const Problem* findProblem(std::string_view id) {
  for (const Problem* problem : allProblems()) {
    if (areSameLetters(id, problem->id)) return problem;
  }
  return nullptr;
}

std::string problemIds() { return joined(mapped(allProblems(), &Problem::id), ", "); }

Result<std::shared_ptr<const Problem>> poseProblem(std::string_view idOrLink, const lab::OnWork& onWork) {
  if (const Problem* problem = findProblem(idOrLink)) return std::make_shared<const Problem>(*problem);
  // The Lab's bare name would pass for a link, but does not say which rules are meant.
  if (!looksLikeLink(idOrLink) || findGame(idOrLink) != nullptr) {
    return refuse("GAME is {}; it must be one of {}, or a link", excerpt(idOrLink), problemIds());
  }
  const Result<Document> document = readLink(idOrLink);
  if (!document) return std::unexpected(document.error());
  if (const auto state = document->start.as<lab::State>()) {
    Result<Problem> posed = lab::problemOf(state, onWork);
    if (!posed) return std::unexpected(posed.error());
    return std::make_shared<const Problem>(std::move(*posed));
  }
  const Problem* problem = findProblem(document->game->id);
  if (document->start.judgesCase()->withJudgesRules() == document->start) {
    return std::make_shared<const Problem>(*problem);
  }
  return refuse("the link changes the rules of {}; only the Lab tests programs under other rules",
                problem->id);
}

Document documentOf(const Problem& problem, const Case& numbers) {
  Document document = problem.link.empty() ? Document(*findGame(problem.id)) : readLink(problem.link).value();
  document.start = document.start.judgesCase()->withJudgesRules().judgesCase()->withCase(numbers);
  return document;
}

Shown shownOf(const Problem& problem, const Case& numbers) {
  const Document document = documentOf(problem, numbers);
  return show(problem.link.empty() ? withProof(document) : document, usualBounds,
              problem.answerSourceFor(numbers));
}

}  // namespace chipboard
