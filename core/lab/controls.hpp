// The controls that every kind of rules has.
#pragma once

#include "game/control_maker.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {

// Whether the rules can be changed: not while their moves, their rounds or a game are on show.
inline bool showsEditor(const ControlContext& context) {
  return context.mode == ModeId::map && !context.isWhyOpen && !context.showsRounds;
}

// Those of a state's Settings, the famous games, and the tabs Write and Paint.
std::vector<Control> sharedControls(const std::shared_ptr<const State>& state, const ControlContext& context);

}  // namespace chipboard::lab
