// How Play changes a document's line of moves. What it shows is in play_mode.cpp and play_controls.cpp.
#pragma once

#include "app/document.hpp"

namespace chipboard::play {

// Replaces the rest of the line, if only a part of it is shown.
Edit makeMove(const MoveId& move);
// Shows so many moves. Past the end of the line, best moves are added.
Edit goTo(int64_t moves);
Edit takeSide(Side side);

// The computer's reply, or all the rest of the game when the user only watches. It adds nothing outside Play,
// or while the answers have yet to arrive.
void addComputerMoves(Content& content, const AnswerSource& answerSource);
// The length of the line, once best play has been added as far as it goes.
int64_t lengthWithBestPlay(const Content& content, const AnswerSource& answerSource);
// Drops from the line what would give hidden answers away.
void concealLine(Content& content);
void linkKeys(LinkKeys& keys, Content& content);

}  // namespace chipboard::play
