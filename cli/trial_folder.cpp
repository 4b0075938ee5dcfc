#include "trial_folder.hpp"

#include <algorithm>

namespace chipboard::cli {

Result<> TrialFolder::create(const std::filesystem::path& usual, const RunRequest& request) {
  if (auto created = folder_.create(); !created) return created;
  // What cannot be linked is missed by the program alone, and then no file is blamed.
  std::error_code ignored;
  usual_ = usual.empty() ? std::filesystem::current_path(ignored) : usual;
  for (const auto& entry : std::filesystem::directory_iterator(usual_, ignored)) {
    const std::string name = entry.path().filename();
    if (std::ranges::count(request.fileNames, name) > 0) continue;
    std::filesystem::create_symlink(entry.path(), path() / name, ignored);
  }
  return request.inputFile.empty() ? Result<>() : writeFile(path() / request.inputFile, request.input);
}

CommandLine TrialFolder::relocated(CommandLine command) const {
  for (std::string& word : command) {
    if (word.starts_with("../") || word.starts_with("./../")) word = usual_ / word;
  }
  return command;
}

std::vector<WrittenFile> TrialFolder::files(size_t mostBytes) const {
  std::vector<WrittenFile> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path(), ignored)) {
    if (!is_regular_file(entry.symlink_status(ignored))) continue;
    found.push_back({entry.path().filename(), readStart(entry.path(), mostBytes).value_or("")});
  }
  std::ranges::sort(found, {}, &WrittenFile::name);
  return found;
}

}  // namespace chipboard::cli
