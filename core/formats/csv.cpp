#include "formats/csv.h"

#include <QRegularExpression>

#include <array>
#include <optional>

namespace mazewright {

namespace {

struct CsvReading
{
    std::vector<CsvRow> rows;
    std::optional<qsizetype> unclosedLine;

    /// Rows with two fields or more.
    qsizetype merit() const
    {
        return unclosedLine ? 0 : std::ranges::count_if(rows, [](const CsvRow &row) {
            return row.fields.size() > 1;
        });
    }
};

CsvReading splitAt(QChar separator, QStringView text)
{
    CsvReading reading{{{0, {QString()}}}};
    qsizetype line = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        QString &field = reading.rows.back().fields.last();
        line += character == u'\n' ? 1 : 0;
        if (reading.unclosedLine && character == u'"' && !text.sliced(index).startsWith(u"\"\"")) {
            reading.unclosedLine.reset();
        } else if (reading.unclosedLine) {
            field += character;
            index += character == u'"' ? 1 : 0;
        } else if (character == u'"' && field.trimmed().isEmpty()) {
            reading.unclosedLine = line;
        } else if (character == u'\n') {
            reading.rows.push_back({line, {QString()}});
        } else if (character == separator) {
            reading.rows.back().fields.append(QString());
        } else {
            field += character;
        }
    }
    std::erase_if(reading.rows, [](const CsvRow &row) {
        return row.fields.join(QString()).trimmed().isEmpty()
               || (row.line == 0 && row.fields.first().startsWith("sep="));
    });
    return reading;
}

} // namespace

std::vector<CsvRow> readCsv(const Source &source)
{
    const QString text = QString::fromUtf8(source.utf8());
    // A comma may be part of a number or a sentence, so the others win a tie.
    std::array readings{splitAt(u'\t', text), splitAt(u';', text), splitAt(u',', text)};
    CsvReading &best = *std::ranges::max_element(readings, {}, &CsvReading::merit);
    for (const CsvReading &reading : readings) {
        if (best.merit() == 0 && reading.unclosedLine)
            failAt(*reading.unclosedLine, Text::tr("a quotation mark is never closed"));
    }
    return std::move(best.rows);
}

QByteArray toCsv(const QList<QStringList> &rows)
{
    static const QRegularExpression formula(R"(^(?:[=+@\t\r]|-(?![\d.]+$)))");
    const auto isSpecial = [](QChar letter) {
        return letter == u'"' || letter == u',' || letter == u'\r' || letter == u'\n';
    };
    QByteArray csv;
    for (QStringList row : rows) {
        for (QString &field : row) {
            // Most fields begin with a letter or a digit, and matching them all is slow.
            if (!field.isEmpty() && !field[0].isLetterOrNumber() && field.contains(formula))
                field.prepend(u'\'');
            if (std::ranges::any_of(std::as_const(field), isSpecial))
                field = u'"' + field.replace(u'"', "\"\"") + u'"';
        }
        csv += row.join(u',').toUtf8() + '\n';
    }
    return csv;
}

} // namespace mazewright
