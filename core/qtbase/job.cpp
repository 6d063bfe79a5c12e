#include "qtbase/job.h"

#include "base/error.h"
#include "qtbase/qtext.h"

namespace mazewright {

Job::Job(QObject *parent)
    : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
}

Job::~Job()
{
    cancel();
    m_worker.waitForDone();
}

void Job::cancel()
{
    m_worker.clear();
    if (m_progress)
        std::exchange(m_progress, nullptr)->cancel();
}

void Job::startTask(Task task)
{
    cancel();
    m_progress = std::make_shared<Progress>();
    m_worker.start([this, task = std::move(task), progress = m_progress] {
        auto deliverIfNewest = [this, progress, deliver = attempt(task, *progress)] {
            if (progress == m_progress) {
                m_progress.reset();
                deliver();
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliverIfNewest), Qt::QueuedConnection);
    });
}

Job::Delivery Job::attempt(const Task &task, Progress &progress)
{
    QString message;
    try {
        return task(progress);
    } catch (const Cancelled &) {
        return [] {};
    } catch (const Error &error) {
        message = toQString(error.text());
    } catch (const std::bad_alloc &) {
        message = tr("there is not enough memory");
    }
    return [this, message] { emit failed(message); };
}

} // namespace mazewright
