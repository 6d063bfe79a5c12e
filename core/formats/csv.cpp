#include "formats/csv.h"

#include <QRegularExpression>

namespace mazewright {

QByteArray toCsv(const QList<QStringList> &rows)
{
    static const QRegularExpression formula(R"(^(?:[=+@\t\r]|-(?![\d.]+$)))");
    static const QRegularExpression special("[\",\r\n]");
    QByteArray csv;
    for (QStringList row : rows) {
        for (QString &field : row) {
            if (field.contains(formula))
                field.prepend(u'\'');
            if (field.contains(special))
                field = u'"' + field.replace(u'"', "\"\"") + u'"';
        }
        csv += row.join(u',').toUtf8() + '\n';
    }
    return csv;
}

} // namespace mazewright
