#include "formats/jsonfield.h"

#include "base/options.h"
#include "qtbase/qtext.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

JsonField::JsonField(QJsonValue value, QString place)
    : m_value(std::move(value))
    , m_place(std::move(place))
{}

JsonField JsonField::parse(const Source &source)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(source.utf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = source.utf8().left(error.offset);
        failAt(
            before.count('\n'), before.size() - before.lastIndexOf('\n') - 1,
            Text::tr("the file is damaged or cut short (%1)").arg(verbatim(error.errorString())));
    }
    return {document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), {}};
}

JsonField JsonField::operator[](const QString &key) const
{
    require(m_value.isObject(), Text::tr("an object"));
    return {m_value[key], m_place.isEmpty() ? key : m_place + u'.' + key};
}

QStringList JsonField::keys() const
{
    require(m_value.isObject() || !isPresent(), Text::tr("an object"));
    return m_value.toObject().keys();
}

std::vector<JsonField> JsonField::items() const
{
    require(m_value.isArray() || !isPresent(), Text::tr("a list"));
    std::vector<JsonField> fields;
    const QJsonArray array = m_value.toArray();
    for (const auto &item : array)
        fields.push_back({item, m_place + u'[' + QString::number(fields.size()) + u']'});
    return fields;
}

std::vector<JsonField> JsonField::items(std::size_t exactCount) const
{
    require(m_value.toArray().size() == qsizetype(exactCount),
            Text::tr("a list of %1 values").arg(exactCount));
    return items();
}

QString JsonField::toString() const
{
    require(m_value.isString(), Text::tr("text"));
    return m_value.toString();
}

bool JsonField::toBool() const
{
    require(m_value.isBool(), Text::tr("true or false"));
    return m_value.toBool();
}

double JsonField::toNumber(double least, double most) const
{
    const double value = m_value.toDouble(least - 1);
    require(value >= least && value <= most,
            Text::tr("a number from %1 to %2").arg(formatNumber(least)).arg(formatNumber(most)));
    return value;
}

std::int64_t JsonField::toInteger(std::int64_t least, std::int64_t most) const
{
    const std::int64_t value = m_value.toInteger(least - 1);
    require(value >= least && value <= most,
            Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

std::uint64_t JsonField::toSeed() const
{
    bool isNumber = false;
    const std::uint64_t seed = m_value.toString().toULongLong(&isNumber);
    require(isNumber, Text::tr("a seed, as digits in quotes"));
    return seed;
}

QByteArray JsonField::toBytes() const
{
    auto result = QByteArray::fromBase64Encoding(toString().toLatin1(),
                                                 QByteArray::AbortOnBase64DecodingErrors);
    require(bool(result), Text::tr("base 64"));
    return std::move(result.decoded);
}

void JsonField::fail(const Text &cause) const
{
    throw Error(m_place.isEmpty() ? cause
                                  : Text::tr("at \"%1\": %2").arg(verbatim(m_place)).arg(cause));
}

void JsonField::require(bool isRightType, const Text &expected) const
{
    if (!isRightType) {
        fail(m_value.isUndefined() ? Text::tr("the value is missing")
                                   : Text::tr("expected %1").arg(expected));
    }
}

} // namespace mazewright
