// Programs that run within the tests, in place of a competitor's process.
#pragma once

#include <functional>
#include <sstream>

#include "tester/stress/tester.hpp"

namespace chipboard::standIn {

using Program = std::function<Run(const std::string& input)>;
using AnswerFunction = std::function<Answer(const Case&)>;

template <class Value>
Value finish(Grader& grader, const Task<Value>& task, const Program& program) {
  while (grader.isWaiting()) grader.resume(program(grader.request().input));
  return task.await_resume();
}

inline void finish(Tester& tester, const Program& program) {
  while (tester.isWaiting()) tester.resume(program(tester.request().input));
}

inline Finding stressed(const Problem& problem, const Program& program,
                        StressPlan plan = {.randomFiles = 1}) {
  Tester tester(problem);
  tester.stress(plan);
  finish(tester, program);
  return tester.finding();
}

inline Case readCase(const Problem& problem, std::istream& input) {
  Case numbers{};
  for (size_t i = 0; i < problem.format.fields.size(); ++i) input >> numbers[i];
  return numbers;
}

// Reads the count, and lets `answer` read and answer each case, until that ends the run.
inline Program looping(std::function<void(std::istream&, int number, Run&)> answer) {
  return [answer = std::move(answer)](const std::string& text) {
    std::istringstream input(text);
    int count = 0;
    input >> count;
    Run run;
    for (int number = 1; number <= count && run.ending == Verdict::passed; ++number) {
      answer(input, number, run);
    }
    return run;
  };
}

// Reads and writes as the judge wants.
inline Program answering(const Problem& problem, AnswerFunction solver) {
  return looping([&problem, solver = std::move(solver)](std::istream& input, int number, Run& run) {
    if (problem.format.numbersItsAnswers) run.output += "Case #" + std::to_string(number) + ": ";
    run.output += answerText(problem.format, solver(readCase(problem, input))) + '\n';
  });
}

}  // namespace chipboard::standIn
