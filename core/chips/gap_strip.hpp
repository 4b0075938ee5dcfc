// In Every start, the pictures of all gaps in small, side by side. It is also the slider that picks one.
#pragma once

#include "draw/regions.hpp"

namespace chipboard::chips {

class GapStrip {
 public:
  static constexpr double height = 74;

  // The gaps are from 1 to `gaps`, which is at least 1.
  GapStrip(Box area, int64_t gaps, int64_t chosen);

  Box box() const { return box_; }
  int tiles() const { return tiles_; }
  // The blank tiles with their gaps, and a frame around the chosen one.
  void paintGround(Scene& scene) const;
  // `spanOf` gives the wins of one gap in these rows of its picture, which has so many rows and columns.
  void paintWins(Scene& scene, int64_t side,
                 const std::function<WinningSpan(int64_t gap, Interval rows)>& spanOf) const;

 private:
  int64_t gapOf(int tile) const;
  Box boxOf(int tile) const;

  int64_t gaps_;
  int64_t chosen_;
  int tiles_;
  Box box_;
};

}  // namespace chipboard::chips
