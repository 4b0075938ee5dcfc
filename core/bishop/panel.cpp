#include "bishop/game.hpp"

namespace chipboard::bishop {
namespace {

// One square of each count.
constexpr std::array<Case, 4> examples{{{5, 4}, {3, 3}, {2, 7}, {1, 1}}};
constexpr std::array<Piece, 1> pieces{{{"Bishop", 0, 1}}};
constexpr std::array<std::string_view, 2> countWords{"off", "on"};
constexpr std::array<Setting, 1> settings{{{"counts", countWords}}};

std::vector<Knob> knobs(const Document& document) {
  return {{Knob::Kind::toggle, setting::counts, "Counts on all squares", 'a',
           document.settings[setting::counts]}};
}

}  // namespace

constexpr Panel panel{.opening = {5, 4},
                      .presets = examples,
                      .pieces = pieces,
                      .piecesName = "bishop",
                      .settings = settings,
                      .knobs = knobs};

}  // namespace chipboard::bishop
