#pragma once

#include <ctime>
#include <utility>

namespace mazewright {

/// Measures this process's processor time, in seconds, from when it is made.
class Stopwatch
{
public:
    double total() const { return secondsOf(std::clock() - m_start); }

    /// The time since the last lap ended.
    double endLap()
    {
        const std::clock_t now = std::clock();
        return secondsOf(now - std::exchange(m_lapStart, now));
    }

private:
    static double secondsOf(std::clock_t ticks) { return double(ticks) / CLOCKS_PER_SEC; }

    std::clock_t m_start = std::clock();
    std::clock_t m_lapStart = m_start;
};

} // namespace mazewright
