#include "tester/problems/vocabulary.hpp"

namespace chipboard {

Term fact(std::string_view words, std::string_view opposite, Term::Value test) {
  return {Term::Kind::fact, std::string(words), std::string(opposite), std::move(test)};
}

Term fact(std::string_view words, Term::Value test) { return fact(words, {}, std::move(test)); }

Term measure(std::string_view name, Term::Value valueIn) {
  return {Term::Kind::measure, std::string(name), {}, std::move(valueIn)};
}

Term comparison(const Term& first, const Term& second) {
  return {Term::Kind::comparison, first.words, second.words, first.value, second.value};
}

Vocabulary comparisons(const Vocabulary& firsts, const Vocabulary& seconds) {
  Vocabulary all;
  for (const Term& first : firsts) {
    for (const Term& second : seconds) all.push_back(comparison(first, second));
  }
  return all;
}

Vocabulary comparisons(const Vocabulary& measures) {
  Vocabulary all;
  for (size_t i = 0; i < measures.size(); ++i) {
    for (size_t j = i + 1; j < measures.size(); ++j) all.push_back(comparison(measures[i], measures[j]));
  }
  return all;
}

Vocabulary allTerms(std::initializer_list<Vocabulary> lists) {
  Vocabulary all;
  for (const Vocabulary& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace chipboard
