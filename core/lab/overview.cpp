#include "lab/overview.hpp"

#include <cmath>

#include "terms/sort.hpp"

namespace chipboard::lab {

Overview::Overview(const chipboard::Grid& grid, const RoleOfCell& roleOf) : places_(grid.places()) {
  constexpr std::uint8_t noRole = 255;
  std::array<int64_t, noRole + 1> counts{};
  ranks_.reserve(static_cast<size_t>(places_.rows * places_.columns));
  for (int64_t row = 1; row <= places_.rows; ++row) {
    for (int64_t column = 1; column <= places_.columns; ++column) {
      const Cell cell = grid.cellOn({row, column});
      const std::optional<Role> role = grid.board.contains(cell) ? roleOf(cell) : std::nullopt;
      if (++counts[ranks_.emplace_back(role ? static_cast<std::uint8_t>(*role) : noRole)] == 1 && role) {
        roles_.push_back(*role);
      }
    }
  }
  sortBy(roles_, [&](Role role) { return -counts[static_cast<size_t>(role)]; });
  std::array<std::uint8_t, noRole + 1> rankOf{};
  for (std::uint8_t rank = 0; const Role role : roles_) rankOf[static_cast<size_t>(role)] = ++rank;
  for (std::uint8_t& rank : ranks_) rank = rankOf[rank];
}

void Overview::paint(Scene& scene, const Camera& camera) const {
  constexpr double leastPixels = 3;
  const auto [rows, columns] = camera.visiblePlaces();
  const auto down = static_cast<int64_t>(std::ceil(leastPixels / camera.cellSize().y));
  const auto across = static_cast<int64_t>(std::ceil(leastPixels / camera.cellSize().x));
  // The squares keep their places on the board while it is panned.
  const int64_t left = (columns.first - 1) / across * across + 1;
  std::vector<std::uint8_t> line(static_cast<size_t>(columns.last - left + 1));
  for (int64_t top = (rows.first - 1) / down * down + 1; top <= rows.last; top += down) {
    const Interval band{top, std::min(top + down - 1, places_.rows)};
    std::ranges::fill(line, 0);
    for (int64_t row = band.first; row <= band.last; ++row) {
      const std::uint8_t* ranks = &ranks_[static_cast<size_t>((row - 1) * places_.columns + left - 1)];
      std::ranges::transform(line, std::span(ranks, line.size()), line.begin(), std::ranges::max);
    }
    const auto rankAt = [&](int64_t column) {
      return std::ranges::max(
          std::span(line).subspan(static_cast<size_t>(column - left),
                                  static_cast<size_t>(std::min(across, columns.last - column + 1))));
    };
    for (int64_t first = left, end = left; first <= columns.last; first = end) {
      const std::uint8_t rank = rankAt(first);
      while (end <= columns.last && rankAt(end) == rank) end += across;
      if (rank > 0) {
        scene.fill(camera.boxOfPlaces({band, {first, std::min(end - 1, columns.last)}}), roles_[rank - 1U]);
      }
    }
  }
  if (down * across > 1) scene.addCaption("Each dot has the rarest colour of its cells.");
}

}  // namespace chipboard::lab
