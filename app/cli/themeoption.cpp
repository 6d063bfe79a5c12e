#include "cli/themeoption.h"

#include "cli/platform.h"

#include <QFileInfo>

namespace mazewright {

void declareTheme(CommandLine &line)
{
    line.addOption("theme", "ID",
                   Text::tr("Pictures, words and scenery: %1, none, or a .mazetheme file.")
                       .arg(verbatim(builtInThemeIds().join(", "))));
}

std::optional<NamedTheme> readTheme(const CommandLine &line)
{
    const QString id = line.text("theme");
    if (!line.has("theme"))
        return std::nullopt;
    if (id == "none")
        return NamedTheme();
    Platform::needFonts();
    if (id.endsWith(".mazetheme"))
        return NamedTheme{QFileInfo(id).completeBaseName().toStdString(), {}, loadTheme(id)};
    return line.row("theme", builtInThemes(), {});
}

} // namespace mazewright
