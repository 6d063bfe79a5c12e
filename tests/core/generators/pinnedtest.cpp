// People keep and share seeds, so a recipe must give the same maze in every version, with every
// compiler. pinned.tsv holds a hash for each case. A new generator or grid adds lines to it, which
// this test prints; no line may ever change.

#include "generators/generatorrun.h"
#include "levels/levels.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QFile>

namespace mazewright {
namespace {

constexpr std::uint64_t PinnedSeed = 2026;

QString hashOf(const Maze &maze)
{
    const Grid &grid = maze.grid();
    QString text;
    QTextStream stream(&text);
    stream << grid.columns() << ' ' << grid.rows() << ' ' << maze.ends().start;
    for (const CellId goal : maze.ends().goals)
        stream << ' ' << goal;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        stream << '\n' << int(maze.isFree(cell));
        for (Side side = 0; side < grid.sideCount(cell); ++side) {
            if (maze.isOpen({cell, side}))
                stream << ' ' << side << ':' << grid.neighbour({cell, side});
        }
    }
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

GridPtr pinnedGrid(std::string_view id)
{
    return Grid::create({std::string(id), 37, 23, PinnedSeed});
}

/// With a hole, and with a row left out that parts it into two pieces.
GridPtr withPinnedMask(const GridPtr &grid)
{
    Mask mask(grid->cellCount());
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        const auto [x, y] = grid->position(cell);
        mask[cell] = y != 16 && (x < 10 || x > 16 || y < 5 || y > 9);
    }
    return grid->withMask(std::move(mask));
}

} // namespace

class PinnedTest : public QObject
{
    Q_OBJECT

    void check(const QString &name, const Maze &maze)
    {
        if (const QString line = name + u'\t' + hashOf(maze); !m_pinned.removeOne(line))
            m_unpinned.append(line);
    }

    /// Each generator that can follow the recipe on the grid.
    void checkGenerators(const QString &variant, const GridPtr &grid, Recipe recipe = {})
    {
        recipe.seed = PinnedSeed;
        for (const Generator &generator : generators()) {
            recipe.generator = generator.id;
            if (whyNotGenerate(*grid, recipe).isEmpty()) {
                check(QString::fromStdString(grid->spec().id + '\t' + recipe.generator) + u'\t'
                          + variant,
                      generate(grid, recipe));
            }
        }
    }

    void checkLevels(std::string_view gridId)
    {
        for (int level = 1; level <= LevelCount; ++level) {
            const LevelledMaze made =
                generateAtLevel({.level = level,
                                 .recipe = {.seed = PinnedSeed},
                                 .grid = {.id = std::string(gridId), .seed = PinnedSeed}});
            check(QString::fromStdString(std::string(gridId) + '\t' + made.recipe.generator)
                      + "\tlevel " + QString::number(level),
                  made.maze);
        }
    }

    QStringList m_pinned;
    QStringList m_unpinned;

private slots:
    void everyRecipeGivesTheMazeThatItAlwaysGave()
    {
        QFile file(QFINDTESTDATA("core/generators/pinned.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        m_pinned = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);

        for (const GridType &type : gridTypes()) {
            const GridPtr grid = pinnedGrid(type.id);
            checkGenerators("plain", grid);
            if (type.id == "square" || type.id == "blocks" || type.id == "hex") {
                checkGenerators("braid", grid, {.braid = 60});
                checkGenerators("weave", grid, {.weave = 50});
                checkGenerators("mask", withPinnedMask(grid));
                checkLevels(type.id);
            }
        }
        for (const QString &line : std::as_const(m_unpinned))
            qWarning().noquote() << "not pinned:" << line;
        QCOMPARE(m_unpinned.size(), 0);
        QVERIFY2(m_pinned.isEmpty(), qPrintable("no longer made: " + m_pinned.join(u'\n')));
    }
};

MAZEWRIGHT_SUITE(PinnedTest)

} // namespace mazewright

#include "pinnedtest.moc"
