#include "source_file.hpp"

#include "files.hpp"
#include "languages.hpp"
#include "text/decoder.hpp"

namespace chipboard::cli {
namespace {

constexpr size_t largestSource = 10'000'000;

// On a Windows drive every file may be executable, so that alone says nothing.
bool canRunAsItIs(const std::string& path) {
  const std::string start = readStart(path, 256).value_or("");
  const bool isScript = start.starts_with("#!") && !start.substr(0, start.find('\n')).ends_with('\r');
  return isScript || start.contains(std::string(3, '\0'));
}

}  // namespace

bool isSourceFile(const std::string& word) {
  if (!hasSourceExtension(word)) return false;
  const std::optional<std::string> program = findProgram(word);
  return !program || !canRunAsItIs(*program);
}

Result<Program> buildSource(const Judge& judge, const std::string& path, TemporaryFolder& folder) {
  const Result<std::string> text = readStart(path, largestSource + 1);
  if (!text) return std::unexpected(text.error());
  if (text->size() > largestSource) {
    return refuse("{} is over 10 MB, which is too large for a source file", path);
  }
  if (auto created = folder.create(); !created) return std::unexpected(created.error());
  return buildInItsLanguage(
      {judge, std::filesystem::absolute(path).lexically_normal(), decodeText(*text), folder.path()});
}

}  // namespace chipboard::cli
