#include "generator.h"

namespace mazewright {

Generator backtrackerGenerator();

const std::vector<Generator> &generators()
{
    static const std::vector<Generator> table{
        backtrackerGenerator(),
    };
    return table;
}

} // namespace mazewright
