#include "files.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <vector>

#include "descriptor.hpp"

namespace chipboard::cli {
namespace {

// These two leave the reason for a failure in errno.

bool writeAll(Descriptor file, std::string_view text) {
  if (!file.isOpen()) return false;
  while (!text.empty()) {
    const ssize_t written = write(file.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    text.remove_prefix(static_cast<size_t>(std::max<ssize_t>(written, 0)));
  }
  return file.close();
}

// Writes a new file beside the old one, which stays whole until the new one is.
bool replaceFile(const std::string& path, const std::filesystem::file_status& status, std::string_view text) {
  if (exists(status) && access(path.c_str(), W_OK) != 0) return false;
  std::error_code ignored;
  const std::filesystem::path target =
      exists(status) ? std::filesystem::canonical(path, ignored) : std::filesystem::path(path);
  const std::string draft = target.parent_path() / formatted(".chipboard-{}", getpid());
  if (writeAll(Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666)), text)) {
    if (exists(status)) std::filesystem::permissions(draft, status.permissions(), ignored);
    if (std::rename(draft.c_str(), target.c_str()) == 0) return true;
  }
  const int reason = errno;
  unlink(draft.c_str());
  errno = reason;
  return false;
}

}  // namespace

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

Result<> TemporaryFolder::create() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path() / "chipboard-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) return refuse("cannot make a temporary folder: {}", systemError());
  path_ = name;
  return {};
}

Result<std::string> readStart(const std::string& path, size_t size) {
  std::ifstream named;
  if (path != "-") named.open(path, std::ios::binary);
  std::istream& file = path == "-" ? std::cin : named;
  std::string text;
  std::array<char, 65536> buffer;
  while (file && text.size() < size) {
    file.read(buffer.data(), static_cast<std::streamsize>(std::min(buffer.size(), size - text.size())));
    text.append(buffer.data(), static_cast<size_t>(file.gcount()));
  }
  if (file.bad() || (file.fail() && !file.eof())) return refuse("cannot read {}: {}", path, systemError());
  return text;
}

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
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  bool isWritten = false;
  if (path == "-") {
    isWritten = writeAll(Descriptor(dup(STDOUT_FILENO)), text);
  } else if (exists(status) && !is_regular_file(status)) {
    isWritten = writeAll(Descriptor(open(path.c_str(), O_WRONLY)), text);  // such as a pipe
  } else {
    isWritten = replaceFile(path, status, text);
  }
  if (isWritten) return {};
  return refuse("cannot write {}: {}", path == "-" ? "standard output" : path, systemError());
}

}  // namespace chipboard::cli
