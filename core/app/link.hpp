// A document as the fragment of an address. docs/links.md describes the keys.
#pragma once

#include "app/document.hpp"
#include "app/games.hpp"

namespace chipboard {

// Holds the Lab's largest board, fully painted, with Line::mostRuns moves.
inline constexpr size_t longestLink = 30'000;

// An escape such as %2A counts as the one character that it stands for.
bool isTooLong(std::string_view link);

// Starts with #, and leaves out every key that has its default value.
std::string writeLink(const Document& document);
// The link for someone else. That of a practice set starts the set, with its answers hidden.
std::string writeSharedLink(const Document& document);
// Takes a whole address or just its fragment. An empty one opens what a first visit does.
Result<Document> readLink(std::string_view link, GameList games = allGames());
// The first key of a valid link that reading it passes over, or nothing.
std::string ignoredKeyOf(std::string_view link);
// Tells a link from a judge's line.
bool looksLikeLink(std::string_view text);

}  // namespace chipboard
