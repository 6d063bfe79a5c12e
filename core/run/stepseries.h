#pragma once

#include <cstdint>
#include <vector>

namespace mazewright {

/// One value sampled at evenly spaced steps, in bounded memory: when the series is full, every
/// other sample is dropped and the spacing doubles.
class StepSeries
{
public:
    /// Sample i belongs to step i * spacing().
    const std::vector<std::uint32_t> &samples() const { return m_samples; }
    std::uint64_t spacing() const { return m_spacing; }
    /// The step whose value add() expects next.
    std::uint64_t nextStep() const { return m_samples.size() * m_spacing; }

    void add(std::uint32_t value)
    {
        constexpr std::size_t capacity = 1024;
        m_samples.push_back(value);
        if (m_samples.size() < capacity)
            return;
        for (std::size_t index = 0; index < capacity / 2; ++index)
            m_samples[index] = m_samples[2 * index];
        m_samples.resize(capacity / 2);
        m_spacing *= 2;
    }

private:
    std::vector<std::uint32_t> m_samples{0};
    std::uint64_t m_spacing = 1;
};

} // namespace mazewright
