#include "cli/commandline.h"
#include "cli/console.h"
#include "formats/format.h"
#include "formats/themefile.h"
#include "generators/generator.h"
#include "solvers/solver.h"

#include <QJsonArray>

namespace mazewright {
namespace {

template <class Row>
QJsonObject rowToJson(const Row &row)
{
    return {{"id", toQString(row.id)}, {"name", toQString(row.name)}};
}

QJsonObject optionToJson(const Option &option)
{
    QJsonObject json = rowToJson(option);
    if (const auto *range = std::get_if<Option::Range>(&option.values)) {
        json["minimum"] = range->minimum;
        json["maximum"] = range->maximum;
        json["default"] = range->standard;
    } else {
        QJsonArray choices;
        for (const Option::Choice &choice : std::get<Option::Choices>(option.values))
            choices.append(toQString(choice.id));
        json["choices"] = choices;
        json["default"] = choices.first();
    }
    return json;
}

template <class Algorithm>
QJsonObject algorithmToJson(const Algorithm &algorithm)
{
    QJsonArray grids;
    for (const GridType &type : gridTypes()) {
        if (algorithm.whyNot(type).isEmpty())
            grids.append(toQString(type.id));
    }
    QJsonArray options;
    for (const Option &option : algorithm.options)
        options.append(optionToJson(option));
    QJsonObject json = rowToJson(algorithm);
    json["grids"] = grids;
    json["options"] = options;
    return json;
}

QJsonObject cataloguesToJson()
{
    QJsonArray gridList;
    for (const GridType &type : gridTypes())
        gridList.append(rowToJson(type));
    QJsonArray formatList;
    for (const Format &format : formats()) {
        QJsonObject json = rowToJson(format);
        json["extensions"] = QJsonArray::fromStringList(format.extensions);
        json["readable"] = format.read != nullptr;
        formatList.append(json);
    }
    QJsonArray generatorList;
    for (const Generator &generator : generators()) {
        QJsonObject json = algorithmToJson(generator);
        json["perfect"] = generator.perfect;
        generatorList.append(json);
    }
    QJsonArray solverList;
    for (const Solver &solver : solvers()) {
        QJsonObject json = algorithmToJson(solver);
        json["shortest"] = solver.shortest;
        json["cheapest"] = solver.cheapest;
        json["complete"] = solver.complete;
        solverList.append(json);
    }
    QJsonArray themeList;
    for (const NamedTheme &theme : builtInThemes())
        themeList.append(rowToJson(theme));
    return {{"themes", themeList},
            {"grids", gridList},
            {"formats", formatList},
            {"generators", generatorList},
            {"solvers", solverList}};
}

QString optionUsage(const Option &option)
{
    const QString id = toQString(option.id);
    if (const auto *range = std::get_if<Option::Range>(&option.values))
        return QString("%1=%2 (%3..%4)")
            .arg(id)
            .arg(range->standard)
            .arg(range->minimum, 0, 'f', 0)
            .arg(range->maximum, 0, 'f', 0);
    return id + u'='
           + toQString(listIds(std::get<Option::Choices>(option.values))).replace(", ", "|");
}

template <class Table>
void printCatalogue(const Text &heading, const Table &table)
{
    QList<QStringList> lines{{toQString(heading)}};
    for (const auto &row : table) {
        lines.append({"  " + toQString(row.id), toQString(row.name)});
        if constexpr (requires { row.options; }) {
            for (const Option &option : row.options)
                lines.append({QString(), "  --option " + optionUsage(option)});
        }
    }
    printTable(lines);
}

ExitCode runList(const CommandLine &line)
{
    if (line.has("json")) {
        printJson(cataloguesToJson());
    } else {
        printCatalogue(Text::tr("Grids"), gridTypes());
        printCatalogue(Text::tr("Generators"), generators());
        printCatalogue(Text::tr("Solvers"), solvers());
        printCatalogue(Text::tr("Formats"), formats());
        printCatalogue(Text::tr("Themes"), builtInThemes());
    }
    return ExitCode::Done;
}

} // namespace

Command listCommand()
{
    return {.id = "list",
            .summary = Text::tr("List the grids, generators, solvers, formats and themes."),
            .example = "list --json",
            .declare = [](CommandLine &line) { line.addFlag("json", Text::tr("Print JSON.")); },
            .run = runList};
}

} // namespace mazewright
