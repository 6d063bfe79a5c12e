#include "formats/scenarios.h"

#include "formats/source.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

// The fields are bucket, map, width, height, start x and y, goal x and y, and length. They are
// counted from the end, since the map's name may hold spaces.
Scenario readScenario(qsizetype index, const QStringList &fields, const Grid &grid)
{
    if (fields.size() < 9)
        failAt(index, Text::tr("expected 9 fields, found %1").arg(fields.size()));
    const QStringList numbers = fields.last(7);
    const auto check = [&](int field, bool isNumber) {
        if (!isNumber)
            failAt(index,
                   Text::tr("expected a number, found \"%1\"").arg(verbatim(numbers[field])));
    };
    const auto pairAt = [&](int field) {
        std::array<bool, 2> isNumber{};
        const Position pair{numbers[field].toInt(isNumber.data()),
                            numbers[field + 1].toInt(&isNumber[1])};
        check(field, isNumber[0]);
        check(field + 1, isNumber[1]);
        return pair;
    };
    const auto cellAt = [&](int field) {
        const Position position = pairAt(field);
        if (!grid.contains(grid.cellAt(position)))
            failAt(index,
                   Text::tr("cell %1,%2 is outside the maze").arg(position.x).arg(position.y));
        return grid.cellAt(position);
    };

    if (const Position size = pairAt(0); size != Position{grid.columns(), grid.rows()}) {
        failAt(index, Text::tr("the scenario is for a map of %1 x %2, and this one is %3 x %4")
                          .arg(size.x)
                          .arg(size.y)
                          .arg(grid.columns())
                          .arg(grid.rows()));
    }
    bool isNumber = false;
    const double optimal = QString(numbers[6]).replace(u',', u'.').toDouble(&isNumber);
    check(6, isNumber);
    return {cellAt(2), cellAt(4), optimal};
}

} // namespace

std::vector<Scenario> loadScenarios(const QString &path, const Grid &grid)
{
    return namingFile(path, [&] {
        const Source source(readFile(path));
        std::vector<Scenario> scenarios;
        for (qsizetype index = 0; index < source.lines().size(); ++index) {
            const QString line = source.lines()[index].toString().simplified();
            if (!line.isEmpty() && !line.startsWith("version", Qt::CaseInsensitive))
                scenarios.push_back(readScenario(index, line.split(u' '), grid));
        }
        if (scenarios.empty())
            throw Error(Text::tr("the file holds no scenarios"));
        return scenarios;
    });
}

} // namespace mazewright
