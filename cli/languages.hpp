// How judges build and run a source file in each language.
#pragma once

#include <filesystem>

#include "spawn.hpp"

namespace chipboard::cli {

// Both commands run in the temporary folder. A language without a compiler has its syntax checked.
struct Recipe {
  std::string copyAs;  // the name under which the source must be in that folder, if it must
  CommandLine build;
  CommandLine run;
};

// Judges take a Java source under any file name, although the compiler and the launcher need these.
struct JavaNames {
  std::string publicClass;  // empty if it has none
  std::string mainClass;    // with its package
};

JavaNames javaNamesIn(std::string_view source);
bool hasSourceExtension(const std::filesystem::path& path);
// The path is absolute. An error names a missing compiler.
Result<Recipe> recipeFor(const std::filesystem::path& source, std::string_view text);

}  // namespace chipboard::cli
