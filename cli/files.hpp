// Reading and writing. The path "-" is standard input or output.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "text/line_reader.hpp"

namespace chipboard::cli {

// Feeds a file to the reader, and calls `afterChunk` whenever it has had more. Errors name the file.
Result<> readFile(const std::string& path, ByteReader& reader,
                  const std::function<Result<>()>& afterChunk = {});
// At most so many bytes of the file.
Result<std::string> readStart(const std::string& path, size_t size);
Result<> writeFile(const std::string& path, std::string_view text);
inline Result<> print(std::string_view text) { return writeFile("-", text); }

// Deletes the folder, with all that is in it, when it goes.
class TemporaryFolder {
 public:
  TemporaryFolder() = default;
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  Result<> create();
  // Empty until it is created.
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// A variable's value, if it is set.
std::string environment(const char* name, const char* otherwise = "");
// The system's words for errno.
std::string systemError();

}  // namespace chipboard::cli
