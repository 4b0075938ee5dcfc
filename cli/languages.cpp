#include "languages.hpp"

#include "c_build.hpp"
#include "harness_files.hpp"

namespace chipboard::cli {
namespace {

// For a language that one command builds, or checks. The source is copied under this name first.
Result<Program> buildCopy(const BuildJob& job, const std::string& name, const CommandLine& build,
                          CommandLine run) {
  if (auto copied = job.write(name, job.text); !copied) return std::unexpected(copied.error());
  const Result<Run> built = job.compile(build);
  if (!built) return std::unexpected(built.error());
  Program program = job.programFrom(*built, std::move(run));
  program.submission.fileName = name;
  return program;
}

Result<Program> buildPython(const BuildJob& job) {
  const std::string checker = "harness/check_python.py";
  const std::string file = "./" + job.fileName();
  if (auto copied = job.write(file, job.text); !copied) return std::unexpected(copied.error());
  if (auto written = job.write(checker, harness::checkPython); !written) {
    return std::unexpected(written.error());
  }
  const CommandLine check{job.compiler, checker, file, std::string(job.judge.pythonVersion),
                          job.judge.runsWindows ? "windows" : "other"};
  const Result<Run> checked = job.compile(check);
  if (!checked) return std::unexpected(checked.error());
  const size_t lineEnd = checked->output.find('\n');
  Program program =
      job.programFrom(*checked, {checked->output.substr(0, lineEnd), "-B", file}, Language::python);
  program.submission.doubt = checked->output.substr(lineEnd + 1);
  return program;
}

// The java beside the compiler can read its classes, and another on PATH may be older.
Result<Program> buildJava(const BuildJob& job) {
  const JavaNames names = javaNamesIn(job.text);
  const std::string file = names.publicClass.empty() ? job.fileName() : names.publicClass + ".java";
  const std::string java =
      findProgram(std::filesystem::path(job.compiler).replace_filename("java")).value_or("java");
  return buildCopy(
      job, file, {job.compiler, "-encoding", "UTF-8", "-d", ".", "./" + file},
      {java, "-DONLINE_JUDGE=true", formatted("-Xss{}m", job.judge.javaStackMegabytes),
       formatted("-Xmx{}m", job.judge.megabytes), "-XX:+UseSerialGC", "-cp", ".", names.mainClass});
}

// Where it lies, a package.json above it might change what kind of module it is.
Result<Program> buildJavaScript(const BuildJob& job) {
  const std::string file = job.fileName();
  return buildCopy(job, file, {job.compiler, "--check", "./" + file},
                   {job.compiler, "--stack-size=60000", "./" + file});
}

// Go reads meaning into names such as a_test.go.
Result<Program> buildGo(const BuildJob& job) {
  return buildCopy(job, "main.go", {job.compiler, "build", "-o", "solution", "main.go"}, {"./solution"});
}

Result<Program> buildRust(const BuildJob& job) {
  return buildCopy(
      job, "main.rs",
      {job.compiler, "--edition=2021", "-O", "--cfg", "ONLINE_JUDGE", "-o", "solution", "main.rs"},
      {"./solution"});
}

struct SourceLanguage {
  std::string_view name;
  std::string_view extensions;
  std::string_view compilers = {};  // the first that works is used
  Result<Program> (*build)(const BuildJob&) = nullptr;
  std::string_view versionFlag = "--version";
};

// On macOS, gcc and g++ are Clang, and GCC's own have a number. A * stands for the judge's version.
constexpr std::array<SourceLanguage, 18> languages{{
    {"C", ".c", "gcc-15 gcc-14 gcc-13 gcc cc clang", buildC},
    {"C++", ".cpp .cc .cxx .c++ .C .CPP", "g++-15 g++-14 g++-13 g++ c++ clang++", buildCpp},
    {"Python", ".py", "python* python3 python pypy3", buildPython},
    {"Java", ".java", "javac", buildJava, "-version"},
    {"JavaScript", ".js .mjs .cjs", "node nodejs", buildJavaScript},
    {"Go", ".go", "go", buildGo, "version"},
    {"Rust", ".rs", "rustc", buildRust},
    {"Kotlin", ".kt .kts"},
    {"C#", ".cs"},
    {"Pascal", ".pas .dpr"},
    {"Ruby", ".rb"},
    {"Haskell", ".hs"},
    {"PHP", ".php"},
    {"Scala", ".scala"},
    {"TypeScript", ".ts"},
    {"D", ".d"},
    {"OCaml", ".ml"},
    {"Perl", ".pl"},
}};

const SourceLanguage* languageOf(const std::filesystem::path& path) {
  for (const SourceLanguage& language : languages) {
    for (const std::string_view extension : splitAt(language.extensions, ' ')) {
      if (path.extension() == extension) return &language;
    }
  }
  return nullptr;
}

// The one that a message asks for.
std::string_view usualCompiler(const SourceLanguage& language) {
  const std::vector<std::string_view> all = splitAt(language.compilers, ' ');
  return *std::ranges::find_if(all,
                               [](std::string_view name) { return name.find_first_of("-*") == name.npos; });
}

}  // namespace

bool hasSourceExtension(const std::filesystem::path& path) { return languageOf(path) != nullptr; }

Result<Program> buildInItsLanguage(BuildJob job) {
  const SourceLanguage& language = *languageOf(job.source);
  if (language.build == nullptr) {
    return refuse(
        "{} is {}, which is not supported as a source file. Build it yourself, and put the command that runs "
        "it after --.",
        job.fileName(), language.name);
  }
  for (const std::string_view pattern : splitAt(language.compilers, ' ')) {
    std::string name(pattern);
    if (name.ends_with('*')) name.replace(name.size() - 1, 1, job.judge.pythonVersion);
    const std::optional<std::string> path = findProgram(name);
    if (!path) continue;
    job.compiler = std::filesystem::absolute(*path);
    // A version manager leaves stand-ins on PATH for versions that are not switched on.
    const Result<Run> asked = job.compile({job.compiler, std::string(language.versionFlag)});
    if (!asked) return std::unexpected(asked.error());
    if (asked->ending != Verdict::passed) continue;
    job.compilerVersion = asked->output;
    return language.build(job);
  }
  return refuse(
      "{} is {}, which needs {}, and that is not on PATH. Install it, or put your own command after --.",
      job.fileName(), language.name, usualCompiler(language));
}

}  // namespace chipboard::cli
