#pragma once

#include <expected>
#include <string>

#include "text/format.hpp"

namespace chipboard {

// Why some input was refused. The message names the place and the cause.
struct Error {
  std::string message;
  // The bytes to blame, in a text that the user has typed. There may be none.
  size_t offset = 0;
  size_t length = 0;
};

template <class Value = void>
using Result = std::expected<Value, Error>;

template <class... Values>
std::unexpected<Error> refuse(Pattern<std::type_identity_t<Values>...> pattern, const Values&... values) {
  return std::unexpected(Error{formatted(pattern, values...)});
}

}  // namespace chipboard
