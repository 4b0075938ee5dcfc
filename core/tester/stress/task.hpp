// The result of a coroutine that may wait for runs of a program. It starts at once, and goes on whenever
// the grader is handed a run. Destroying it abandons the work.
//
// g++ 12 miscompiles co_await within a condition, and beside a braced temporary. So each co_await here
// is a statement, an initialiser or a co_return of its own.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <utility>

namespace chipboard {

class TaskPromise {
  struct ReturnToCaller : std::suspend_always {
    std::coroutine_handle<> caller;

    std::coroutine_handle<> await_suspend(std::coroutine_handle<> /*self*/) const noexcept { return caller; }
  };

 public:
  std::suspend_never initial_suspend() const noexcept { return {}; }
  ReturnToCaller final_suspend() const noexcept { return {{}, caller}; }
  void unhandled_exception() const noexcept { std::abort(); }

  std::coroutine_handle<> caller = std::noop_coroutine();
};

template <class Value>
struct PromiseOf : TaskPromise {
  void return_value(Value result) { value = std::move(result); }
  Value take() { return std::move(value); }

  Value value{};
};

template <>
struct PromiseOf<void> : TaskPromise {
  void return_void() const {}
  void take() const {}
};

template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : PromiseOf<Value> {
    Task get_return_object() { return Task(Handle::from_promise(*this)); }
  };

  Task() = default;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const { return handle_.done(); }
  void await_suspend(std::coroutine_handle<> caller) const { handle_.promise().caller = caller; }
  // Only once, when it is done.
  Value await_resume() const { return handle_.promise().take(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace chipboard
