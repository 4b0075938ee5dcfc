#include "c_build.hpp"

#include "harness_files.hpp"
#include "tester/program/compile_errors.hpp"
#include "tester/program/dialect.hpp"
#include "tester/program/long_type.hpp"

namespace chipboard::cli {
namespace {

// web/tester/program/cpp/commands.js has the same checks for the page.
constexpr std::string_view checkFlags =
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,null,return,shift-exponent,object-size "
    "-D_GLIBCXX_ASSERTIONS";
constexpr const char* addressFlag = "-fsanitize=address";
// Variables start as garbage, and not as a lucky 0. Filling a large array for every case would cost seconds,
// so a function that has one is refused, and the source is then compiled without these.
constexpr std::string_view garbageFlags = "-ftrivial-auto-var-init=pattern -Werror=frame-larger-than=16384";
// The judge's C compiler is older than these errors.
constexpr std::string_view lenientCFlags =
    "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "
    "-Wno-error=incompatible-pointer-types";

void append(CommandLine& command, std::string_view words) {
  for (const std::string_view word : splitAt(words, ' ')) command.emplace_back(word);
}

bool hasFailed(const Result<Run>& built) { return !built || built->ending != Verdict::passed; }

// The checks above know no size for what malloc and new[] give. The address sanitizer does, but is slower.
bool hasArraysOnTheHeap(std::string_view source) {
  const std::vector<CToken> tokens = tokenizeC(source);
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "new") continue;
    size_t end = i + 1;
    while (end < tokens.size() && (tokens[end].kind == CToken::Kind::word || tokens[end].text == "*")) ++end;
    if (textAt(tokens, end) == "[") return true;
  }
  return hasWord(tokens, "malloc") || hasWord(tokens, "calloc");
}

class CBuild {
 public:
  CBuild(const BuildJob& job, Language language) : job_(job), language_(language) {}

  Result<Program> run() {
    if (auto written = writeHarness(); !written) return std::unexpected(written.error());
    checksAddresses_ = hasArraysOnTheHeap(job_.text) && canCheckAddresses();
    Result<Run> built = compileUnderAnyStandard();
    if (!hasFailed(built) && job_.judge.runsWindows && usesLong(job_.text)) built = compileWithNarrowLong();
    if (!hasFailed(built)) built = link();
    if (!built) return std::unexpected(built.error());
    Program program = job_.programFrom(*built, {"./solution"}, language_);
    program.submission.doubt = job_.compilerVersion.contains("clang") ? doubtAboutClang() : doubt_;
    program.hasPlainAddresses = !checksAddresses_;
    return program;
  }

 private:
  std::string_view languageFlag() const { return language_ == Language::c ? "c" : "c++"; }

  static std::string doubtAboutClang() {
    return "It was built with Clang, which differs from the judge's GCC, for example in the order of a "
           "call's "
           "arguments. Install GCC, or use the page.";
  }

  Result<> writeHarness() const {
    if (auto written = job_.write("harness/judge.h", harness::judgeHeader); !written) return written;
    return job_.write("harness/checks.c", harness::checks);
  }

  // Not every installation of GCC has the sanitizer's library.
  bool canCheckAddresses() const {
    return !hasFailed(
        job_.compile({job_.compiler, addressFlag, "-shared", "-o", "probe", "-x", "c", "/dev/null"}));
  }

  // Writes solution.o.
  Result<Run> compile(std::string_view source) {
    const AdaptedSource adapted = adaptToJudge(job_.judge, language_, source);
    if (auto written = job_.write(job_.fileName(), adapted.text); !written) {
      return std::unexpected(written.error());
    }
    CommandLine command{job_.compiler, say("-std={}", standard_), "-O2", "-DONLINE_JUDGE"};
    append(command, checkFlags);
    if (checksAddresses_) append(command, addressFlag);
    if (hasGarbage_) append(command, garbageFlags);
    if (language_ == Language::c) append(command, lenientCFlags);
    append(command, "-include harness/judge.h");
    for (const std::string& header : adapted.headers) command.insert(command.end(), {"-include", header});
    command.insert(command.end(), {"-iquote", job_.source.parent_path(), "-c", "-o", "solution.o", "-x",
                                   std::string(languageFlag()), "./" + job_.fileName()});

    Result<Run> built = job_.compile(command);
    // A compiler before GCC 12 refuses the flag itself.
    const bool refusesGarbage =
        built && (built->errors.contains("frame-larger-than") || built->errors.contains("auto-var-init"));
    if (!hasGarbage_ || !refusesGarbage) return built;
    hasGarbage_ = false;
    return compile(source);
  }

  // If none takes the source, the errors are those of the newest.
  Result<Run> compileUnderAnyStandard() {
    const std::span<const std::string_view> standards =
        language_ == Language::c ? std::span(&job_.judge.cStandard, 1)
                                 : std::span<const std::string_view>(job_.judge.cppStandards);
    std::vector<Run> failures;
    for (const std::string_view standard : standards) {
      standard_ = standard;
      Result<Run> built = compile(job_.text);
      if (!built || built->ending == Verdict::passed) return built;
      failures.push_back(*built);
    }
    return failures.front();
  }

  // No flag gives `long` 32 bits on a 64-bit machine, so the source is edited, after it has compiled as it
  // is.
  Result<Run> compileWithNarrowLong() {
    Result<Run> built = compile(applyEdits(job_.text, editsToNarrowLong(job_.text)));
    if (!built || built->ending == Verdict::passed) return built;
    // Debugging templates have overloads for both `int` and `long`. Those for `long` then stay as they were.
    const std::vector<int> clashes = linesOfRedefinitions(built->errors);
    built = compile(applyEdits(job_.text, editsToNarrowLong(job_.text, clashes)));
    if (!built || built->ending == Verdict::passed) return built;
    doubt_ = say("It uses `long`, which has 32 bits on {} and could only be given 64 here. Use the page.",
                 job_.judge.name);
    return compile(job_.text);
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

  // Without checkFlags, so that the harness's handlers are used.
  Result<Run> link() const {
    CommandLine command{job_.compiler,      "-o", "solution", "solution.o", "-x", std::string(languageFlag()),
                        "harness/checks.c", "-lm"};
    if (checksAddresses_) append(command, addressFlag);
    if (job_.judge.runsWindows) append(command, say("-DMOST_STATIC_BYTES=({}LL<<20)", job_.judge.megabytes));
    return job_.compile(command);
  }

  const BuildJob& job_;
  Language language_;
  std::string_view standard_;
  bool hasGarbage_ = true;
  bool checksAddresses_ = false;
  std::string doubt_;
};

}  // namespace

Result<Program> buildC(const BuildJob& job) { return CBuild(job, Language::c).run(); }
Result<Program> buildCpp(const BuildJob& job) { return CBuild(job, Language::cpp).run(); }

}  // namespace chipboard::cli
