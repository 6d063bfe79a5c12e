#include "dialogs/manualindex.h"

#include <QFile>
#include <QRegularExpression>

namespace mazewright {

QList<ManualSection> manualSections()
{
    static const QRegularExpression heading("^(#{1,3}) (.+)");
    static const QRegularExpression linkTarget(R"(\]\([^)]*\))");
    QList<ManualSection> sections;
    for (const char *name :
         {"guide", "design", "pictures", "rules", "pages", "books", "making", "teaching",
          "programs", "importing", "grids", "algorithms", "formats", "cli", "performance"}) {
        const QString page = QString(name) + ".md";
        QFile file(":/docs/" + page);
        if (!file.open(QIODevice::ReadOnly))
            continue;
        bool isInCode = false;
        for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n')) {
            isInCode = isInCode != line.startsWith("```");
            if (const auto match = heading.match(line); match.hasMatch() && !isInCode)
                sections.append({page, match.captured(2), {}, match.capturedLength(1) == 1});
            else if (!sections.isEmpty())
                sections.last().text += QString(line).remove(linkTarget) + u' ';
        }
    }
    return sections;
}

QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression signs(R"([^\w -])");
    return heading.toLower().remove(signs).replace(u' ', u'-');
}

} // namespace mazewright
