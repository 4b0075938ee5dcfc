#include "page_link.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "files.hpp"
#include "tester/report/json.hpp"
#include "text/query.hpp"

namespace chipboard::cli {
namespace {

namespace fs = std::filesystem;

// A list of a million failures must not leave a million files. Later links go straight to the page.
constexpr size_t mostForwarders = 100;

std::string ownPath() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#else
  return "/proc/self/exe";
#endif
}

std::optional<fs::path> findPage() {
  std::error_code error;
  const fs::path folder = fs::canonical(ownPath(), error).parent_path();
  // Installed, in dist/, and in a build folder of the checkout.
  for (const char* place :
       {"../share/chipboard/chipboard.html", "../chipboard.html", "../../../dist/chipboard.html"}) {
    fs::path page = fs::canonical(folder / place, error);
    if (!error) return page;
  }
  return std::nullopt;
}

// Under WSL the browser runs in Windows, which has its own names for the files.
std::string fileUrl(const fs::path& file) {
  const std::string path = percentEncoded(file.string());
  const std::string distribution = environment("WSL_DISTRO_NAME");
  if (distribution.empty()) return "file://" + path;
  const bool isOnDrive = path.starts_with("/mnt/") && path.find('/', 5) == 6;  // /mnt/c/ is C:
  if (isOnDrive) return "file:///" + path.substr(5, 1) + ':' + path.substr(6);
  return "file://wsl.localhost/" + percentEncoded(distribution) + path;
}

// FNV-1a, so that a position has the same file in every run.
std::string nameFor(std::string_view content) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : content) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return std::to_string(hash % 1'000'000'000'000) + ".html";
}

// A fragment that does arrive wins, since its reader may have edited it.
std::optional<fs::path> writeForwarder(const fs::path& folder, std::string_view pageUrl,
                                       std::string_view fragment) {
  const std::string html = "<!doctype html>\n<title>Chipboard</title>\n<script>location.replace(" +
                           writeJson(pageUrl) + " + (location.hash || " + writeJson(fragment) +
                           "))</script>\n";
  fs::path path = folder / nameFor(html);
  std::error_code error;
  if (fs::file_size(path, error) == html.size()) return path;
  fs::create_directories(folder, error);
  if (std::ofstream(path) << html << std::flush) return path;
  return std::nullopt;
}

// Best beside the page, where any browser that may read the page may read it too.
std::optional<fs::path> forwarderTo(const fs::path& page, std::string_view fragment) {
  if (auto path = writeForwarder(page.parent_path() / "links", "../chipboard.html", fragment)) return path;
  fs::path data = environment("XDG_DATA_HOME");
  if (!data.is_absolute()) data = fs::path(environment("HOME")) / ".local/share";
  if (!data.is_absolute()) return std::nullopt;
  return writeForwarder(data / "chipboard/links", fileUrl(page), fragment);
}

std::string bundledPageUrl(std::string_view fragment) {
  static const std::optional<fs::path> page = findPage();
  static std::set<std::string> forwarded;
  if (!page) return {};
  if (forwarded.size() < mostForwarders) forwarded.emplace(fragment);
  if (!forwarded.contains(std::string(fragment))) return fileUrl(*page);
  return fileUrl(forwarderTo(*page, fragment).value_or(*page));
}

}  // namespace

std::string pageLink(std::string_view fragment, std::string_view baseUrl) {
  return (baseUrl.empty() ? bundledPageUrl(fragment) : std::string(baseUrl.substr(0, baseUrl.find('#')))) +
         std::string(fragment);
}

}  // namespace chipboard::cli
