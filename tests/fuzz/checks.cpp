#include "fuzz/checks.hpp"

#include <utility>

#include "app/compose.hpp"
#include "app/games.hpp"
#include "app/link.hpp"
#include "app/session.hpp"
#include "app/shown.hpp"
#include "lab/solved_session.hpp"
#include "tester/check/check_files.hpp"
#include "tester/problems/problems.hpp"

namespace chipboard::checks {
namespace {

Result<> feedAll(ByteReader& reader, std::string_view bytes, size_t chunk) {
  while (!bytes.empty()) {
    // A copy of the exact size, so that ASan sees any read past the chunk.
    const std::vector<char> piece(bytes.begin(),
                                  bytes.begin() + static_cast<std::ptrdiff_t>(std::min(chunk, bytes.size())));
    if (auto fed = reader.feed({piece.data(), piece.size()}); !fed) return fed;
    bytes.remove_prefix(piece.size());
  }
  return reader.finish();
}

// Small chunks never take the fast path, so this also compares it with the tolerant reader.
size_t smallChunk(std::string_view bytes) { return bytes.size() % 7 + 1; }

// The Lab has answers only once it is solved, which for a large game would take up the fuzzer's time.
constexpr int64_t mostWork = 300'000;

void solveIfQuick(Session& session) {
  const auto state = session.document().start.as<lab::State>();
  if (!state || state->numbering().volume() > (state->numbering().names.front() == "xa" ? 65'536 : 256)) {
    return;
  }
  const lab::Solved solved =
      lab::solveForMap(state->request(), [](lab::Work work) { return work.amount < mostWork; });
  if (solved) session.setAnswerSource(AnswerSource(*solved));
}

// A position wins just when one of its moves leads to a loss for the other player.
bool followsFromItsMoves(const lab::written::Solution& solution, const lab::written::Position& position) {
  const auto moves = lab::written::legalMoves(solution.rules(), position, Player::alice);
  const auto isLost = [&](const lab::written::Parts& parts) {
    if (parts.size() == 1) {
      return solution.at(parts[0], Player::bob).value_or(lab::Value()).outcome == Outcome::alice;
    }
    int64_t sum = 0;
    for (const lab::written::Position& part : parts) sum ^= solution.grundy(part).value_or(-1);
    return sum == 0;
  };
  return moves && std::ranges::any_of(*moves, isLost) ==
                      (solution.at(position).value_or(lab::Value()).outcome == Outcome::alice);
}

// The Lab's answers may be numbers, or several words.
std::vector<const Problem*> fuzzedProblems() {
  static const std::array labs{
      poseProblem("#lab?h=9&w=9&alice=rook&origin=0&reads=lines&says=1,0,-1").value(),
      poseProblem("#lab?h=4&w=4&b=4,4&blocks=2,2&says=A%20wins,B%20wins").value(),
      poseProblem("#lab?h=1&w=9&alice=0,-1&stuck=loses&case=y&reads=zeros").value(),
      poseProblem("#lab?h=4&w=4&alice=-1,0;0,-1&stuck=loses&case=count x [y]").value()};
  std::vector<const Problem*> all(allProblems().begin(), allProblems().end());
  for (const auto& lab : labs) all.push_back(lab.get());
  return all;
}

}  // namespace

Reading readCases(const Format& format, std::string_view bytes, size_t chunk) {
  Reading reading;
  CaseReader reader(format, [&](std::span<const Case> cases) {
    reading.cases.insert(reading.cases.end(), cases.begin(), cases.end());
  });
  if (const Result<> read = feedAll(reader, bytes, chunk); !read) reading.error = read.error().message;
  reader.flush();
  reading.note = reader.note();
  return reading;
}

GivenAnswers readAnswers(const Format& format, size_t cases, std::string_view bytes, size_t chunk) {
  AnswerReader reader(format, cases);
  return feedAll(reader, bytes, chunk) ? reader.answers() : GivenAnswers();
}

std::string linkReader(std::string_view bytes) {
  Session session;
  if (!session.openText(bytes)) return session.error().empty() ? "refused without a message" : "";
  const Document& document = session.document();
  if (document.start->fault()) return "an invalid position was accepted";
  if (readLink(writeLink(document)).value_or(Document(*document.game)) != document) {
    return "the link does not read back";
  }
  solveIfQuick(session);
  const bool hasReason =
      document.answersHidden || session.shown().awaitsAnswers || !session.reason().text().empty();
  const bool isShown = !session.figure({}).empty() && hasReason && !controlsOf(session.shown()).empty() &&
                       !session.diagram().empty();
  return isShown ? "" : "something is blank";
}

std::string rulesReader(std::string_view bytes) {
  const auto rules = lab::written::parse(bytes);
  if (!rules) {
    const auto& [message, offset, length] = rules.error();
    const bool isPlain = std::ranges::all_of(message, [](char each) { return each >= ' ' && each <= '~'; });
    return !message.empty() && isPlain && offset + length <= bytes.size()
               ? ""
               : "a mistake is not named or marked well";
  }
  if (rules->condition) {
    const auto again =
        lab::parseExpression(lab::writeExpression(*rules->condition, rules->names), rules->names);
    const lab::written::Position corner{rules->ranges.front().first, 1, 2, 3};
    if (again && lab::evaluate(*again, corner) != lab::evaluate(*rules->condition, corner)) {
      return "the condition does not read back";
    }
  }
  if (lab::Numbering{rules->names, rules->ranges}.volume() > 256) return "";
  const auto solution = lab::written::solve(*rules, {}, [](int64_t work) { return work < mostWork; });
  if (!solution) return solution.error().message.empty() ? "refused without a message" : "";
  bool isSound = true;
  lab::written::forEachWithin(rules->ranges, [&](const lab::written::Position& start) {
    return isSound = rules->exists(start) ? followsFromItsMoves(*solution, start) : !solution->at(start);
  });
  return isSound ? "" : "an answer does not follow from its moves";
}

std::string inputReader(std::string_view bytes) {
  for (const Problem* problem : fuzzedProblems()) {
    const Reading whole = readCases(problem->format, bytes);
    if (!std::ranges::all_of(whole.cases, problem->format.isValid)) return "an invalid case was accepted";
    if (!whole.error.empty() && !whole.error.contains("line")) return "an error names no line";
    if (readCases(problem->format, bytes, smallChunk(bytes)) != whole) return "the chunks change the result";
  }
  return "";
}

std::string answerReader(std::string_view bytes) {
  for (const Problem* problem : fuzzedProblems()) {
    CaseList cases(problem->format);
    for (const Preset& preset : findGame(problem->id)->presets) cases.add({&preset.numbers, 1});
    if (cases.size() == 0) cases.add(problem->trials.plain);
    const GivenAnswers whole = readAnswers(problem->format, cases.size(), bytes);
    const GivenAnswers chunked = readAnswers(problem->format, cases.size(), bytes, smallChunk(bytes));
    if (whole.values.empty() && chunked.values.empty()) continue;  // both are refused
    if (whole.values.size() != cases.size()) return "there is not one answer a case";
    const Report report = check(*problem, cases, whole);
    if (chunked.values != whole.values || check(*problem, cases, chunked).notes != report.notes) {
      return "the chunks change the result";
    }
    if (whole.extra > 0 && whole.firstExtra.line == 0) return "an extra answer has no line";
    for (const size_t index : report.failures) {
      if (whole.describe(problem->format, index).empty()) return "a failure has no description";
    }
  }
  return "";
}

std::string reportReader(std::string_view bytes) {
  for (const Problem* problem : fuzzedProblems()) {
    CheckFiles whole(*problem, CheckFiles::First::report);
    CheckFiles chunked(*problem, CheckFiles::First::report);
    const Result<> read = feedAll(whole, bytes, inOnePiece);
    if (feedAll(chunked, bytes, smallChunk(bytes)).has_value() != read.has_value()) {
      return "the chunks change the result";
    }
    if (!read) continue;
    const Report report = whole.conclude();
    if (chunked.conclude().notes != report.notes) return "the chunks change the result";
    if (whole.given().values.size() != whole.cases().size()) return "there is not one answer a case";
    if (report.hiddenCase && (report.passed() || std::cmp_less_equal(*report.hiddenCase, report.cases))) {
      return "a hidden case is on show, or has passed";
    }
    if (!report.passed() && report.failures.empty() && report.notes.empty()) return "a failure has no note";
  }
  return "";
}

}  // namespace chipboard::checks
