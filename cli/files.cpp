#include "files.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "descriptor.hpp"

namespace chipboard::cli {

std::string environment(const char* name, const char* otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

std::string systemError() { return std::strerror(errno); }

Result<> readFile(const std::string& path, ByteReader& reader, const std::function<Result<>()>& afterChunk) {
  const std::string name = path == "-" ? "standard input" : path;
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY));
  if (!file.isOpen()) return refuse("cannot read {}: {}", name, systemError());

  std::vector<char> buffer(size_t{1} << 17U);
  while (true) {
    const ssize_t size = read(file.number(), buffer.data(), buffer.size());
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) return refuse("cannot read {}: {}", name, systemError());
    const Result<> fed =
        size == 0 ? reader.finish() : reader.feed({buffer.data(), static_cast<size_t>(size)});
    if (auto done = afterChunk ? afterChunk() : Result<>(); !done) return done;
    if (!fed) return refuse("{}: {}", name, fed.error().message);
    if (size == 0) return {};
  }
}

Result<> writeFile(const std::string& path, std::string_view text) {
  const auto failure = [&] {
    return refuse("cannot write {}: {}", path == "-" ? "standard output" : path, systemError());
  };
  Descriptor file(path == "-" ? dup(STDOUT_FILENO) : open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666));
  if (!file.isOpen()) return failure();
  while (!text.empty()) {
    const ssize_t written = write(file.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return failure();
    text.remove_prefix(static_cast<size_t>(std::max<ssize_t>(written, 0)));
  }
  if (!file.close()) return failure();
  return {};
}

}  // namespace chipboard::cli
