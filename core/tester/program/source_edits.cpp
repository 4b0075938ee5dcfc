#include "tester/program/source_edits.hpp"

#include <algorithm>

namespace chipboard {

void SourceEdits::replace(std::string_view part, std::string replacement) {
  if (part != replacement) edits_.try_emplace(placeOf(part), Edit{part.size(), std::move(replacement)});
}

void SourceEdits::append(std::string_view part, std::string_view more) {
  edits_.try_emplace(placeOf(part), Edit{part.size(), std::string(part)}).first->second.replacement += more;
}

std::string SourceEdits::text() const {
  std::string text;
  size_t done = 0;
  for (const auto& [start, edit] : edits_) {
    text.append(source_.substr(done, start - done)).append(edit.replacement);
    done = start + edit.length;
  }
  return text.append(source_.substr(done));
}

const char* SourceEdits::originOf(int line, int column) const {
  const std::string edited = text();
  size_t place = 0;
  for (int before = 1; before < line; ++before) place = edited.find('\n', place) + 1;
  place += static_cast<size_t>(column - 1);
  // Each edit before the place is undone in turn.
  for (const auto& [start, edit] : edits_) {
    if (place < start) break;
    const size_t end = start + edit.replacement.size();
    place = place < end ? start : place - edit.replacement.size() + edit.length;
  }
  return source_.data() + std::min(place, source_.size());
}

}  // namespace chipboard
