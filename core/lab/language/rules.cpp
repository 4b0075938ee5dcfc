// Reads written rules: the first line, and then a move on each further one.
#include "lab/language/arithmetic.hpp"
#include "lab/language/moves.hpp"
#include "lab/language/parser.hpp"

namespace chipboard::lab::written {
namespace {

int64_t endOfRange(Parser& parser) {
  const Lexeme first = parser.next();
  const int64_t value = evaluate(parser.expression(Precedence::logicalOr), {});
  if (Interval{-largestInRange, largestInRange}.contains(value)) return value;
  parser.fail(first, isFault(value) ? "this end of the range " + std::string(describeFault(value))
                                    : "a range's ends must be at most 10 ** 15");
  return 0;
}

void readNumbers(Parser& parser, Rules& rules) {
  if (parser.next(1).text != "in") parser.fail("the first line names the numbers, as in \"n in 0..40\"");
  int64_t starts = 1;
  do {
    const Lexeme name = parser.next();
    if (rules.names.size() == mostNumbers) parser.fail("a position has at most four numbers");
    parser.names = rules.names;
    rules.names.push_back(parser.newName());
    parser.names.clear();
    parser.expect("in", "\"in\" and a range");
    const int64_t first = endOfRange(parser);
    parser.expect("..", "\"..\" and the range's end");
    const Interval range = rules.ranges.emplace_back(first, endOfRange(parser));
    if (range.empty()) parser.fail(name, "the range of " + rules.names.back() + " ends before it starts");
    starts = apply(Op::multiply, starts, range.size());
    if (isFault(starts) || starts > mostStarts) {
      parser.fail(name, "the ranges hold more than " + inWords(mostStarts) + " starts; make them shorter");
    }
  } while (parser.take(","));
  parser.names = rules.names;
  if (parser.take("if")) rules.condition = parser.expression();
  parser.expectEnd(rules.condition ? "the end of the line" : "\",\", \"if\" or a new line");
}

// A list's bracket is followed by the next clause, and one within an expression by an operator.
bool startsList(const Parser& parser) {
  if (parser.next().text != "(") return parser.next().text == "[";
  const Lexeme& after = parser.next(parser.distanceTo({}, 1) + 1);
  return after.kind == Lexeme::Kind::end || after.text == "for" || after.text == "if";
}

Clause readLoop(Parser& parser) {
  const std::string name = parser.newName();
  parser.expect("in", "\"in\"");
  Clause clause{Clause::Kind::range};
  const Lexeme first = parser.next();
  if (parser.take("divisors")) {
    clause = {Clause::Kind::divisors, parser.list()};
    if (clause.values.size() > 1) parser.fail(first, "divisors takes one number");
  } else if (startsList(parser)) {
    clause = {Clause::Kind::list, parser.list()};
  } else {
    clause.values.push_back(parser.expression(Precedence::logicalOr));
    parser.expect("..", "\"..\" and the range's end");
    clause.values.push_back(parser.expression(Precedence::logicalOr));
  }
  parser.names.push_back(name);
  return clause;
}

// Its numbers may stand in brackets. Within a split they must, unless there is only one.
void readPosition(Parser& parser, const Rules& rules, bool isPart, std::vector<Expression>& results) {
  const Lexeme first = parser.next();
  std::vector<Expression> numbers;
  if (first.text == "(" && parser.next(parser.distanceTo({","}, 1)).text == ",") {
    numbers = parser.list();
  } else {
    do {
      numbers.push_back(parser.expression(isPart ? Precedence::choice : Precedence::logicalOr));
    } while (!isPart && parser.take(","));
  }
  if (numbers.size() != rules.names.size()) {
    const std::string wanted = rules.names.size() == 1
                                   ? "one number, the new " + rules.names[0] + "; write a split as [a, b]"
                                   : "a number for each of " + listed(rules.names);
    parser.fail(first, (isPart ? "a part needs " : "a move needs ") + wanted);
  }
  std::ranges::move(numbers, std::back_inserter(results));
}

void readResults(Parser& parser, const Rules& rules, MoveLine& move) {
  if (!parser.take("[")) return readPosition(parser, rules, false, move.results);
  do {
    readPosition(parser, rules, true, move.results);
  } while (parser.take(",") && parser.next().text != "]");
  parser.expect("]", "\",\" or \"]\"");
}

// The results use the names of the clauses after them, so those are read first.
MoveLine readMove(Parser& parser, const Rules& rules, Line line) {
  MoveLine move{line};
  parser.names = rules.names;
  if (parser.take("Alice") || parser.take("alice")) {
    move.player = Player::alice;
  } else if (parser.take("Bob") || parser.take("bob")) {
    move.player = Player::bob;
  }
  parser.expect("->", "\"->\" and a move, as in \"-> n - 1\"");
  const size_t results = parser.place();
  const size_t clauses = results + parser.distanceTo({"for", "if"});
  parser.goTo(clauses);
  while (!parser.isAtEnd()) {
    if (parser.take("for")) {
      move.clauses.push_back(readLoop(parser));
    } else {
      parser.expect("if", "\"for\", \"if\" or a new line");
      move.clauses.push_back({Clause::Kind::condition, {parser.expression(Precedence::logicalOr)}});
    }
    if (move.clauses.size() > 2 * mostNames) {
      parser.fail("the line has too many clauses; join them with \"and\"");
    }
  }
  parser.goTo(results);
  // An open bracket hides the clauses, whose names would then seem to be unknown.
  for (size_t i = 0; i < clauses - results; ++i) {
    if (parser.next(i).text == "for") parser.fail(parser.next(i), "a bracket before \"for\" is not closed");
  }
  readResults(parser, rules, move);
  if (parser.place() != clauses) parser.failToFind("an operator, \"for\", \"if\" or a new line");
  return move;
}

}  // namespace

std::expected<Rules, TextError> parse(std::string_view text) {
  if (std::optional<TextError> excess = findExcess(text)) return std::unexpected(*excess);
  Rules rules{std::string(text)};
  for (const auto& [line, lexemes] : lex(rules.text)) {
    Parser parser(lexemes);
    if (rules.names.empty()) {
      rules.firstLine = line;
      readNumbers(parser, rules);
    } else {
      rules.moves.push_back(readMove(parser, rules, line));
    }
    if (const std::optional<TextError>& error = parser.error()) {
      return std::unexpected(onLine({line.number, error->offset, error->length}, error->message));
    }
  }
  if (rules.names.empty()) {
    return std::unexpected(TextError{"Begin with the numbers of a position, as in \"n in 0..40\""});
  }
  if (rules.hasSplits() && !rules.isImpartial()) {
    const Line own =
        std::ranges::find_if(rules.moves, [](const MoveLine& move) { return move.player.has_value(); })->line;
    return std::unexpected(onLine(own, "a game with a split needs the same moves for both players"));
  }
  return rules;
}

bool Rules::isImpartial() const {
  return std::ranges::none_of(moves, [](const MoveLine& move) { return move.player.has_value(); });
}

bool Rules::hasSplits() const {
  return std::ranges::any_of(moves,
                             [this](const MoveLine& move) { return move.results.size() > names.size(); });
}

bool Rules::isWithinRanges(const Position& position) const {
  for (size_t i = 0; i < ranges.size(); ++i) {
    if (!ranges[i].contains(position[i])) return false;
  }
  return true;
}

bool Rules::exists(const Position& position) const {
  for (size_t i = 0; i < ranges.size(); ++i) {
    if (position[i] < ranges[i].first) return false;
  }
  const int64_t holds = condition ? evaluate(*condition, position) : 1;
  return holds != 0 && !isFault(holds);
}

std::string Rules::describe(const Position& position) const {
  std::string words;
  for (size_t i = 0; i < names.size(); ++i) {
    words += (i > 0 ? ", " : "") + names[i] + " = " + std::to_string(position[i]);
  }
  return words;
}

}  // namespace chipboard::lab::written
