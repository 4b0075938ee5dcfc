#include "app/mode.hpp"

#include "app/navigation.hpp"

namespace chipboard {

std::string Reason::text() const {
  return std::string(trimmed(formatted("{} {}", remark, joined(mapped(steps, &ReasonStep::text), " "))));
}

std::vector<Landmark> Mode::landmarks(const Content& content) const {
  const AnyState state = content.state();
  std::vector<Landmark> all;
  for (const Piece& piece : state->pieces()) {
    all.push_back({piece.name, state->cellOf(all.size()), piece.owner});
  }
  return all;
}

void Mode::openCamera(Camera& camera, const Content& content) const { camera.open(focusOf(content)); }

const Mode& modeOf(ModeId id) {
  if (id == ModeId::map) return mapMode();
  return id == ModeId::play ? playMode() : everyStartMode();
}

}  // namespace chipboard
