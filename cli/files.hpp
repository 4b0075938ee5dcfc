// Reading and writing. The path "-" is standard input or output.
#pragma once

#include <functional>
#include <string>

#include "text/line_reader.hpp"

namespace chipboard::cli {

// Feeds a file to the reader, and calls `afterChunk` whenever it has had more. Errors name the file.
Result<> readFile(const std::string& path, ByteReader& reader,
                  const std::function<Result<>()>& afterChunk = {});
Result<> writeFile(const std::string& path, std::string_view text);
inline Result<> print(std::string_view text) { return writeFile("-", text); }

// A variable's value, if it is set.
std::string environment(const char* name, const char* otherwise = "");
// The system's words for errno.
std::string systemError();

}  // namespace chipboard::cli
