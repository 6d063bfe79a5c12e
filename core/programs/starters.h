#pragma once

#include "solvers/program.h"

#include <QString>

namespace mazewright {

/// A short working solver to start from.
struct Starter
{
    std::string_view id;
    Text name;
    /// In resources/starters.
    QString file;
    /// %1 is the source's name, and %2 the same without its suffix.
    QString command;
    QString build;
    Program::Protocol protocol = Program::Protocol::Graph;

    /// Writes the source, and gives the program that runs it in its folder. Throws Error.
    Program writeTo(const QString &path) const;
};

const std::vector<Starter> &starters();

} // namespace mazewright
