#include "pages/sheetpanel.h"

#include "base/error.h"
#include "formats/themefile.h"
#include "forms/controls.h"
#include "forms/paperchooser.h"
#include "forms/themelist.h"
#include "page/puzzlepage.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QFormLayout>
#include <QInputDialog>
#include <QPushButton>

namespace mazewright {

namespace {

/// The built-in theme whose pictures the look has, or null.
const NamedTheme *themeShownBy(const Look &look)
{
    const auto found = std::ranges::find_if(
        builtInThemes(), [&look](const NamedTheme &row) { return row.theme.turnOf(look) >= 0; });
    return found == builtInThemes().end() ? nullptr : &*found;
}

} // namespace

SheetPanel::SheetPanel(MazePageSource &source, QWidget *parent)
    : QWidget(parent)
    , m_source(source)
    , m_themes(new ThemeList(2))
    , m_nextPictures(new QPushButton(tr("Other Pictures")))
{
    auto *save = new QPushButton(tr("Save as Theme…"));
    save->setObjectName("saveAsTheme");
    save->setToolTip(tr("Keep this page and look, for other mazes and for books"));
    m_nextPictures->setObjectName("nextPictures");
    QFormLayout *form = newForm();
    m_paper = new PaperChooser(form);
    auto *column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_themes, 1);
    column->addWidget(m_nextPictures);
    column->addWidget(save);

    connect(m_paper, &PaperChooser::edited, this, [this] {
        change(tr("Change Paper"),
               [this](const Puzzle &puzzle) { return onPaper(puzzle, m_paper->paper()); });
    });
    connect(m_themes, &ThemeList::chosen, this, [this](const QString &id) {
        m_source.select(-1);
        change(tr("Change Theme"), [&id](const Puzzle &puzzle) {
            return id.isEmpty() ? withoutTheme(puzzle, puzzle.page->size)
                                : themeWithId(id).appliedTo(puzzle, puzzle.page->size, 0);
        });
    });
    connect(m_themes, &ThemeList::chosen, this, &SheetPanel::themeChosen);
    connect(m_nextPictures, &QPushButton::clicked, this, &SheetPanel::takeNextPictures);
    connect(save, &QPushButton::clicked, this, &SheetPanel::saveAsTheme);
    connect(&source, &PageSource::changed, this, &SheetPanel::showSheet);
    showSheet();
}

void SheetPanel::change(const QString &step, const std::function<Puzzle(const Puzzle &)> &edit)
{
    try {
        m_source.maze().replace(step, edit(m_source.laidOut()));
    } catch (const Error &error) {
        showSheet();
        showError(this, tr("The page was left as it was."), toSentence(error.text()));
    }
}

void SheetPanel::takeNextPictures()
{
    change(tr("Change Pictures"), [](const Puzzle &before) {
        const PageTheme &theme = themeShownBy(before.look)->theme;
        const Look next = theme.lookFor(before.look, theme.turnOf(before.look) + 1);
        Puzzle puzzle = before;
        puzzle.look.startPicture = next.startPicture;
        puzzle.look.goalPicture = next.goalPicture;
        theme.updateInstruction(*puzzle.page, puzzle.look);
        return puzzle;
    });
}

void SheetPanel::saveAsTheme()
{
    const QString name =
        QInputDialog::getText(this, tr("Save as Theme"), tr("The theme's name:")).simplified();
    const QString path = savedThemePath(savedThemeId(name));
    if (name.isEmpty()
        || (QFile::exists(path)
            && askWhich(this, tr("There is a theme named %1 already.").arg(name),
                        {tr("Replace"), tr("Cancel")})
                   != 0))
        return;
    QDir().mkpath(savedThemePath({}));
    if (!saveWithProgress(this, path, [puzzle = m_source.laidOut(), name](Progress &) {
            return encodeTheme(PageTheme::of(puzzle, name));
        }))
        return;
    m_themes->refresh();
    m_themes->select(savedThemeId(name));
    emit message(tr("Saved the theme as %1.").arg(QDir::toNativeSeparators(path)));
}

void SheetPanel::showSheet()
{
    m_paper->setPaper(m_source.page().size);
    m_paper->setObstacle(m_source.isInBook() ? tr("The book sets the size of its pages")
                                             : QString());
    const NamedTheme *theme = themeShownBy(m_source.maze().puzzle().look);
    if (theme)
        m_themes->select(toQString(theme->id));
    else
        m_themes->clearSelection();
    setObstacle(m_nextPictures, theme ? QString() : tr("Pick a theme first"),
                tr("The theme's next start and goal, with their line"));
}

} // namespace mazewright
