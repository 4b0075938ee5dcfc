// The page's one session, and what the rest of the bridge needs to know of the canvas that shows it.
#pragma once

#include "app/session.hpp"
#include "page_api.hpp"

namespace chipboard::web::api {

inline constexpr std::string_view sheetKey = "j";

Session& session();
Theme theme();
bool hasSheet();
bool isPressed();
// As CSS names it.
std::string_view cursor();

}  // namespace chipboard::web::api
