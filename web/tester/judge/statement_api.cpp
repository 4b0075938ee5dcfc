// What the workbench says of a problem before anything is tested.
#include "app/games.hpp"
#include "messages.hpp"
#include "tester/generate.hpp"

namespace chipboard::web {
namespace {

struct Statement {
  std::string id;  // of the famous game, or else of the game
  std::string name;
  bool takesManyCases = false;
  std::string input;
  std::string output;
  std::string sampleInput;
  std::string sampleOutput;
};

constexpr size_t sampleCases = 3;

std::string answerInWords(const Format& format) {
  const std::vector<std::string> words = mapped(
      std::span(format.answerWords).first(format.answerWords.size() - format.unusedWords),
      [](std::string_view word) {
        return word.contains(' ') || word.contains('.') ? formatted("\"{}\"", word) : std::string(word);
      });
  if (words.empty()) return "a number";
  return formatted("{} or {}", joined(std::span(words).first(words.size() - 1), ", "), words.back());
}

std::string layoutInWords(const Format& format) {
  const std::string_view each = format.hasList() ? "the lines of each case" : "a line for each case";
  if (format.layout == InputLayout::counted) return formatted("A count, then {}", each);
  if (format.layout == InputLayout::oneCase) return format.hasList() ? "One case" : "One line, with one case";
  return formatted("{}{}, until {}", format.hasList() ? 'T' : 'A', each.substr(1),
                   format.layout == InputLayout::lines ? "the input ends" : "a line of zeros");
}

// A game's examples, if it has any that the judge would allow.
std::vector<Case> sampleOf(const Problem& problem) {
  std::vector<Case> sample;
  for (const Preset& preset : findGame(problem.id)->presets) {
    if (judgeAllows(problem, preset.numbers)) sample.push_back(preset.numbers);
  }
  if (sample.empty()) sample = problem.trials.plain;
  sample.resize(std::min(sample.size(), problem.format.layout == InputLayout::oneCase ? 1 : sampleCases));
  return sample;
}

// Nothing if no judge poses the game.
std::optional<Statement> statementOf(const std::string& name) {
  const std::shared_ptr<const Problem> problem = problemNamed(name);
  if (!problem) return std::nullopt;
  const Format& format = problem->format;
  const std::vector<Case> sample = sampleOf(*problem);
  const bool takesManyCases = format.layout != InputLayout::oneCase;
  const std::string meaning = problem->inputNote.empty() ? "" : ' ' + problem->inputNote;
  Statement statement{
      std::string(problem->famousId.empty() ? problem->id : problem->famousId),
      problem->link.empty() ? std::string(findGame(problem->id)->problemName) : problem->name,
      takesManyCases,
      formatted("{}: {}.{}", layoutInWords(format), fieldNames(format), meaning),
      formatted("{}, with {}.", takesManyCases ? "A line for each case" : "One line", answerInWords(format)),
      writeCases(format, sample)};
  writeAnswers(format, sample, 1, statement.sampleOutput);
  return statement;
}

}  // namespace

EMSCRIPTEN_BINDINGS(statement) {
  emscripten::value_object<Statement>("Statement")
      .field("id", &Statement::id)
      .field("name", &Statement::name)
      .field("takesManyCases", &Statement::takesManyCases)
      .field("input", &Statement::input)
      .field("output", &Statement::output)
      .field("sampleInput", &Statement::sampleInput)
      .field("sampleOutput", &Statement::sampleOutput);
  emscripten::register_optional<Statement>();
  emscripten::function("statementOf(problem)", statementOf);
  emscripten::function("objectionToProblem(problem)", objectionToProblem);
}

}  // namespace chipboard::web
