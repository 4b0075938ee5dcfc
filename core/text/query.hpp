// The key=value&key=value part of a link.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chipboard {

class Query {
 public:
  explicit Query(std::string_view text);
  // The percent-decoded value. Of a key that is given twice, the last counts.
  std::optional<std::string_view> find(std::string_view key) const;
  const auto& entries() const { return entries_; }

 private:
  std::vector<std::pair<std::string, std::string>> entries_;
};

// A % without two hexadecimal digits stays as it is.
std::string percentDecoded(std::string_view text);
// Keeps letters, digits and "-._~/".
std::string percentEncodedPath(std::string_view path);

}  // namespace chipboard
