#include "support/scratch.h"
#include "support/suite.h"

namespace mazewright {

class GuideFlagsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFlagAddsItsOwnLayer()
    {
        for (const bool asksForLines : {true, false}) {
            const QByteArray svg =
                outputOf(CLI_PATH, {"generate", "--seed", "1", "--format", "svg",
                                    asksForLines ? "--guides" : "--coordinates"});
            QCOMPARE(svg.contains(R"(id="guides")"), asksForLines);
            QCOMPARE(svg.contains(R"(id="coordinates")"), !asksForLines);
        }
    }
};

MAZEWRIGHT_SUITE(GuideFlagsTest)

} // namespace mazewright

#include "guideflagstest.moc"
