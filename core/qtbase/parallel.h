#pragma once

#include <functional>

namespace mazewright {

/// Does the work for each index below the count, in any order, on as many threads as Qt's global
/// pool has. If any of it throws, the rest is given up and that exception is thrown here.
void forEachInParallel(int count, const std::function<void(int index)> &work);

} // namespace mazewright
