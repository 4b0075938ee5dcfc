// What the files that make the controls of painted rules share.
#pragma once

#include "lab/painted/state.hpp"

namespace chipboard::lab {

using Maker = ControlMaker<PaintedData>;

// The rows, and then the columns.
std::vector<Control> sizeControls(const Maker& make, const Rules& rules);
// The form in Test my program.
std::vector<Control> formatControls(const Maker& make, const Setup& setup);

}  // namespace chipboard::lab
