// The JSON in which Competitive Companion, and the editors that it feeds, keep a problem's tests.
#pragma once

#include <string>
#include <vector>

#include "text/error.hpp"

namespace chipboard {

// Whether such a document may start with this line. A case such as {"row": 5, "column": 4} is none.
bool startsCompanionJson(std::string_view line);

// The input of each test. The document starts on `firstLine` of its file.
Result<std::vector<std::string>> readCompanionInputs(std::string_view json, int64_t firstLine);

}  // namespace chipboard
