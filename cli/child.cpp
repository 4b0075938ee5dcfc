#include "child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "descriptor.hpp"
#include "files.hpp"
#include "process_group.hpp"
#include "text/query.hpp"
#include "text/unicode.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace chipboard::cli {
namespace {

using Clock = std::chrono::steady_clock;

// Several times the longest right output, with room for a program's own chatter.
constexpr size_t mostOutput = size_t{16} << 20U;
constexpr size_t errorsKept = 4096;

struct Pipe {
  Descriptor reader;
  Descriptor writer;
  std::string text;

  bool open() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return false;
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
    return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
  }

  void readSome() {
    std::array<char, 65536> buffer;
    const ssize_t size = read(reader.number(), buffer.data(), buffer.size());
    if (size > 0) text.append(buffer.data(), static_cast<size_t>(size));
    if (size == 0) reader.close();
  }
};

// The input is a file, as at a judge: a program may seek in it, and need not read it all.
Descriptor fileHolding(std::string_view input) {
  std::FILE* file = std::tmpfile();
  if (file == nullptr) return Descriptor();
  const bool isWritten = std::fwrite(input.data(), 1, input.size(), file) == input.size();
  Descriptor copy(fcntl(fileno(file), F_DUPFD_CLOEXEC, 0));
  if (std::fclose(file) != 0 || !isWritten || lseek(copy.number(), 0, SEEK_SET) != 0) return Descriptor();
  return copy;
}

std::string adviceFor(const std::string& program) {
  if (access(program.c_str(), F_OK) != 0) {
    return program.contains(' ') ? " (no shell is used, so leave the quotes out)" : "";
  }
  const bool lacksFolder = !program.contains('/') && access(program.c_str(), X_OK) == 0;
  return lacksFolder ? say(" (try ./{})", program) : " (compile it, or name its interpreter before it)";
}

Result<pid_t> spawn(std::vector<std::string> command, std::array<int, 3> streams) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  for (int target = 0; const int stream : streams) {
    posix_spawn_file_actions_adddup2(&redirections, stream, target++);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &redirections, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&redirections);
  posix_spawnattr_destroy(&attributes);
  if (error == 0) return child;
  return refuse("cannot run {}: {}{}", command[0], std::strerror(error), adviceFor(command[0]));
}

// Leaves the child unreaped, so that its id cannot be reused before its group is killed.
bool hasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Collects output until the child ends. Its own children may hold the pipes open beyond that.
Verdict watch(pid_t child, Pipe& output, Pipe& errors, double timeoutSeconds) {
  const auto start = Clock::now();
  while (!wasInterrupted()) {
    const bool isDone = hasExited(child);
    std::array<pollfd, 2> ends{{{output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
    poll(ends.data(), ends.size(), isDone ? 0 : 1);
    if (ends[0].revents != 0) output.readSome();
    if (ends[1].revents != 0) errors.readSome();
    if (errors.text.size() > errorsKept) errors.text.erase(0, errors.text.size() - errorsKept);

    if (output.text.size() > mostOutput) return Verdict::endlessOutput;
    if (isDone && ends[0].revents == 0) return Verdict::passed;
    if (std::chrono::duration<double>(Clock::now() - start).count() > timeoutSeconds) return Verdict::timeout;
  }
  return Verdict::crash;
}

// The end of standard error, indented, and without anything that a terminal would obey.
std::string lastErrors(std::string_view errors) {
  const std::vector<std::string_view> lines = splitAt(trimmed(errors), '\n');
  std::string text;
  for (const std::string_view line : std::span(lines).last(std::min<size_t>(lines.size(), 6))) {
    if (!line.empty()) text += "\n  | " + folded(line.substr(0, 200));
  }
  return text;
}

}  // namespace

Result<Run> runChild(const std::vector<std::string>& command, std::string_view input, double timeoutSeconds) {
  const Descriptor inputFile = fileHolding(input);
  Pipe output;
  Pipe errors;
  if (!inputFile.isOpen() || !output.open() || !errors.open()) {
    return refuse("cannot prepare the test's input: {}", systemError());
  }

  watchOverChildren();
  const Result<pid_t> child =
      spawn(command, {inputFile.number(), output.writer.number(), errors.writer.number()});
  output.writer.close();
  errors.writer.close();
  const Verdict ending = child ? watch(*child, output, errors, timeoutSeconds) : Verdict::crash;
  const int status = child ? endFamily(*child) : 0;
  obeyInterruption();
  if (!child) return std::unexpected(child.error());

  if (ending == Verdict::timeout) {
    return Run{
        ending, {}, say("it was still running after {} s.", hundredths(std::llround(timeoutSeconds * 100)))};
  }
  if (ending == Verdict::endlessOutput) {
    return Run{ending, {}, say("it was stopped after {} MB.", mostOutput >> 20U)};
  }
  if (WIFSIGNALED(status)) {
    return Run{Verdict::crash,
               {},
               say("it was killed by signal {} ({}).{}", WTERMSIG(status), strsignal(WTERMSIG(status)),
                   lastErrors(errors.text))};
  }
  if (WEXITSTATUS(status) != 0) {
    return Run{Verdict::crash,
               {},
               say("it ended with exit status {}.{}", WEXITSTATUS(status), lastErrors(errors.text))};
  }
  return Run{Verdict::passed, std::move(output.text), {}};
}

}  // namespace chipboard::cli
