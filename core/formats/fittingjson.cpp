#include "formats/fittingjson.h"

#include <QDataStream>
#include <QIODevice>
#include <QPoint>
#include <QtEndian>

#include <cmath>

namespace mazewright {

namespace {

// The lists of fields below serve for writing and for reading, so the two cannot differ.

template <class Stream>
void exchangeFields(Stream &stream, Artwork &artwork)
{
    stream(artwork.area, artwork.border, artwork.ink, artwork.isHole);
}

template <class Stream>
void exchangeFields(Stream &stream, Fitting::Cell &cell)
{
    stream(cell.row, cell.centre, cell.room, cell.isPlain, cell.floor);
}

template <class Stream>
void exchangeFields(Stream &stream, Fitting::Link &link)
{
    stream(link.one, link.other, link.from, link.to, link.door, link.bendsInOne, link.bendsInOther,
           link.walls, link.slot, link.rails);
}

template <class Stream>
void exchangeFields(Stream &stream, Fitting::FixedWall &wall)
{
    stream(wall.one, wall.other, wall.line);
}

template <class Stream>
void exchangeFields(Stream &stream, Fitting &fitting)
{
    stream(fitting.artwork, fitting.frame, fitting.filled, fitting.cells, fitting.links,
           fitting.fixedWalls);
}

class NumberWriter
{
public:
    template <class... Values>
    void operator()(Values &...values)
    {
        (write(values), ...);
    }

    QJsonValue toBase64() const { return QLatin1String(qCompress(m_bytes).toBase64()); }

private:
    template <class Value>
    void write(Value &value)
    {
        if constexpr (std::is_integral_v<Value>)
            m_stream << qint32(value);
        else
            exchangeFields(*this, value);
    }
    template <class Item>
    void write(std::vector<Item> &items)
    {
        m_stream << qint32(items.size());
        for (Item &item : items)
            write(item);
    }
    void write(double &length) { m_stream << qint32(std::lround(length * Fitting::Steps)); }
    // The steps from point to point repeat, and so pack well.
    void write(Point &point)
    {
        const QPoint steps = (QPointF(point.x, point.y) * Fitting::Steps).toPoint();
        m_stream << steps - std::exchange(m_last, steps);
    }

    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODevice::WriteOnly};
    QPoint m_last;
};

class NumberReader
{
public:
    explicit NumberReader(const JsonField &field)
        : m_field(field)
        , m_stream(unpacked(field))
    {}

    template <class... Values>
    void operator()(Values &...values)
    {
        (read(values), ...);
    }

    template <class Value>
    Value readWhole()
    {
        Value value;
        read(value);
        require(m_stream.atEnd());
        return value;
    }

private:
    static constexpr quint32 MostBytes = 256 * 1024 * 1024;
    static constexpr double Farthest = 8192;

    static QByteArray unpacked(const JsonField &field)
    {
        const QByteArray packed = field.toBytes();
        return packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= MostBytes
                   ? qUncompress(packed)
                   : QByteArray();
    }

    void require(bool isSound) const
    {
        if (!isSound)
            m_field.fail(Text::tr("the fitted cells are damaged"));
    }

    qint32 next()
    {
        qint32 number = 0;
        m_stream >> number;
        require(m_stream.status() == QDataStream::Ok);
        return number;
    }

    template <class Value>
    void read(Value &value)
    {
        if constexpr (std::is_integral_v<Value>)
            value = Value(next());
        else
            exchangeFields(*this, value);
    }
    template <class Item>
    void read(std::vector<Item> &items)
    {
        const qint32 count = next();
        require(count >= 0);
        while (std::ssize(items) < count)
            read(items.emplace_back());
    }
    void read(double &length)
    {
        length = next() / Fitting::Steps;
        require(std::abs(length) <= Farthest);
    }
    void read(Point &point)
    {
        (*this)(point.x, point.y);
        m_last = point = m_last + point;
        require(Rect{-1, -1, Farthest, Farthest}.contains(point));
    }

    const JsonField &m_field;
    QDataStream m_stream;
    Point m_last;
};

template <class Value>
QJsonValue packNumbers(Value value)
{
    NumberWriter writer;
    writer(value);
    return writer.toBase64();
}

} // namespace

QJsonValue toJson(const Fitting &fitting)
{
    return packNumbers(fitting);
}

Fitting fittingFromJson(const JsonField &field)
{
    return NumberReader(field).readWhole<Fitting>();
}

QJsonValue toJson(const Artwork &artwork)
{
    return packNumbers(artwork);
}

Artwork artworkFromJson(const JsonField &field)
{
    auto artwork = NumberReader(field).readWhole<Artwork>();
    if (areaOf(artwork.area) <= 0)
        field.fail(Text::tr("the outline is empty"));
    return artwork;
}

} // namespace mazewright
