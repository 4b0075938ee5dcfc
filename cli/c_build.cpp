#include "c_build.hpp"

#include "build_policy.hpp"
#include "harness_files.hpp"
#include "tester/program/compile_errors.hpp"
#include "tester/program/dialect.hpp"
#include "tester/program/long_type.hpp"

namespace chipboard::cli {
namespace {

constexpr std::string_view doubtAboutClang =
    "It was built with Clang, which differs from the judge's GCC, for example in the order of a call's "
    "arguments. Install GCC, or use the page.";

void append(CommandLine& command, std::string_view words) {
  for (const std::string_view word : splitAt(words, ' ')) {
    if (!word.empty()) command.emplace_back(word);
  }
}

bool hasPassed(const Result<Run>& built) { return built && built->ending == Verdict::passed; }
// Otherwise it has passed, or the compiler could not be run at all.
bool isRefused(const Result<Run>& built) { return built && built->ending != Verdict::passed; }

// One way to build the source.
struct Recipe {
  std::string_view standard;
  BuildRules rules;
  Workarounds workarounds = {};
};

class CBuild {
 public:
  CBuild(const BuildJob& job, Language language) : job_(job), language_(language) {}

  Result<Program> run() {
    Result<Run> built = compileHarness();
    if (hasPassed(built)) built = buildWithAllItTakes();
    if (hasPassed(built) && job_.judge.runsWindows && usesLong(job_.text)) {
      if (auto narrowed = narrowLong(); !narrowed) return std::unexpected(narrowed.error());
    }
    if (!built) return std::unexpected(built.error());
    Program program = job_.programFrom(*built, {"./solution"}, language_);
    program.submission.doubt = job_.compilerVersion.contains("clang") ? doubtAboutClang : doubt_;
    program.hasPlainAddresses = std::ranges::count(accepted_.rules, "heap", &BuildRule::id) == 0;
    return program;
  }

 private:
  std::string languageFlag() const { return language_ == Language::c ? "c" : "c++"; }

  // No rule holds for it, since it has the handlers of their checks.
  Result<Run> compileHarness() const {
    for (const auto& [name, text] : harness::cFiles) {
      if (auto written = job_.write(formatted("harness/{}", name), text); !written) {
        return std::unexpected(written.error());
      }
    }
    CommandLine command{job_.compiler, "-c", "-o", "checks.o", "-x", languageFlag(), "harness/checks.c"};
    if (job_.judge.runsWindows) {
      append(command, formatted("-DMOST_RESERVED_BYTES=({}LL<<20)", job_.judge.megabytes));
    }
    return job_.compile(command);
  }

  Result<Run> compileSource(const Recipe& recipe) const {
    const AdaptedSource adapted = adaptToJudge(job_.judge, language_, job_.text, recipe.workarounds);
    if (auto written = job_.write(job_.fileName(), adapted.text); !written) {
      return std::unexpected(written.error());
    }
    CommandLine command{job_.compiler, formatted("-std={}", recipe.standard), "-O2", "-include",
                        "harness/judge.h"};
    for (const std::string& header : adapted.headers) command.insert(command.end(), {"-include", header});
    for (const BuildRule& rule : recipe.rules) append(command, rule.compileFlags);
    command.insert(command.end(), {"-iquote", job_.source.parent_path(), "-c", "-o", "solution.o", "-x",
                                   languageFlag(), "./" + job_.fileName()});
    return job_.compile(command);
  }

  // If it builds, it becomes the program. If not, the program stays as it was.
  Result<Run> attempt(Recipe recipe) {
    Result<Run> built = compileSource(recipe);
    if (!hasPassed(built)) return built;
    CommandLine link{job_.compiler, "-o", "attempt", "solution.o", "checks.o", "-lm"};
    for (const BuildRule& rule : recipe.rules) append(link, rule.linkFlags);
    built = job_.compile(link);
    if (!hasPassed(built)) return built;
    std::error_code error;
    std::filesystem::rename(job_.folder / "attempt", job_.folder / "solution", error);
    if (error) return refuse("cannot keep the program that was built: {}", error.message());
    accepted_ = std::move(recipe);
    return built;
  }

  // Most sources take every rule under the newest standard. For the others, the standard is found without
  // the optional rules, so that any error is the source's own. Then those are added one at a time.
  Result<Run> buildWithAllItTakes() {
    const BuildRules all = buildRulesFor(language_, adaptToJudge(job_.judge, language_, job_.text).text);
    Result<Run> built = attempt({standards().front(), all});
    if (!isRefused(built)) return built;

    BuildRules required = all;
    std::erase_if(required, [](const BuildRule& rule) { return rule.isOptional; });
    built = buildUnderAnyStandard(required);
    for (const BuildRule& rule : all) {
      if (!hasPassed(built) || !rule.isOptional) continue;
      Recipe stricter = accepted_;
      stricter.rules.push_back(rule);
      if (Result<Run> tried = attempt(std::move(stricter)); !tried) return tried;
    }
    return built;
  }

  std::span<const std::string_view> standards() const {
    if (language_ == Language::c) return {&job_.judge.cStandard, 1};
    return job_.judge.cppStandards;
  }

  // If none takes the source, the errors are those of the newest.
  Result<Run> buildUnderAnyStandard(const BuildRules& rules) {
    std::vector<Run> failures;
    for (const std::string_view standard : standards()) {
      Result<Run> built = attempt({standard, rules});
      if (!isRefused(built)) return built;
      failures.push_back(*built);
    }
    return failures.front();
  }

  // Only once it has built as it is, so that any error is the source's own.
  Result<> narrowLong() {
    const auto attemptKeeping = [this](std::vector<int> lines) {
      return attempt(
          {accepted_.standard, accepted_.rules, {.narrowsLong = true, .linesKeptWide = std::move(lines)}});
    };
    Result<Run> built = attemptKeeping({});
    // Debugging templates have overloads for both `int` and `long`. Those for `long` then stay as they were.
    if (isRefused(built)) built = attemptKeeping(linesOfRedefinitions(built->errors));
    if (!built) return std::unexpected(built.error());
    if (isRefused(built)) {
      doubt_ =
          formatted("It uses `long`, which has 32 bits on {} and could only be given 64 here. Use the page.",
                    job_.judge.name);
    }
    return {};
  }

  std::vector<int> linesOfRedefinitions(std::string_view log) const {
    std::vector<int> lines;
    for (const std::string_view message : splitAt(log, '\n')) {
      if (message.contains("redefinition") || message.contains("previous") ||
          message.contains("overloaded")) {
        lines.push_back(lineNamedIn(message, job_.fileName()));
      }
    }
    return lines;
  }

  const BuildJob& job_;
  Language language_;
  Recipe accepted_;
  std::string doubt_;
};

}  // namespace

Result<Program> buildC(const BuildJob& job) { return CBuild(job, Language::c).run(); }
Result<Program> buildCpp(const BuildJob& job) { return CBuild(job, Language::cpp).run(); }

}  // namespace chipboard::cli
