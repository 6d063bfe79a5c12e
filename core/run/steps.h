#pragma once

#include <coroutine>
#include <utility>

namespace mazewright {

/// The return type of every algorithm: a coroutine that starts suspended and is driven by a Run.
/// Its parameters must be values, or references to things that outlive it. One such coroutine can
/// `co_await` another, which then runs as a part of it.
class Steps
{
public:
    struct promise_type
    {
        Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        [[noreturn]] void unhandled_exception() { throw; }

        /// The part that is being awaited, while that is suspended.
        Steps *part = nullptr;
    };

    Steps(Steps &&other) noexcept
        : m_handle(std::exchange(other.m_handle, {}))
    {}
    Steps &operator=(Steps other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Steps()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool isDone() const { return m_handle.done(); }
    void resume()
    {
        if (Steps *&part = m_handle.promise().part) {
            part->resume();
            if (!part->isDone())
                return;
            part = nullptr;
        }
        m_handle.resume();
    }

    bool await_ready()
    {
        resume();
        return isDone();
    }
    void await_suspend(std::coroutine_handle<promise_type> whole) { whole.promise().part = this; }
    void await_resume() const noexcept {}

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Steps(Handle handle)
        : m_handle(handle)
    {}

    Handle m_handle;
};

/// One algorithm and then another, as one. The second does not start until the first is done.
inline Steps inSequence(Steps first, Steps second)
{
    co_await first;
    co_await second;
}

/// Where an algorithm may be suspended. That happens only when the run's budget is spent, which is
/// why the same code serves animation and full speed.
struct Checkpoint
{
    bool hasBudget;

    bool await_ready() const noexcept { return hasBudget; }
    void await_suspend(std::coroutine_handle<> /*algorithm*/) const noexcept {}
    void await_resume() const noexcept {}
};

} // namespace mazewright
