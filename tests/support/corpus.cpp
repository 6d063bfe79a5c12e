#include "support/corpus.h"

#include <QDir>
#include <QFile>

namespace mazewright {
namespace {

Position parseCorpusPosition(const QString &text)
{
    return {text.section(',', 0, 0).toInt(), text.section(',', 1, 1).toInt()};
}

} // namespace

QString corpusFolder()
{
    const QDir folder(qEnvironmentVariable("MAZEWRIGHT_CORPUS", SOURCE_DIR "/../shared/corpus"));
    return folder.exists("expected.tsv") ? folder.absolutePath() : QString();
}

QList<CorpusCase> corpusCases(const QString &prefix)
{
    QFile table(corpusFolder() + "/expected.tsv");
    if (!table.open(QIODevice::ReadOnly))
        return {};
    QList<CorpusCase> cases;
    while (!table.atEnd()) {
        const QStringList fields = QString::fromUtf8(table.readLine()).trimmed().split('\t');
        if (!fields[0].startsWith(prefix) || fields.value(1) != "open")
            continue;
        CorpusCase row{.name = fields[0],
                       .path = corpusFolder() + '/' + fields[0],
                       .grid = fields[2].toStdString(),
                       .columns = fields[3].toInt(),
                       .rows = fields[4].toInt(),
                       .endsAreInFile = fields[5] == "file",
                       .start = parseCorpusPosition(fields[6]),
                       .moves = fields[8] == "none" ? -1 : fields[8].toInt()};
        for (const QString &goal : fields[7].split(';'))
            row.goals.push_back(parseCorpusPosition(goal));
        cases.append(row);
    }
    return cases;
}

} // namespace mazewright
