#include "lab/formula/program.hpp"

#include "lab/formula/program_plan.hpp"

namespace chipboard::lab {
namespace {

// The words of either language that could be taken for a name, and the programs' own names.
constexpr std::string_view takenNames =
    "as assert async await auto bool break case catch char class const continue count def default del delete "
    "do double "
    "draws elif enum except extern finally float friend from global goto grundy import inline input int is "
    "lambda line "
    "long loses main map namespace new operator pass print private public raise range register return short "
    "signed "
    "static std struct switch sys template tests this throw total try typedef union unsigned using virtual "
    "void while "
    "with xor yield absolute is_in mod floor_div power none true false _";

std::string literalOf(std::string_view word) {
  std::string literal = "\"";
  for (const char character : word) {
    if (character == '"' || character == '\\') literal += '\\';
    literal += character;
  }
  return literal + '"';
}

// A number that a case leaves out has only one value.
Expression withConstants(Expression expression, const CaseOrder& order) {
  const auto index = static_cast<size_t>(expression.value);
  if (expression.op == Op::name &&
      std::ranges::count(order.head, index) + std::ranges::count(order.repeated, index) == 0) {
    return {Op::number, order.leftOut[index]};
  }
  for (Expression& operand : expression.operands) operand = withConstants(std::move(operand), order);
  return expression;
}

bool contains(const Expression& expression, const std::function<bool(const Expression&)>& isSought) {
  return isSought(expression) || std::ranges::any_of(expression.operands, [&](const Expression& operand) {
           return contains(operand, isSought);
         });
}

void programKeys(LinkKeys& keys, ProgramRequest& request) {
  requestKeys(keys, request.game);
  formatKeys(keys, request.format, request.game.numbering());
  keys.word("drawn", request.hasDraws, "no yes");
}

}  // namespace

std::string indented(std::string_view lines, size_t spaces) {
  std::string text;
  for (const std::string_view line : splitAt(lines, '\n')) {
    if (!line.empty()) text += formatted("{}{}\n", std::string(spaces, ' '), line);
  }
  return text;
}

std::vector<std::string> ProgramPlan::namesOf(std::span<const size_t> indexes) const {
  return mapped(indexes, [this](size_t index) { return index == CaseOrder::count ? "count" : names[index]; });
}

std::vector<std::string> ProgramPlan::parameters() const {
  std::vector<size_t> indexes = order.head;
  indexes.insert(indexes.end(), order.repeated.begin(), order.repeated.end());
  std::erase(indexes, CaseOrder::count);
  std::ranges::sort(indexes);
  return namesOf(indexes);
}

bool ProgramPlan::uses(const std::function<bool(const Expression&)>& isSought) const {
  return std::ranges::any_of(functions,
                             [&](const Function& function) { return contains(function.body, isSought); });
}

std::string writeProgramRequest(ProgramRequest request) { return writeAsKeys(request, programKeys); }

ProgramRequest readProgramRequest(std::string_view keys) { return readFromKeys(keys, programKeys); }

Result<std::string> writeProgram(ProgramLanguage language, const FormulaTexts& formulas,
                                 const ProgramRequest& request) {
  const ProgramFormat& format = request.format;
  const Numbering numbering = request.game.numbering();
  const auto safe = [](const std::string& name) { return isOneOf(name, takenNames) ? name + "_" : name; };
  const auto wordFor = [&](Outcome outcome) { return literalOf(format.says[static_cast<size_t>(outcome)]); };
  ProgramPlan plan{mapped(numbering.names, safe),
                   numbering.ranges,
                   format.orderFor(numbering),
                   format.reads,
                   {},
                   wordFor(winFor(request.game.first)),
                   wordFor(winFor(opponent(request.game.first))),
                   wordFor(Outcome::draw)};
  struct Needed {
    const char* name;
    const std::string& text;
    const char* what;
  };
  std::vector<Needed> needed;
  if (plan.order.hasList()) {
    needed.push_back({"grundy", formulas.grundy, "the Grundy number, since a case is a list"});
  } else {
    needed.push_back({"loses", formulas.loses, "a losing position"});
    if (request.hasDraws) needed.push_back({"draws", formulas.draws, "a draw"});
  }
  for (const auto& [name, text, what] : needed) {
    if (text.empty()) return refuse("A program needs a formula for {}, and there is none so far", what);
    const std::expected<Expression, TextError> body = parseExpression(text, numbering.names);
    if (!body) return std::unexpected(errorOf(body.error()));
    plan.functions.push_back({name, withConstants(*body, plan.order)});
  }
  return language == ProgramLanguage::python ? writePython(plan) : writeCpp(plan);
}

}  // namespace chipboard::lab
