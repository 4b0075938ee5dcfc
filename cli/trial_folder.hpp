// A folder in which a program is tried with and without its files, so that the user's own stay as they are.
#pragma once

#include "files.hpp"
#include "spawn.hpp"
#include "tester/program/run.hpp"

namespace chipboard::cli {

class TrialFolder {
 public:
  // It has a link to all that is in the program's usual folder, except the request's files. The empty path
  // is the present folder.
  Result<> create(const std::filesystem::path& usual, const RunRequest& request);

  const std::filesystem::path& path() const { return folder_.path(); }
  // The same command from here: the links cannot stand in for a path that leads upwards.
  CommandLine relocated(CommandLine command) const;
  // Those that are no links, with at most so many bytes of each.
  std::vector<WrittenFile> files(size_t mostBytes) const;

 private:
  std::filesystem::path usual_;
  TemporaryFolder folder_;
};

}  // namespace chipboard::cli
