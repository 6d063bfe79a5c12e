#include "bookpanels/presetmenu.h"

#include "book/drawbookpage.h"
#include "book/fillsection.h"
#include "forms/actions.h"
#include "forms/thumbnaillist.h"
#include "generators/generator.h"
#include "qtbase/qtext.h"

#include <QCoreApplication>

namespace mazewright {

namespace {

/// With the best that the editor has, which the command line's released presets cannot take up.
Book emptyBookOf(const BookPreset &preset)
{
    Book book = preset.make();
    for (Section &section : book.sections) {
        section.method.recipe.generator = CraftedId;
        section.fitsOutlines = true;
    }
    if (usualPaper() == LetterPage)
        book.layout.page = LetterPage;
    return book;
}

/// The first puzzle of the section in the middle.
Thumbnail thumbnailOfPreset(const BookPreset &preset)
{
    Book book = emptyBookOf(preset);
    Section section = book.sections[(book.sections.size() - 1) / 2];
    section.count = 1;
    section.ramps = false;
    book.sections = {section};
    Progress progress;
    fillSections(book, progress);
    const Pagination pagination(book);
    return {book.layout.page,
            [book, page = layOutPage(book, pagination, pagination.pageOfPuzzle(0))](
                Canvas &canvas) { drawBookPage(book, page, canvas); }};
}

} // namespace

QMenu *newPresetMenu(QWidget *parent, const std::function<void(const Book &empty)> &create)
{
    auto *list = new ThumbnailList(QCoreApplication::translate("PresetMenu", "Kinds of book"), 3);
    list->setObjectName("presets");
    QMenu *menu = newThumbnailMenu(list, parent);
    for (const BookPreset &preset : bookPresets()) {
        const QString id = "preset-" + toQString(preset.id);
        list->add(id, toQString(preset.name), [&preset] { return thumbnailOfPreset(preset); });
        QObject::connect(newAction(menu, id, toQString(preset.name)), &QAction::triggered, menu,
                         [&preset, create] { create(emptyBookOf(preset)); });
    }
    QObject::connect(
        list, &ThumbnailList::chosen, menu,
        [menu](const QString &id) { menu->findChild<QAction *>(id)->trigger(); },
        Qt::QueuedConnection);
    return menu;
}

} // namespace mazewright
