#include "qtbase/parallel.h"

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
    try {
        QtConcurrent::blockingMap(indexes, work);
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace mazewright
