#include "report/failure.hpp"

#include "app/link.hpp"

namespace chipboard {

Failure::Failure(const Game& game, const Medium& medium, const Case& numbers, size_t caseNumber,
                 std::string givenAnswer)
    : number(caseNumber),
      input(writeCase(game.format, numbers)),
      expected(answerText(game.format, game.format.solve(numbers))),
      given(std::move(givenAnswer)),
      reason(show(Document(game, numbers)).reason().text()),
      link(medium.link(writeLink(Document(game, numbers)))) {}

std::string Failure::text(const Medium& medium, bool withReason) const {
  return say("input: {}\nexpected: {}\ngiven: {}\n{}link: {}\n", input, medium.styled(expected, Style::good),
             medium.styled(given, given == expected ? Style::good : Style::bad),
             withReason ? say("why: {}\n", reason) : "", link);
}

Json Failure::json() const {
  return Json::object({{"case", number},
                       {"input", input},
                       {"expected", expected},
                       {"given", given},
                       {"why", reason},
                       {"link", link}});
}

}  // namespace chipboard
