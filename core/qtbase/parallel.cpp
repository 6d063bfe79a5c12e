#include "qtbase/parallel.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <numeric>

namespace mazewright {

void forEachInParallel(int count, const std::function<void(int index)> &work)
{
    if (count == 1) {
        work(0);
        return;
    }
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    // Qt paints and converts large pictures on the global pool, and the window would wait for it.
    static QThreadPool pool;
    pool.setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount());
    try {
        QtConcurrent::blockingMap(&pool, indexes, work);
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace mazewright
