#pragma once

#include <atomic>
#include <exception>

namespace mazewright {

/// Unwinds work that was cancelled.
class Cancelled : public std::exception
{
};

/// Shared by long work on one thread and whoever waits for it on another.
class Progress
{
public:
    /// Called by the work every few milliseconds. Throws Cancelled once cancel() has been called.
    void checkpoint() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    /// A checkpoint that also says how much is done, from 0 to 1.
    void report(double share)
    {
        m_share = share;
        checkpoint();
    }

    void cancel() { m_cancelled = true; }
    /// Negative until the work has reported.
    double share() const { return m_share; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_share = -1;
};

} // namespace mazewright
