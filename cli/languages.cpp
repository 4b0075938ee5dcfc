#include "languages.hpp"

namespace chipboard::cli {
namespace {

struct Source {
  std::string path;
  std::string name;
  std::string_view text;
};

struct Language {
  std::string_view name;
  std::string_view extensions;
  std::string_view compilers;  // the first that is installed is used
  Recipe (*recipe)(const std::string& compiler, const Source&);
};

Recipe forC(const std::string& compiler, const Source& source) {
  return {.build = {compiler, "-O2", "-DONLINE_JUDGE", "-o", "solution", source.path, "-lm"},
          .run = {"./solution"}};
}

Recipe forCpp(const std::string& compiler, const Source& source) {
  return {.build = {compiler, "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-o", "solution", "-x", "c++",
                    source.path},
          .run = {"./solution"}};
}

Recipe forPython(const std::string& python, const Source& source) {
  return {.build = {python, "-X", "pycache_prefix=cache", "-m", "py_compile", source.path},
          .run = {python, "-B", source.path}};
}

// The java beside the compiler can read its classes, and another on PATH may be older.
Recipe forJava(const std::string& javac, const Source& source) {
  const JavaNames names = javaNamesIn(source.text);
  const std::string file = names.publicClass.empty() ? source.name : names.publicClass + ".java";
  const std::string java =
      findProgram(std::filesystem::path(javac).replace_filename("java")).value_or("java");
  return {.copyAs = file,
          .build = {javac, "-encoding", "UTF-8", "-d", ".", "./" + file},
          .run = {java, "-DONLINE_JUDGE=true", "-Xss256m", "-XX:+UseSerialGC", "-cp", ".", names.mainClass}};
}

// Where it lies, a package.json above it might change what kind of module it is.
Recipe forJavaScript(const std::string& node, const Source& source) {
  return {.copyAs = source.name,
          .build = {node, "--check", "./" + source.name},
          .run = {node, "--stack-size=60000", "./" + source.name}};
}

// Go reads meaning into names such as a_test.go.
Recipe forGo(const std::string& go, const Source& /*source*/) {
  return {.copyAs = "main.go", .build = {go, "build", "-o", "solution", "main.go"}, .run = {"./solution"}};
}

Recipe forRust(const std::string& rustc, const Source& source) {
  return {.build = {rustc, "--edition=2021", "-O", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution", "-o",
                    "solution", source.path},
          .run = {"./solution"}};
}

constexpr std::array<Language, 7> languages{{
    {"C", ".c", "gcc cc clang", forC},
    {"C++", ".cpp .cc .cxx .c++ .C .CPP", "g++ c++ clang++", forCpp},
    {"Python", ".py", "python3 python pypy3", forPython},
    {"Java", ".java", "javac", forJava},
    {"JavaScript", ".js .mjs .cjs", "node nodejs", forJavaScript},
    {"Go", ".go", "go", forGo},
    {"Rust", ".rs", "rustc", forRust},
}};

const Language* languageOf(const std::filesystem::path& path) {
  for (const Language& language : languages) {
    for (const std::string_view extension : splitAt(language.extensions, ' ')) {
      if (path.extension() == extension) return &language;
    }
  }
  return nullptr;
}

}  // namespace

bool hasSourceExtension(const std::filesystem::path& path) { return languageOf(path) != nullptr; }

Result<Recipe> recipeFor(const std::filesystem::path& source, std::string_view text) {
  const Language& language = *languageOf(source);
  const std::vector<std::string_view> compilers = splitAt(language.compilers, ' ');
  for (const std::string_view compiler : compilers) {
    if (const std::optional<std::string> path = findProgram(std::string(compiler))) {
      return language.recipe(std::filesystem::absolute(*path), {source, source.filename(), text});
    }
  }
  return refuse(
      "{} is {}, which needs {}, and that is not on PATH. Install it, or put your own command after --.",
      source.filename().string(), language.name, compilers.front());
}

}  // namespace chipboard::cli
