#include "cli/console.h"

#include "base/error.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QFile>
#include <QJsonDocument>

namespace mazewright {

void printBytes(const QByteArray &bytes)
{
    QFile output;
    if (!output.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered)
        || !writeAll(output, bytes))
        throw Error(
            Text::tr("cannot write to standard output: %1").arg(verbatim(output.errorString())));
}

void printJson(const QJsonObject &object)
{
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2)
                                            : row[column];
        text += u'\n';
    }
    printBytes(text.toUtf8());
}

void printMessage(const Text &message)
{
    std::fputs(("mazewright-cli: " + toQString(message) + u'\n').toLocal8Bit().constData(), stderr);
}

} // namespace mazewright
