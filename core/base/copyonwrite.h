#pragma once

#include <atomic>
#include <memory>

namespace mazewright {

/// A value whose copies share storage until one is edited. Copies may live on different threads.
template <class T>
class CopyOnWrite
{
public:
    explicit CopyOnWrite(T value = {})
        : m_value(std::make_shared<T>(std::move(value)))
    {}

    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// The reference must not be used after this object has been copied.
    T &edit()
    {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        // Orders our writes after the reads of a thread that has just dropped its copy.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool operator==(const CopyOnWrite &other) const
    {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace mazewright
