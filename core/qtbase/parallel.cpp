#include "qtbase/parallel.h"

#include <QScopedValueRollback>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <numeric>

namespace mazewright {

void forEachInParallel(int count, const std::function<void(int index)> &work)
{
    // A loop within a loop finds every core taken.
    thread_local bool isInLoop = false;
    if (count == 1 || isInLoop) {
        for (int index = 0; index < count; ++index)
            work(index);
        return;
    }
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    // Qt paints and converts large pictures on the global pool, and the window would wait for it.
    QThreadPool pool;
    pool.setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount());
    try {
        QtConcurrent::blockingMap(&pool, indexes, [&work](int index) {
            const QScopedValueRollback inLoop(isInLoop, true);
            work(index);
        });
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace mazewright
