#include "build_job.hpp"

#include "child.hpp"
#include "files.hpp"

namespace chipboard::cli {

Result<> BuildJob::write(const std::string& name, std::string_view content) const {
  std::error_code ignored;
  std::filesystem::create_directory((folder / name).parent_path(), ignored);
  return writeFile(folder / name, content);
}

Result<Run> BuildJob::compile(const CommandLine& command) const {
  constexpr double secondsToBuild = 120;
  Result<Run> built = Child(command, folder).run({.seconds = secondsToBuild});
  if (!built || built->ending == Verdict::passed) return built;
  const std::string name = std::filesystem::path(command.front()).filename();
  return Run{.ending = Verdict::compileError,
             .errors = built->output + built->errors,
             .detail = built->ending == Verdict::crash
                           ? formatted("{} does not accept {}.", name, fileName())
                           : formatted("{} did not finish: {}", name, built->detail)};
}

Program BuildJob::programFrom(const Run& built, CommandLine run, Language language) const {
  return {.command = std::move(run),
          .submission = {language, text, fileName()},
          .failure = built.ending == Verdict::passed ? std::nullopt : std::optional(built)};
}

}  // namespace chipboard::cli
