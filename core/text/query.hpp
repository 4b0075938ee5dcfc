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
  using Entry = std::pair<std::string, std::string>;

  explicit Query(std::string_view text);
  // The percent-decoded value. Of a key that is given twice, it is the first.
  std::optional<std::string_view> find(std::string_view key) const;
  const auto& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

// A % without two hexadecimal digits stays as it is.
std::string percentDecoded(std::string_view text);
// Keeps letters and digits, and those of ",;-./" that nothing mistakes for prose. Markdown and chat programs
// take `*`, `_` and `~` for emphasis, leave a last full stop out of a link, and make a dash of "--".
std::string percentEncoded(std::string_view text);

}  // namespace chipboard
