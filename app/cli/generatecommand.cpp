#include "console.h"
#include "generatorrun.h"
#include "output.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace mazewright {
namespace {

void declareGenerate(CommandLine &line)
{
    line.addOption("grid", "ID",
                   Text::tr("One of %1. The default is square.").arg(listIds(gridTypes())));
    line.addOption("size", "WxH", Text::tr("Columns and rows. The default is 30x20."));
    line.addOption("algorithm", "ID",
                   Text::tr("One of %1. The default is backtracker.").arg(listIds(generators())));
    line.addOption("option", "NAME=VALUE",
                   Text::tr("One of the algorithm's options; \"list\" shows them."));
    line.addOption("seed", "N",
                   Text::tr("From 0 to 2^64 - 1. By default a fresh one, which is printed."));
    line.addOption("braid", "PERCENT", Text::tr("Open up this share of the dead ends."));
    line.addOption("count", "N",
                   Text::tr("Make N mazes from seeds in a row. The output name needs {n}."));
    Output::declare(line);
}

GridSpec readGridSpec(const CommandLine &line)
{
    const GridType &type = line.row("grid", gridTypes(), "square");
    GridSpec spec{.id = std::string(type.id)};
    if (!line.has("size"))
        return spec;

    static const QRegularExpression size(R"(^(\d+)[xX](\d+)$)");
    const QRegularExpressionMatch match = size.match(line.text("size"));
    if (!match.hasMatch())
        CommandLine::fail(
            "size",
            Text::tr("\"%1\" is not a size such as 30x20").arg(verbatim(line.text("size"))));
    const auto number = [&match](int index) {
        return std::int64_t(std::min(match.captured(index).toDouble(), 1e18));
    };
    checkGridSize(type.id, number(1), number(2));
    spec.columns = int(number(1));
    spec.rows = int(number(2));
    return spec;
}

Recipe readRecipe(const CommandLine &line)
{
    const Generator &generator = line.row("algorithm", generators(), Recipe().generator);
    Recipe recipe{.generator = std::string(generator.id),
                  .options = parseAlgorithmOptions(line.texts("option")),
                  .seed = line.seed("seed").value_or(QRandomGenerator::system()->generate64()),
                  .braid = line.integer("braid", 0, 0, 100)};
    checkAlgorithmOptions(generator.id, generator.options, recipe.options);
    return recipe;
}

ExitCode runGenerate(const CommandLine &line)
{
    const Output output(line);
    const int count = line.integer("count", 1, 1, 1'000'000);
    if (count > 1 && !output.path().contains("{n}"))
        CommandLine::fail("count", Text::tr("the output name needs {n}, as in -o maze-{n}.svg"));
    Recipe recipe = readRecipe(line);
    const GridPtr grid = Grid::create(readGridSpec(line));
    if (!line.has("seed"))
        printMessage(Text::tr("seed %1").arg(recipe.seed));

    for (int number = 1; number <= count; ++number, ++recipe.seed) {
        output.write({.maze = generate(grid, recipe), .recipe = recipe},
                     QString(output.path()).replace("{n}", QString::number(number)));
    }
    return ExitCode::Done;
}

} // namespace

Command generateCommand()
{
    return {.id = "generate",
            .summary = Text::tr("Make a new maze."),
            .example = "generate --size 40x50 --seed 7 --title \"Way out\" --solution -o maze.pdf",
            .declare = declareGenerate,
            .run = runGenerate};
}

} // namespace mazewright
