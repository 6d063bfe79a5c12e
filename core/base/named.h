#pragma once

#include "base/text.h"

#include <algorithm>

namespace mazewright {

/// One value of an enumeration, with its id for files and scripts and its name for people.
template <class Enum>
struct Named
{
    Enum value;
    std::string_view id;
    Text name;
};

template <class Enum>
using NamedValues = std::vector<Named<Enum>>;

/// The table must hold the value.
template <class Enum>
std::string_view idOf(const NamedValues<Enum> &table, Enum value)
{
    return std::ranges::find(table, value, &Named<Enum>::value)->id;
}

} // namespace mazewright
