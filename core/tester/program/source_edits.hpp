// The one list of changes that a source gets before it is compiled. No edit adds or removes a line, so a
// compiler's messages name the user's own lines.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace chipboard {

class SourceEdits {
 public:
  explicit SourceEdits(std::string_view source) : source_(source) {}

  // `part` is a token or a comment within the source. An earlier edit of it stands.
  void replace(std::string_view part, std::string replacement);
  // Adds to the part, or to what has replaced it.
  void append(std::string_view part, std::string_view more);
  std::string text() const;
  // The place in the source that became this line and column of text(). Both count from 1.
  const char* originOf(int line, int column) const;

 private:
  struct Edit {
    size_t length;
    std::string replacement;
  };

  size_t placeOf(std::string_view part) const { return static_cast<size_t>(part.data() - source_.data()); }

  std::string_view source_;
  std::map<size_t, Edit> edits_;  // by their place in the source
};

}  // namespace chipboard
