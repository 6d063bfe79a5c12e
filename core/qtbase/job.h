#pragma once

#include "base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace mazewright {

/// Runs one piece of work at a time on another thread. A snapshot goes in and a value comes out.
/// Starting new work cancels the old, whose result is dropped. Destruction cancels and joins.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// `work(Progress &)` runs on the worker, and `done` gets its result on this object's thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        startTask([work = std::move(work), done = std::move(done)](Progress &progress) -> Delivery {
            // Shared, since a std::function must be copyable and a result need not be.
            const auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    /// From 0 to 1, or negative if the work does not say.
    double share() const { return m_progress ? m_progress->share() : -1; }

signals:
    /// The work threw Error or ran out of memory.
    void failed(const QString &message);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(Progress &)>;

    void startTask(Task task);
    Delivery attempt(const Task &task, Progress &progress);

    QThreadPool m_worker;
    /// Also identifies the newest task.
    std::shared_ptr<Progress> m_progress;
};

} // namespace mazewright
