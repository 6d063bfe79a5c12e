#pragma once

#include "maze/maze.h"

#include <QList>
#include <QString>

namespace mazewright {

/// The folder of public maze files, which is no part of the project: $MAZEWRIGHT_CORPUS, or else
/// shared/corpus beside the checkout. Empty if it is absent.
QString corpusFolder();

/// A row of the corpus's expected.tsv.
struct CorpusCase
{
    QString name;
    QString path;
    std::string grid;
    int columns = 0;
    int rows = 0;
    bool endsAreInFile = false;
    Position start;
    std::vector<Position> goals;
    /// -1 if there is no path.
    int moves = -1;
};

/// The files that must open, among those whose name starts with the prefix.
QList<CorpusCase> corpusCases(const QString &prefix);

} // namespace mazewright

/// CTest reports a whole suite as skipped on this message, so corpus tests have suites of their
/// own.
#define SKIP_WITHOUT_CORPUS()                                                                      \
    if (mazewright::corpusFolder().isEmpty())                                                      \
    QSKIP("the corpus is absent")
