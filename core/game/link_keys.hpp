#pragma once

#include "text/error.hpp"
#include "text/query.hpp"

namespace chipboard {

// The two parts of "#chips?h=6&w=5".
struct Fragment {
  std::string game;
  std::string query;
};

// Takes a whole address or just its fragment.
Fragment splitLink(std::string_view link);

// Either reads the keys of a link into variables, or writes the variables as keys. So one function, which
// names each key with its variable, serves for both. It need not stop at an error: the first one is kept.
class LinkKeys {
 public:
  LinkKeys() = default;
  explicit LinkKeys(std::string_view query) : query_(query) {}

  // An enum, a bool or an index, as one of these words. The first is the default.
  template <class Choice>
  void word(std::string_view key, Choice& choice, std::string_view words) {
    choice = static_cast<Choice>(indexOfWord(key, static_cast<size_t>(choice), words));
  }
  void number(std::string_view key, int64_t& value, Interval allowed, int64_t usual = 0);
  // With commas between them. `wanted` is for the error message: "the whole numbers xa,ya".
  void numbers(std::string_view key, std::vector<int64_t>& values, std::string_view wanted);
  // Empty text is left out. When reading, this returns the link's text instead. A key that is given twice, or
  // without a value, is an error.
  std::string text(std::string_view key, std::string_view value = {});
  // Unknown keys are ignored, since others add their own to a link. But without one of these keys, which have
  // spaces between them, the link would open another game.
  void refuseMisspellingsOf(std::string_view keysOfRules);

  bool isReading() const { return query_.has_value(); }
  bool has(std::string_view key) const { return query_ && query_->find(key); }
  void fail(std::string_view key, std::string_view cause);
  // Where no single key is to blame.
  void fail(std::string_view cause);
  // The first key of the link that nothing has asked for, if any.
  std::string firstUnknown() const;
  const std::optional<Error>& error() const { return error_; }
  // "?h=6&w=5"
  const std::string& written() const { return written_; }

 private:
  size_t indexOfWord(std::string_view key, size_t index, std::string_view words);

  std::optional<Query> query_;
  std::vector<std::string> asked_;
  std::optional<Error> error_;
  std::string written_;
};

// A value as the keys of a link, which is how the page tells a Worker of it. `nameKeys` names them.
template <class Value>
std::string writeAsKeys(Value& value, void (*nameKeys)(LinkKeys&, Value&)) {
  LinkKeys keys;
  nameKeys(keys, value);
  return keys.written().substr(1);
}

template <class Value>
Value readFromKeys(std::string_view query, void (*nameKeys)(LinkKeys&, Value&)) {
  LinkKeys keys(query);
  Value value;
  nameKeys(keys, value);
  return value;
}

}  // namespace chipboard
