#pragma once

#include <functional>

namespace mazewright {

/// Does the work for each index below the count, in any order, on Qt's global thread pool. If any
/// of it throws, the rest is given up and that exception is thrown here.
void forEachInParallel(int count, const std::function<void(int index)> &work);

} // namespace mazewright
