#include "forms/themelist.h"

#include "formats/themefile.h"
#include "making/mazerequest.h"
#include "page/drawpage.h"
#include "print/pagesize.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

Thumbnail thumbnailOfTheme(const QString &id)
{
    const Puzzle bare{MazeRequest{.grid = {{"square", 6, 6}}}.make().maze};
    const Puzzle puzzle =
        id.isEmpty() ? withoutTheme(bare, A4Page) : themeWithId(id).appliedTo(bare, A4Page, 0);
    return {A4Page, [puzzle](Canvas &canvas) {
                drawPage(*puzzle.page, {puzzle.maze, puzzle.look}, canvas);
            }};
}

} // namespace

ThemeList::ThemeList(int columns)
    : ThumbnailList(tr("Themes"), columns)
{
    setObjectName("themes");
    refresh();
}

void ThemeList::refresh()
{
    const auto addTheme = [this](const QString &id, const QString &name) {
        add(id, name, [id] { return thumbnailOfTheme(id); });
    };
    m_saved = savedThemeIds();
    removeAll();
    addTheme({}, tr("None"));
    for (const NamedTheme &theme : builtInThemes())
        addTheme(toQString(theme.id), toQString(theme.name));
    for (const QString &id : std::as_const(m_saved))
        addTheme(id, savedThemeName(id));
}

void ThemeList::showEvent(QShowEvent *event)
{
    if (m_saved != savedThemeIds())
        refresh();
    ThumbnailList::showEvent(event);
}

} // namespace mazewright
