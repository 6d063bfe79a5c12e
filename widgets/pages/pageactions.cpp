#include "pages/pageactions.h"

#include "base/error.h"
#include "drawing/paintercanvas.h"
#include "drawing/storedpicture.h"
#include "forms/controls.h"
#include "forms/ownpicture.h"
#include "page/arranging.h"
#include "pages/pageview.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "qtbase/qtext.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QTimer>
#include <QUrl>

namespace mazewright {

PageActions::PageActions(PageSource &source, PageView &view)
    : QObject(&view)
    , addText(newAction(this, "add-text", tr("Add &Text"), Qt::CTRL | Qt::Key_T))
    , addPicture(newAction(this, "add-picture", tr("Add &Picture…"), Qt::CTRL | Qt::Key_I))
    , addFrame(newAction(this, "add-frame", tr("Add &Frame")))
    , paste(newAction(this, "pasteItem", tr("P&aste"), QKeySequence::Paste))
    , editText(newAction(this, "editText", tr("&Edit Text"), Qt::Key_F2))
    , duplicate(newAction(this, "duplicate-item", tr("&Duplicate"), Qt::CTRL | Qt::Key_D))
    , raise(newAction(this, "raise-item", tr("&Bring Forward"), Qt::CTRL | Qt::Key_Up))
    , lower(newAction(this, "lower-item", tr("&Send Backward"), Qt::CTRL | Qt::Key_Down))
    , remove(newAction(this, "removeItem", tr("Remo&ve"), QKeySequence::Delete))
    , clearRoom(newAction(this, "clearRoom", tr("Clear a &Room")))
    , m_source(source)
    , m_view(view)
{
    addText->setIconText(tr("Text"));
    addPicture->setIconText(tr("Picture"));
    addFrame->setIconText(tr("Frame"));
    remove->setIcon(appIcon("remove"));
    clearRoom->setIcon(appIcon("room"));
    clearRoom->setVisible(source.holdsPuzzle());
    for (QAction *action : findChildren<QAction *>()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        view.addAction(action);
    }

    connect(addText, &QAction::triggered, this, [this] {
        placeText(tr("Your text"));
        m_view.editText();
    });
    connect(addPicture, &QAction::triggered, this, [this] {
        placePicture(readOwnPicture(&m_view, askPicturePath(&m_view)), std::nullopt);
    });
    connect(addFrame, &QAction::triggered, this, [this] {
        add(tr("Add Frame"), {.box = freePlace({60, 25}), .lineWidth = 0.6, .radius = 3});
    });
    connect(paste, &QAction::triggered, this, [this] {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        if (data && holdsPicture(*data))
            takePicture(*data, std::nullopt);
        else if (data && !data->text().trimmed().isEmpty())
            placeText(data->text().trimmed());
        else
            emit message(tr("The clipboard holds no text or picture."));
    });
    connect(editText, &QAction::triggered, &view, &PageView::editText);
    connect(duplicate, &QAction::triggered, this, [this] {
        PageItem copy = *m_source.selectedItem();
        copy.box = copy.box.movedBy({5, 5});
        copy.role = PageItem::Role::None;
        add(tr("Duplicate"), copy);
    });
    connect(raise, &QAction::triggered, this, [this] { restack(1); });
    connect(lower, &QAction::triggered, this, [this] { restack(-1); });
    connect(remove, &QAction::triggered, this, &PageActions::removeSelected);
    connect(clearRoom, &QAction::triggered, this,
            [this] { changeMaze(m_source.clearingRoom(std::nullopt, 0)); });

    connect(&view, &PageView::pictureDropped, this, &PageActions::takePicture);
    connect(&view, &PageView::dragged, this, [this](const Rect &from, Gesture gesture) {
        if (m_source.selectedItem()->kind == PageItem::Kind::Picture)
            changeMaze(m_source.clearingRoom(from.centre(), gesture));
    });
    connect(&source, &PageSource::changed, this, &PageActions::followSelection);
    connect(&source, &PageSource::selectionChanged, this, &PageActions::followSelection);
    followSelection();
}

bool PageActions::add(const QString &step, PageItem item, Gesture gesture)
{
    Page page = m_source.page();
    const int index = int(page.items.size());
    if (index >= Page::MostItems) {
        emit message(toSentence(Text::tr("a page is limited to 500 items")));
        return false;
    }
    page.items.push_back(std::move(item));
    m_source.setPage(step, std::move(page), gesture);
    m_source.select(index);
    m_view.setFocus();
    return true;
}

Rect PageActions::freePlace(QSizeF size) const
{
    const Page page = m_source.page();
    QImage picture(page.size.toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    {
        QPainter painter(&picture);
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        m_source.painter()(page, page.bounds(), canvas);
    }
    return freePlaceFor(size, picture, m_source.guides().front().box);
}

void PageActions::placeText(const QString &text)
{
    const double width = 0.6 * m_source.guides().front().box.width();
    PageItem item{
        .kind = PageItem::Kind::Text, .box = {0, 0, width, 1}, .text = text, .points = 24};
    makeRoomForText(item);
    item.box = freePlace({item.box.width(), item.box.height()});
    add(tr("Add Text"), item);
}

// Later, since the program that the data came from should not wait for a dialog.
void PageActions::takePicture(const QMimeData &data, std::optional<Point> point)
{
    const QString path = data.urls().value(0).toLocalFile();
    QTimer::singleShot(0, this, [this, path, image = data.imageData().value<QImage>(), point] {
        placePicture(path.isEmpty() ? storedPictureOf(image) : readOwnPicture(&m_view, path),
                     point);
    });
}

void PageActions::placePicture(const QByteArray &picture, std::optional<Point> point)
{
    if (picture.isEmpty())
        return;
    const double side = m_source.guides().front().box.width() / 4;
    const QSizeF size = pictureSize(picture).scaled(side, side, Qt::KeepAspectRatio);
    Rect box = freePlace(size);
    if (point)
        box = box.movedBy(*point - box.centre());
    const Gesture gesture = m_source.document().beginGesture();
    if (add(tr("Add Picture"), {.kind = PageItem::Kind::Picture, .box = box, .picture = picture},
            gesture))
        changeMaze(m_source.clearingRoom(std::nullopt, gesture));
}

// Past the next item that it overlaps, since passing any other would change nothing to see.
void PageActions::restack(int step)
{
    Page page = m_source.page();
    int index = m_source.selected();
    for (bool hasPassed = false;
         !hasPassed && index + step >= 0 && index + step < std::ssize(page.items); index += step) {
        hasPassed = page.items[index].bounds().intersects(page.items[index + step].bounds());
        std::swap(page.items[index], page.items[index + step]);
    }
    m_source.setPage(tr("Change Order"), std::move(page), 0);
    m_source.select(index);
}

void PageActions::removeSelected()
{
    Page page = m_source.page();
    const PageItem item = page.items[m_source.selected()];
    const bool hadRoom =
        item.kind == PageItem::Kind::Picture && m_source.clearingRoom(std::nullopt, 0);
    const Gesture gesture = m_source.document().beginGesture();
    page.items.erase(page.items.begin() + m_source.selected());
    m_source.select(-1);
    m_source.setPage(tr("Remove Item"), std::move(page), gesture);
    if (hadRoom)
        changeMaze(m_source.fillingRoom(item.box.centre(), gesture));
}

// A picture is often put where no room can be, so that is no error: it stays, and the preflight
// names the walls that it hides.
void PageActions::changeMaze(const Document::Update &update)
{
    if (!update)
        return;
    const auto work = [this, update](Progress &progress) -> std::function<void()> {
        try {
            return update(progress);
        } catch (const Error &error) {
            return [this, why = error.text()] {
                emit message(tr("The maze was left as it was. %1").arg(toSentence(why)));
            };
        }
    };
    if (const auto finish = computeWithProgress(&m_view, tr("Clearing a room…"),
                                                tr("The maze was left as it was."), work))
        (*finish)();
}

void PageActions::followSelection() const
{
    const std::optional<PageItem> item = m_source.selectedItem();
    const QString unselected = item ? QString() : tr("Click something on the page first");
    const bool isPuzzle = item && item->kind == PageItem::Kind::Maze && m_source.holdsPuzzle();
    for (QAction *action : {raise, lower})
        setActionObstacle(action, unselected, action->iconText());
    for (QAction *action : {duplicate, remove})
        setActionObstacle(action, isPuzzle ? tr("The page has exactly one maze") : unselected,
                          action->iconText());
    setActionObstacle(
        editText, item && item->kind == PageItem::Kind::Text ? QString() : tr("Click a text first"),
        editText->iconText());
    setActionObstacle(clearRoom,
                      m_source.clearingRoom(std::nullopt, 0)
                          ? QString()
                          : tr("Click something that stands inside the maze first"),
                      tr("Clear the walls from under it, and mend the maze around it"));
}

} // namespace mazewright
