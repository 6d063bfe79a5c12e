#pragma once

#include <QString>

#include <vector>

namespace mazewright {

/// Strings of a program that belong together: a list, a run of like statements, or one long string.
struct StringList
{
    /// A line for each string, or for each list of single characters.
    QString text;
    /// In the code.
    qsizetype from = 0;
    qsizetype end = 0;
};

/// Those of several lines, outside comments. One string may end a list and begin the next.
std::vector<StringList> stringListsIn(const QString &code);

} // namespace mazewright
