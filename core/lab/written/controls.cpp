// The editor of written rules, and the choice of the slice on show.
#include "lab/controls.hpp"

#include "lab/written/state.hpp"

namespace chipboard::lab {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;
using WrittenMaker = ControlMaker<WrittenData>;

// The piece keeps its cell if the new slice has a position there, and otherwise takes the nearest that does.
AnyState withNumberSet(const WrittenData& data, size_t index, int64_t value) {
  const written::Rules& rules = *data.rules;
  Parts pieces = data.pieces;
  for (Spot& piece : pieces) {
    piece[index] = value;
    if (rules.exists(piece)) continue;
    std::vector<Interval> slice = rules.ranges;
    slice[index] = {value, value};
    std::optional<std::pair<int64_t, Spot>> nearest;
    written::forEachWithin(slice, [&](const Spot& spot) {
      int64_t distance = 0;
      for (size_t i = 0; i < slice.size(); ++i) distance += std::abs(spot[i] - piece[i]);
      if ((!nearest || distance < nearest->first) && rules.exists(spot)) nearest = {distance, spot};
      return true;
    });
    if (nearest) piece = nearest->second;
  }
  return WrittenState(data).withParts(std::move(pieces));
}

Control sliderOf(const WrittenMaker& make, const WrittenData& data, size_t index) {
  const std::string& name = data.rules->names[index];
  const int64_t value = data.pieces[data.pieceInFront][index];
  const Interval range = data.rules->ranges[index];
  Control slider = make.number(
      "slice-" + name, name, 0, value, {range.first, std::max(range.last, value)},
      [index](const WrittenData& old, int64_t chosen) { return withNumberSet(old, index, chosen); });
  slider.kind = Kind::slider;
  slider.place = Place::slice;
  return slider;
}

// Choosing the number that the other axis has swaps the two.
Control axisMenu(const WrittenMaker& make, const WrittenData& data, size_t axis) {
  const auto choose = [axis](WrittenData chosen, int64_t index) {
    if (std::cmp_equal(chosen.axes[1 - axis], index)) chosen.axes[1 - axis] = chosen.axes[axis];
    chosen.axes[axis] = static_cast<size_t>(index);
    return chosen;
  };
  return make.choice({axis == 0 ? "row-number" : "column-number", Kind::menu, Place::settings,
                      axis == 0 ? "Rows" : "Columns"},
                     joined(data.rules->names, ","), data.axes[axis], choose);
}

}  // namespace

std::vector<Control> WrittenState::controls(const ControlContext& context) const {
  const WrittenMaker make(data_);
  std::vector<Control> all;
  if (showsEditor(context)) {
    all.push_back(make.field(
        {"rules", Kind::code, Place::rules, "Rules"}, rules().text,
        [](const WrittenData& data, std::string_view text) { return WrittenState(data).withText(text); }));
  }
  for (size_t axis = 0; axis < 2 && !isHeap(); ++axis) all.push_back(axisMenu(make, data_, axis));
  for (size_t i = 0; i < countNumbers() && context.mode == ModeId::map && !context.isWhyOpen; ++i) {
    if (std::ranges::count(data_.axes, i) == 0) all.push_back(sliderOf(make, data_, i));
  }
  std::ranges::move(sharedControls(shared<State>(), context), std::back_inserter(all));
  if (showsEditor(context)) {
    all.push_back({"pieces-of-sum", Kind::buttons, Place::position, "Sum", 0, sumButtons()});
  }
  return all;
}

}  // namespace chipboard::lab
