#include "support/scratch.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace mazewright {

class InstallTest : public QObject
{
    Q_OBJECT

    /// The first group of each match, sorted.
    static QStringList found(const QString &pattern, const QString &text)
    {
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        QStringList groups;
        for (const QRegularExpressionMatch &match : expression.globalMatch(text))
            groups.append(match.captured(1));
        groups.sort();
        return groups;
    }

    static QStringList optionsIn(const QString &help)
    {
        return found("^  (?:-., )?(--[a-z-]+)", help);
    }

    QString cli() const { return m_prefix.path("bin/mazewright-cli"); }
    QStringList commands() const { return found("^  ([a-z]+) ", outputOf(cli(), {"--help"})); }

    QString manPage(const QString &program) const
    {
        return m_prefix.read("share/man/man1/" + program + ".1").replace("\\-", "-");
    }

    /// What bash offers for the last of the words.
    QStringList completions(const QStringList &words) const
    {
        const QString script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _mazewright_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                                  printf '%s\n' "${COMPREPLY[@]}")";
        const QString file = m_prefix.path("share/bash-completion/completions/mazewright-cli");
        return found("(.+)", outputOf("bash", QStringList{"-c", script, file, cli()} + words));
    }

    Scratch m_prefix;

private slots:
    void initTestCase()
    {
        outputOf(CMAKE_PATH, {"--install", BUILD_DIR, "--prefix", m_prefix.folder()});
        QVERIFY(commands().contains("generate"));
    }

    void theManPagesHaveEveryCommandAndOption()
    {
        const QString option = "^\\.B (?:-., )?(--[a-z-]+)";
        for (const QString &command : commands()) {
            const QString section =
                manPage("mazewright-cli").section(".SS " + command, 1).section("\n.S", 0, 0);
            QCOMPARE(found(option, section), optionsIn(outputOf(cli(), {command, "--help"})));
        }
        QCOMPARE(found(option, manPage("mazewright")),
                 optionsIn(outputOf(m_prefix.path("bin/mazewright"), {"--help"})));
    }

    void everyCommandAndOptionIsCompleted()
    {
        QCOMPARE(completions({""}), QStringList({"--help", "--version"}) + commands());
        for (const QString &command : commands())
            QCOMPARE(completions({command, "--"}), optionsIn(outputOf(cli(), {command, "--help"})));
    }

    void idsAreCompletedAndFilesAreLeftToBash()
    {
        const QJsonDocument lists = QJsonDocument::fromJson(outputOf(cli(), {"list", "--json"}));
        const auto idsOf = [&](const char *list) {
            return found(R"x(^        "id": "(.+)")x",
                         QJsonDocument(lists[list].toArray()).toJson());
        };
        QCOMPARE(completions({"generate", "--grid", ""}), idsOf("grids"));
        QCOMPARE(completions({"generate", "--algorithm", ""}), idsOf("generators"));
        QCOMPARE(completions({"convert", "--format", ""}), idsOf("formats"));
        QCOMPARE(completions({"solve", "--solver", ""}), idsOf("solvers"));
        QCOMPARE(completions({"solve", "--solver", "bfs,dij"}), {"bfs,dijkstra"});
        QCOMPARE(completions({"convert", "--output", ""}), {});
    }

    void theDesktopOpensOurFilesWithTheEditor()
    {
        const QString entry = "share/applications/mazewright.desktop";
        QCOMPARE(QProcess::execute("desktop-file-validate", {m_prefix.path(entry)}), 0);
        const QString icon = found("^Icon=(.+)", m_prefix.read(entry)).value(0);
        QVERIFY(QFile::exists(m_prefix.path("share/icons/hicolor/scalable/apps/" + icon + ".svg")));

        outputOf("update-mime-database", {m_prefix.path("share/mime")});
        const QStringList types =
            found("^(.+):\\*\\.maze(?:book)?$", m_prefix.read("share/mime/globs"));
        QCOMPARE(types.size(), 2);
        QCOMPARE(found("(application/[a-z-]+)", m_prefix.read(entry)), types);
        QCOMPARE(found("<mediatype>(.+)<",
                       m_prefix.read("share/metainfo/local.mazewright.editor.metainfo.xml")),
                 types);
    }
};

MAZEWRIGHT_SUITE(InstallTest)

} // namespace mazewright

#include "installtest.moc"
