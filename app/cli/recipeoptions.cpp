#include "cli/recipeoptions.h"

#include "cli/console.h"
#include "cli/ruleoptions.h"
#include "generators/generator.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mazewright {

void declareRecipeOptions(CommandLine &line)
{
    line.addOption(
        "size", "WxH",
        Text::tr("Columns and rows, such as 30x20. On the polar grid, one number: the rings."));
    line.addOption("algorithm", "ID",
                   Text::tr("One of %1. The default is backtracker, or what the level picks.")
                       .arg(listIds(generators())));
    line.addOption("option", "NAME=VALUE",
                   Text::tr("One of the algorithm's options; \"list\" shows them."));
    line.addOption("braid", "PERCENT", Text::tr("Open up this share of the dead ends."));
    line.addOption("weave", "PERCENT",
                   Text::tr("Let passages cross, this densely. Not on blocks or triangles."));
    line.addOption("bias", "-100..100",
                   Text::tr("Passages prefer to run up and down, if negative, or across."));
    line.addOption(
        "flow", "ID",
        Text::tr("Passages prefer to run in one of these ways: %1.").arg(listIds(flows())));
    line.addOption(
        "ends", "ID",
        Text::tr("Where the start and the goal go: one of %1.").arg(listIds(endsPlacements())));
    declareRuleOptions(line);
}

bool hasRecipeOptions(const CommandLine &line)
{
    return hasRuleOptions(line)
           || std::ranges::any_of(
               std::array{"size", "algorithm", "option", "braid", "weave", "bias", "flow", "ends"},
               [&line](const char *name) { return line.has(name); });
}

void applyRecipeOptions(const CommandLine &line, Recipe &recipe)
{
    if (line.has("algorithm"))
        recipe.generator = line.row("algorithm", generators(), {}).id;
    recipe.options = parseAlgorithmOptions(line.texts("option"));
    recipe.rules = readRulePlan(line);
    recipe.braid = line.integer("braid", recipe.braid, 0, 100);
    recipe.weave = line.integer("weave", recipe.weave, 0, 100);
    recipe.ends = line.row("ends", endsPlacements(), idOf(endsPlacements(), recipe.ends)).value;
    recipe.texture.bias = line.integer("bias", recipe.texture.bias, -100, 100);
    recipe.texture.flow = line.row("flow", flows(), idOf(flows(), recipe.texture.flow)).value;

    const Generator &generator =
        *findById(generators(), recipe.generator.empty() ? Recipe().generator : recipe.generator);
    checkAlgorithmOptions(generator.id, generator.options, recipe.options);
}

void warnOfUnusedDials(const Recipe &recipe)
{
    if (recipe.generator == CraftedId && !recipe.options.empty())
        printMessage(Text::tr("warning: --option has no effect, since the level sets the dials"));
}

QSize readSize(const CommandLine &line, const GridType &type)
{
    static const QRegularExpression columnsAndRows(R"(^(?<columns>\d+)[xX](?<rows>\d+)$)");
    static const QRegularExpression rings(R"(^(?<columns>(?<rows>\d+))$)");
    const QRegularExpressionMatch match =
        (type.hasRings ? rings : columnsAndRows).match(line.text("size"));
    if (!match.hasMatch()) {
        const Text cause = type.hasRings ? Text::tr("\"%1\" is not a number of rings, such as 12")
                                         : Text::tr("\"%1\" is not a size such as 30x20");
        CommandLine::fail("size", cause.arg(verbatim(line.text("size"))));
    }
    const auto number = [&match](const QString &name) {
        return std::int64_t(std::min(match.captured(name).toDouble(), 1e18));
    };
    checkGridSize(type.id, number("columns"), number("rows"));
    return {int(number("columns")), int(number("rows"))};
}

} // namespace mazewright
