#include "formats/symbols/objectliteral.h"

#include "formats/jsonfield.h"
#include "formats/symbols/codescanner.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {
namespace {

QJsonValue wordAsValue(const CodeScanner &code)
{
    const std::optional<int> number = code.isString() ? std::nullopt : wholeNumberIn(code.value());
    if (!number)
        return code.value().toString();
    return code.first().isLetter() ? QJsonValue(*number != 0) : QJsonValue(*number);
}

/// From an opening bracket to past its closing one. It is an object if anything in it has a key.
QJsonValue bracketedValue(CodeScanner &code, int depth)
{
    constexpr int deepest = 100;
    if (depth > deepest)
        failAt(code.place().line, Text::tr("the brackets are past the limit of 100 deep"));
    QJsonArray list;
    QJsonObject object;
    std::optional<QString> key;
    for (code.advance(); !code.isClosing();) {
        if (code.token().isEmpty())
            failAt(code.place().line - 1, Text::tr("the array is cut short"));
        QJsonValue value;
        if (code.isOpening()) {
            value = bracketedValue(code, depth + 1);
        } else {
            value = code.isValue() ? wordAsValue(code) : QJsonValue();
            code.advance();
        }
        if (code.first() == u':')
            // Python has pairs for keys too.
            key = value.isArray() ? value.toVariant().toStringList().join(u',') : value.toString();
        else if (!value.isNull() && key)
            object.insert(*std::exchange(key, {}), value);
        else if (!value.isNull())
            list.append(value);
    }
    code.advance();
    return object.isEmpty() ? QJsonValue(list) : QJsonValue(object);
}

} // namespace

QJsonValue readObjectLiterals(const Source &source)
{
    CodeScanner code(source.lines());
    if (code.isOpening() && source.utf8().left(1000).contains("\":"))
        return JsonField::parse(source).value();
    QJsonObject values;
    while (!code.token().isEmpty()) {
        if (code.isOpening())
            values.insert(QString::number(values.size()), bracketedValue(code, 0));
        else
            code.advance();
    }
    return values;
}

QJsonArray itemsOf(const QJsonValue &value)
{
    QJsonArray items = value.toArray();
    for (const QJsonObject object = value.toObject();
         object.contains(QString::number(items.size()));)
        items.append(object[QString::number(items.size())]);
    return items;
}

int wholeNumberUnder(const QJsonObject &object, const QStringList &keys)
{
    static const QRegularExpression trimmings(
        "position|pos|coord[a-z]*|index|grid|cell|maze|num|_");
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString bare = field.key().toLower().remove(trimmings);
        if (field->isDouble() && keys.contains(bare))
            return field->toInt(-1);
        if (bare.isEmpty() && field->isObject())
            return wholeNumberUnder(field->toObject(), keys);
    }
    return -1;
}

Position placeOf(const QJsonObject &cell)
{
    return {wholeNumberUnder(cell, {"x", "col", "column", "j"}),
            wholeNumberUnder(cell, {"y", "row", "i"})};
}

} // namespace mazewright
