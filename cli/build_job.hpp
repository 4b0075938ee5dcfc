// What the steps that build one source file share.
#pragma once

#include <filesystem>
#include <optional>

#include "spawn.hpp"
#include "tester/problems/judge.hpp"
#include "tester/program/run.hpp"
#include "tester/program/submission.hpp"

namespace chipboard::cli {

struct Program {
  CommandLine command;
  Submission submission = {};
  std::optional<Run> failure = {};  // of its build
  // Whether its size in addresses is what it has asked for. Most runtimes reserve gigabytes besides.
  bool hasPlainAddresses = false;
};

struct BuildJob {
  const Judge& judge;
  std::filesystem::path source;  // absolute
  std::string text;
  std::filesystem::path folder;
  std::string compiler = {};         // its path
  std::string compilerVersion = {};  // what it says to --version

  std::string fileName() const { return source.filename(); }
  // These two work in the folder.
  Result<> write(const std::string& name, std::string_view content) const;
  // A command that fails gives a compile error.
  Result<Run> compile(const CommandLine& command) const;
  // The program that `run` starts, or the failure of its build.
  Program programFrom(const Run& built, CommandLine run, Language language = Language::other) const;
};

}  // namespace chipboard::cli
