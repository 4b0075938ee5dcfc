// Runs a command from a file to /dev/null, and prints its seconds and its peak memory in bytes.
// Usage: measure INPUT COMMAND...
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <iostream>

int main(int count, char** words) {
  if (count < 3) return 2;
  const auto start = std::chrono::steady_clock::now();
  if (fork() == 0) {
    dup2(open(words[1], O_RDONLY), STDIN_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(words[2], words + 2);
    _exit(127);
  }
  int status = 0;
  wait(&status);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
  const long unit = 1;
#else
  const long unit = 1024;
#endif
  std::cout << seconds.count() << ' ' << usage.ru_maxrss * unit << '\n';
  return status == 0 ? 0 : 1;
}
