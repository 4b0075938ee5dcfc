// Runs `stress` on wrong programs within this process, and prints a line of JSON for each.
// With --tuning it runs only the programs that descriptions may be tuned on.
#include <iostream>
#include <nlohmann/json.hpp>

#include "blind/blind.hpp"
#include "mutants.hpp"
#include "special_cases.hpp"
#include "tester/problems/problems.hpp"
#include "tester/report/failures.hpp"
#include "tester/stand_in.hpp"
#include "wrong_programs.hpp"

namespace chipboard {
namespace {

// The cases that `stress` runs on a right program.
std::vector<Case> casesOf(const Problem& problem, StressPlan plan) {
  std::vector<Case> cases;
  const auto note = [&](const Case& numbers) {
    cases.push_back(numbers);
    return problem.format.solve(numbers);
  };
  standIn::stressed(problem, standIn::answering(problem, note), plan);
  return cases;
}

// Exact means that the cases which fit some description are just those that the program gets wrong.
// Of a program that is held out, only that is shown.
void describe(const Problem& problem, std::string_view set, std::string_view slip,
              const standIn::AnswerFunction& answerSource, std::span<const Case> cases) {
  const Finding finding = standIn::stressed(problem, standIn::answering(problem, answerSource), {});
  const std::vector<Group>& groups = finding.grouping.groups;
  const auto isMisdescribed = [&](const Case& numbers) {
    const bool fits =
        std::ranges::any_of(groups, [&](const Group& each) { return each.description.fits(numbers); });
    return fits != (answerSource(numbers) != problem.format.solve(numbers));
  };
  std::vector<Json> sentences;
  sentences.reserve(groups.size());
  for (const Group& group : groups) sentences.emplace_back(sentenceOf(problem, group));
  const int64_t misdescribed = std::ranges::count_if(cases, isMisdescribed);
  if (!finding.hasFailed()) throw std::logic_error(formatted("no failure was found where it {}", slip));
  const Json line = set == "held out" ? Json::object({{"set", set}, {"isExact", misdescribed == 0}})
                                      : Json::object({{"set", set},
                                                      {"isExact", misdescribed == 0},
                                                      {"game", problem.id},
                                                      {"slip", slip},
                                                      {"groups", sentences},
                                                      {"misdescribed", misdescribed}});
  std::cout << line << '\n';
}

Answer answerOf(const Format& format, blind::Word word) {
  return static_cast<Answer>(std::ranges::find(format.answerWords, word) - format.answerWords.begin());
}
Answer answerOf(const Format& /*format*/, blind::Int number) { return static_cast<Answer>(number); }

void describeAll(std::string_view game, const auto& tunedOn, const auto& heldOut, bool isTuning,
                 auto convert) {
  const Problem& problem = *findProblem(game);
  // The descriptions were made without these random files.
  const std::vector<Case> cases = casesOf(problem, {.seed = 1000, .randomFiles = 20});
  for (const corpus::WrongProgram& program : corpus::wrongPrograms()) {
    const auto answerSource = [&](const Case& numbers) { return program.solve(program.slip, numbers); };
    if (program.game == game) describe(problem, "sighted", program.slip, answerSource, cases);
  }
  const auto describeSet = [&](std::string_view set, const auto& programs) {
    for (const auto& program : programs) {
      const auto answerSource = [&](const Case& c) {
        return answerOf(problem.format, program.solve(convert(c)));
      };
      describe(problem, set, program.bug, answerSource, cases);
    }
  };
  describeSet("blind", tunedOn);
  if (!isTuning) describeSet("held out", heldOut);
}

void catchMutants(const Problem& problem, Answer (*solve)(const Case&, corpus::Mutation&)) {
  const TestFile quick = generate(problem, Pack::quick, 0);
  const std::vector<Case> full = casesOf(problem, {});
  // A mutant is given as the cases that it gets wrong.
  const auto score = [&](std::string_view kind, const corpus::Condition& isWrong) {
    const nlohmann::json line{{"game", problem.id},
                              {"mutant", kind},
                              {"quick", std::ranges::any_of(quick, isWrong)},
                              {"full", std::ranges::any_of(full, isWrong)}};
    std::cout << line << '\n';
  };
  const auto mutant = [&](int site, int way) {
    return [&problem, solve, site, way](const Case& numbers) {
      corpus::Mutation mutation(site, way);
      return solve(numbers, mutation) != problem.format.solve(numbers);
    };
  };

  if (std::ranges::any_of(full, mutant(-1, 0))) {
    throw std::logic_error("the solution is wrong before it is mutated");
  }
  corpus::Mutation none(-1, 0);
  solve(quick.front(), none);
  for (int site = 0; site < none.sitesPassed(); ++site) {
    for (int way = 0; way < corpus::Mutation::ways; ++way) score("slip", mutant(site, way));
  }
  for (const corpus::Condition& isSpecial : corpus::specialCases(problem.format, 300)) {
    score("special case", isSpecial);
  }
}

template <class Programs>
Programs together(Programs all, const auto&... more) {
  (std::ranges::copy(more, std::back_inserter(all)), ...);
  return all;
}

void runAll(bool isTuning) {
  using namespace blind;
  const auto chips = together(chipsFormulas(), chipsSimulations(), chipsFromParts(), chipsWrittenOut());
  describeAll("chips", chips, heldOutChips(), isTuning,
              [](const Case& c) { return Chips{c[0], c[1], c[2], c[3], c[4], c[5]}; });
  describeAll("guess", guessPrograms(), heldOutGuesses(), isTuning,
              [](const Case& c) { return Guess{c[0], c[1], c[2]}; });
  describeAll("bishop", bishopPrograms(), heldOutBishops(), isTuning,
              [](const Case& c) { return Bishop{c[0], c[1]}; });
  if (isTuning) return;
  catchMutants(*findProblem("chips"), corpus::mutableChips);
  catchMutants(*findProblem("guess"), corpus::mutableGuess);
  catchMutants(*findProblem("bishop"), corpus::mutableBishop);
}

}  // namespace
}  // namespace chipboard

int main(int argc, char** argv) {
  try {
    chipboard::runAll(argc > 1 && std::string_view(argv[1]) == "--tuning");
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
