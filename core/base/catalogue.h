#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace mazewright {

/// The entry with this id in a table of grids, generators, solvers, formats or options; or null.
template <class Table>
const typename Table::value_type *findById(const Table &table, std::string_view id)
{
    const auto found = std::ranges::find_if(table, [id](const auto &row) { return row.id == id; });
    return found == table.end() ? nullptr : &*found;
}

/// A table's ids, joined by commas for a message.
template <class Table>
std::string listIds(const Table &table)
{
    std::string ids;
    for (const auto &row : table)
        ids.append(ids.empty() ? "" : ", ").append(row.id);
    return ids;
}

} // namespace mazewright
