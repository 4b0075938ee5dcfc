#include "process_group.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace chipboard::cli {
namespace {

constexpr std::initializer_list<int> interruptions{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

volatile std::sig_atomic_t noted = 0;

void note(int signal) { noted = signal; }

// Not every kernel lists a process's children, but each names every process's parent.
std::vector<pid_t> ownChildren() {
  std::vector<pid_t> children;
  std::error_code noProc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", noProc)) {
    std::ifstream status(entry.path() / "status");
    pid_t id = 0;
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with("Pid:")) id = std::stoi(line.substr(4));
      if (!line.starts_with("PPid:")) continue;
      if (std::stoi(line.substr(5)) == getpid()) children.push_back(id);
      break;
    }
  }
  return children;
}

}  // namespace

void watchOverChildren() {
#ifdef __linux__
  // A descendant that leaves the group becomes this program's child when its parent dies.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  for (const int signal : interruptions) static_cast<void>(std::signal(signal, note));
}

bool wasInterrupted() { return noted != 0; }

int endFamily(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  // waitpid fails once no child is left.
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    const std::vector<pid_t> orphans = ownChildren();
    if (orphans.empty()) break;
    for (const pid_t orphan : orphans) kill(orphan, SIGKILL);
    for (const pid_t orphan : orphans) waitpid(orphan, nullptr, 0);
  }
  return status;
}

void obeyInterruption() {
  for (const int signal : interruptions) static_cast<void>(std::signal(signal, SIG_DFL));
  if (wasInterrupted()) static_cast<void>(std::raise(noted));
}

}  // namespace chipboard::cli
