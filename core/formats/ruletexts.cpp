#include "formats/ruletexts.h"

#include "formats/csv.h"
#include "qtbase/qtext.h"

#include <QTextBoundaryFinder>

namespace mazewright {

namespace {

bool isHeading(const QStringList &fields)
{
    static const QStringList asking =
        QString("question questions frage fragen aufgabe pregunta preguntas").split(u' ');
    static const QStringList answering = QString("answer,answers,right answer,correct "
                                                 "answer,translation,definition,antwort,lösung,"
                                                 "übersetzung,respuesta,solución,traducción")
                                             .split(u',');
    return asking.contains(fields.first().simplified(), Qt::CaseInsensitive)
           || answering.contains(fields.value(1).simplified(), Qt::CaseInsensitive);
}

QuizItem questionIn(const CsvRow &row)
{
    QStringList fields;
    for (const QString &field : row.fields) {
        fields.append(field.simplified().normalized(QString::NormalizationForm_C));
        if (fields.last().size() > QuizItem::LongestText)
            failAt(row.line, Text::tr("a question or an answer is limited to 200 characters"));
    }
    if (fields.first().isEmpty())
        failAt(row.line, Text::tr("the first column has no question"));
    if (fields.value(1).isEmpty())
        failAt(
            row.line,
            Text::tr(
                "the question has no right answer; put it in the second column, or after a comma"));
    QuizItem item{fields[0].toStdString(), fields[1].toStdString()};
    QStringList wrong = fields.mid(2);
    wrong.removeAll(QString());
    wrong.removeDuplicates();
    if (wrong.contains(fields[1]))
        failAt(row.line,
               Text::tr("\"%1\" is both the right answer and a wrong one").arg(item.right));
    for (const QString &answer : wrong.mid(0, 20))
        item.wrong.push_back(answer.toStdString());
    return item;
}

} // namespace

Message messageOf(const QString &text)
{
    const QString whole = text.normalized(QString::NormalizationForm_C);
    Message message;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, whole);
    for (qsizetype from = 0; characters.toNextBoundary() > 0; from = characters.position()) {
        const QString character = whole.mid(from, characters.position() - from);
        const char32_t code = character.toUcs4().first();
        if (QChar::isSpace(code) && !message.empty() && message.back() != " ")
            message.emplace_back(" ");
        else if (QChar::isLetterOrNumber(code) || QChar::isSymbol(code))
            message.push_back(character.toStdString());
    }
    if (!message.empty() && message.back() == " ")
        message.pop_back();
    return message;
}

QString textOf(const Message &message)
{
    QString text;
    for (const std::string &letter : message)
        text += toQString(letter);
    return text;
}

std::vector<QuizItem> readQuestions(const Source &source)
{
    if (source.bytes().size() > 1'000'000)
        throw Error(Text::tr("a list of questions is limited to 1 MB"));
    if (source.bytes().startsWith("PK\x03\x04") || source.bytes().startsWith("\xd0\xcf\x11\xe0"))
        throw Error(Text::tr("this is a spreadsheet's own file; save it as CSV"));
    const std::vector<CsvRow> rows = readCsv(source);
    std::vector<QuizItem> questions;
    for (const CsvRow &row : rows) {
        if (std::ssize(questions) == QuizItem::MostInList)
            failAt(row.line, Text::tr("a list is limited to 200 questions"));
        if (&row != &rows.front() || !isHeading(row.fields))
            questions.push_back(questionIn(row));
    }
    if (questions.empty())
        throw Error(Text::tr("there are no questions in it"));
    return questions;
}

QString textOf(const std::vector<QuizItem> &questions)
{
    const auto field = [](const std::string &text) {
        QString plain = toQString(text);
        return text.find_first_of(",;\"") == std::string::npos
                   ? plain
                   : u'"' + plain.replace(u'"', "\"\"") + u'"';
    };
    QString text;
    for (const QuizItem &item : questions) {
        text += field(item.question) + ", " + field(item.right);
        for (const std::string &wrong : item.wrong)
            text += ", " + field(wrong);
        text += u'\n';
    }
    return text;
}

} // namespace mazewright
