#include "programs/starters.h"

#include "qtbase/files.h"

#include <QFileInfo>

namespace mazewright {

Program Starter::writeTo(const QString &path) const
{
    writeFile(path, readFile(":/starters/" + file));
    const QFileInfo source(path);
    const auto filledIn = [&source](const QString &pattern) {
        QStringList words = pattern.split(u' ', Qt::SkipEmptyParts);
        for (QString &word : words) {
            word = word.contains("%1") ? word.arg(source.fileName())
                                       : word.replace("%2", source.completeBaseName());
            if (word.contains(u' '))
                word = u'"' + word + u'"';
        }
        return words.join(u' ').toStdString();
    };
    return {.command = filledIn(command),
            .folder = source.absolutePath().toStdString(),
            .build = filledIn(build),
            .protocol = protocol};
}

const std::vector<Starter> &starters()
{
    static const std::vector<Starter> table{
        {"python", Text::verbatim("Python"), "solver.py", "python3 %1"},
        {"javascript", Text::verbatim("JavaScript"), "solver.mjs", "node %1"},
        {"cpp", Text::verbatim("C++"), "solver.cpp", "./%2", "c++ -std=c++20 -O2 %1 -o %2"},
        {"mouse",
         Text::tr("A micromouse in Python"),
         "mouse.py",
         "python3 %1",
         {},
         Program::Protocol::Mms},
    };
    return table;
}

} // namespace mazewright
