// Draws a map whose cells in view are too many to ask about in every frame.
#pragma once

#include "lab/picture.hpp"

namespace chipboard::lab {

class Overview {
 public:
  // Asks about every cell of the grid, once.
  Overview(const chipboard::Grid& grid, const RoleOfCell& roleOf);

  // Where several cells share a few pixels, those show the rarest of their colours. A thin line of losing
  // cells would vanish otherwise.
  void paint(Scene& scene, const Camera& camera) const;

 private:
  Board places_;
  std::vector<Role> roles_;  // from the commonest to the rarest
  // For each place, row by row: 0 without a role, or else one more than its index.
  std::vector<std::uint8_t> ranks_;
};

}  // namespace chipboard::lab
