#pragma once

#include "formats/source.h"

#include <QJsonValue>

namespace mazewright {

/// A value in a JSON file that knows its place, such as goals[2]. Asking for the wrong type throws
/// Error, naming that place.
class JsonField
{
public:
    /// Throws Error, with line and column, unless the text is JSON.
    static JsonField parse(const Source &source);

    /// Neither missing nor null.
    bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }
    /// For JSON of other programs, whose shape is not known.
    const QJsonValue &value() const { return m_value; }
    bool isText() const { return m_value.isString(); }
    JsonField operator[](const QString &key) const;
    QStringList keys() const;
    /// A missing list is an empty one.
    std::vector<JsonField> items() const;
    std::vector<JsonField> items(std::size_t exactCount) const;

    QString toString() const;
    bool toBool() const;
    /// The same, where missing means false.
    bool isOn() const { return isPresent() && toBool(); }
    double toNumber(double least, double most) const;
    std::int64_t toInteger(std::int64_t least = 0, std::int64_t most = std::int64_t(1) << 53) const;
    /// From a string of digits, since JSON numbers cannot hold 64 bits.
    std::uint64_t toSeed() const;
    /// From a string in base 64.
    QByteArray toBytes() const;

    [[noreturn]] void fail(const Text &cause) const;

private:
    JsonField(QJsonValue value, QString place);
    void require(bool isRightType, const Text &expected) const;

    QJsonValue m_value;
    QString m_place;
};

} // namespace mazewright
