#include "pages/pageview.h"

#include "forms/inplaceeditor.h"
#include "qtbase/qgeometry.h"
#include "qtbase/qtext.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QMimeDatabase>
#include <QPainter>

namespace mazewright {

namespace {

// In pixels.
constexpr double HandleSide = 8;
constexpr double TurnHandleReach = 22;
constexpr double SnapReach = 6;

// The paper is white in every theme.
constexpr QColor SelectionColour(0x2b, 0x6c, 0xb0);
constexpr QColor GuideColour(0x00, 0x84, 0xa8);
constexpr QColor SnapColour(0xe0, 0x30, 0x90);

Qt::CursorShape cursorOf(Handle handle, double angle)
{
    if (handle.turns)
        return Qt::CrossCursor;
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor,
                                Qt::SizeBDiagCursor};
    const double degrees = angle + 720 - QLineF(0, 0, handle.across, handle.down).angle();
    return shapes.at(qRound(degrees / 45) % shapes.size());
}

/// In millimetres. Null for any other key.
Point nudgeOf(const QKeyEvent &key)
{
    const auto is = [&key](Qt::Key which) { return double(key.key() == which); };
    return Point{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)}
           * (key.modifiers().testFlag(Qt::ShiftModifier) ? 5 : 0.5);
}

bool isForPage(const QKeyEvent &key)
{
    return !key.modifiers().testFlag(Qt::ControlModifier)
           && (nudgeOf(key) != Point() || key.key() == Qt::Key_Escape || key.key() == Qt::Key_PageUp
               || key.key() == Qt::Key_PageDown);
}

QString promptFor(const PageItem &item)
{
    if (item.role == PageItem::Role::Author)
        return PageView::tr("Double-click to name the author");
    return item.role == PageItem::Role::Title || item.role == PageItem::Role::BookTitle
               ? PageView::tr("Double-click for a title")
               : PageView::tr("Double-click to write");
}

} // namespace

bool holdsPicture(const QMimeData &data)
{
    const QList<QUrl> urls = data.urls();
    return data.hasImage()
           || (urls.size() == 1 && urls.first().isLocalFile()
               && QMimeDatabase().mimeTypeForUrl(urls.first()).name().startsWith("image/"));
}

PageView::PageView(PageSource &source, QWidget *parent)
    : SheetView(source, parent)
{
    setObjectName("pageView");
    setAccessibleName(tr("Page"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setMouseTracking(true);
    connect(&source, &PageSource::changed, this, &PageView::endDrag);
    connect(&source, &PageSource::selectionChanged, this, [this] {
        m_nudging = this->source().document().beginGesture();
        viewport()->update();
    });
}

QPointF PageView::pixelOfHandle(Handle handle) const
{
    return pixelOf(handle.placeOn(shown().items.at(source().selected()),
                                  TurnHandleReach / pixelsPerMillimetre()));
}

void PageView::editText()
{
    const std::optional<PageItem> item = source().selectedItem();
    if (!item || item->kind != PageItem::Kind::Text)
        return;
    using enum InPlaceEditor::Lines;
    const bool isOneLine = item->role == PageItem::Role::Title
                           || item->role == PageItem::Role::Author
                           || item->role == PageItem::Role::BookTitle;
    auto *editor = new InPlaceEditor(item->text, isOneLine ? One : Many,
                                     outlineOf(*item).boundingRect().toRect(), this);
    connect(editor, &InPlaceEditor::edited, this,
            [this, gesture = source().document().beginGesture()](const QString &text) {
                source().setSelectedText(text, gesture);
            });
    connect(&source(), &PageSource::selectionChanged, editor, &QWidget::close);
}

std::optional<Handle> PageView::handleAt(QPointF pixel) const
{
    const std::optional<PageItem> item = source().selectedItem();
    for (const Handle handle : item ? handlesOf(*item) : std::vector<Handle>()) {
        if (QLineF(pixelOfHandle(handle), pixel).length() <= HandleSide)
            return handle;
    }
    return std::nullopt;
}

QAction *PageView::actionFor(const QKeyEvent &key) const
{
    const QKeySequence pressed(
        QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    for (QAction *action : actions()) {
        if (action->shortcuts().contains(pressed))
            return action;
    }
    return nullptr;
}

QPolygonF PageView::outlineOf(const PageItem &item) const
{
    QPolygonF outline;
    for (const Point corner : ringAround(item.box))
        outline.append(pixelOf(item.turned(corner)));
    return outline;
}

void PageView::endDrag()
{
    m_drag.reset();
    m_snapLines.clear();
    if (std::exchange(m_hasMoved, false))
        setDraft(std::nullopt);
}

bool PageView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto &key = *static_cast<QKeyEvent *>(event); isForPage(key) || actionFor(key)) {
            event->accept();
            return true;
        }
    }
    return SheetView::event(event);
}

void PageView::paintEvent(QPaintEvent *event)
{
    SheetView::paintEvent(event);
    QPainter painter(viewport());
    const Page page = shown();
    paintGuides(painter, page);
    painter.setPen(SnapColour);
    for (const Segment &line : m_snapLines)
        painter.drawLine(pixelOf(line.from), pixelOf(line.to));
    if (const int index = source().selected(); index >= 0)
        paintHandles(painter, page.items[index]);
}

void PageView::paintGuides(QPainter &painter, const Page &page) const
{
    // White between the dashes and behind the words keeps them clear on a coloured page.
    painter.setBackground(Qt::white);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setPen(QPen(GuideColour, 1, Qt::DashLine));
    for (const auto &[box, name] : source().guides()) {
        const QRect pixels = QRectF(pixelOf(box.topLeft()), pixelOf(box.bottomRight())).toRect();
        painter.drawRect(pixels);
        painter.drawText(pixels.adjusted(4, 3, 0, 0), toQString(name));
    }
    // An empty text would be impossible to find.
    painter.setPen(QPen(Qt::darkGray, 1, Qt::DotLine));
    for (const PageItem &item : page.items) {
        if (item.kind != PageItem::Kind::Text || !item.text.trimmed().isEmpty())
            continue;
        painter.drawPolygon(outlineOf(item));
        if (!source().fillsInTitle() || item.role != PageItem::Role::Title)
            painter.drawText(outlineOf(item).boundingRect(), Qt::AlignCenter, promptFor(item));
    }
    painter.setBackgroundMode(Qt::TransparentMode);
}

void PageView::paintHandles(QPainter &painter, const PageItem &item) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(SelectionColour, 1.5));
    painter.drawPolygon(outlineOf(item));
    painter.setBrush(Qt::white);
    for (const Handle handle : handlesOf(item)) {
        QRectF box(0, 0, HandleSide, HandleSide);
        box.moveCenter(pixelOfHandle(handle));
        if (handle.turns) {
            painter.drawLine(box.center(), pixelOfHandle({0, -1}));
            painter.drawEllipse(box.adjusted(-1, -1, 1, 1));
        } else {
            painter.drawRect(box);
        }
    }
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    endDrag();
    m_pressed = event->position();
    const std::optional<Handle> handle = handleAt(m_pressed);
    if (!handle)
        source().select(itemAt(source().page(), pointAt(m_pressed), 3 / pixelsPerMillimetre()));
    if (event->button() != Qt::LeftButton || source().selected() < 0)
        return;
    std::vector<Rect> guides;
    std::ranges::transform(source().guides(), std::back_inserter(guides), &PageGuide::box);
    m_drag.emplace(source().page(), source().selected(), handle.value_or(Handle()),
                   pointAt(m_pressed), guides);
}

void PageView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        const std::optional<Handle> handle = handleAt(event->position());
        viewport()->setCursor(handle ? cursorOf(*handle, source().selectedItem()->angle)
                                     : Qt::ArrowCursor);
        return;
    }
    m_hasMoved |= (event->position() - m_pressed).manhattanLength()
                  >= QApplication::startDragDistance() / 2.0;
    if (!m_hasMoved)
        return;
    // An item dragged right off the view could never be picked again.
    const QPointF inView(std::clamp<double>(event->position().x(), 0, viewport()->width()),
                         std::clamp<double>(event->position().y(), 0, viewport()->height()));
    const bool snaps = !event->modifiers().testFlag(Qt::ControlModifier);
    auto [page, lines] = m_drag->to(pointAt(inView), snaps ? SnapReach / pixelsPerMillimetre() : 0);
    m_snapLines = std::move(lines);
    setDraft(std::move(page));
}

void PageView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const Page draft = shown();
    endDrag();
    if (draft == source().page())
        return;
    const Rect from = source().selectedItem()->box;
    const Gesture gesture = source().document().beginGesture();
    source().setPage(tr("Move Item"), draft, gesture);
    emit dragged(from, gesture);
}

void PageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    endDrag();
    editText();
}

void PageView::keyPressEvent(QKeyEvent *event)
{
    if (QAction *action = actionFor(*event)) {
        action->trigger();
    } else if (!isForPage(*event)) {
        SheetView::keyPressEvent(event);
    } else if (const Point step = nudgeOf(*event); step != Point()) {
        source().changeSelected(
            tr("Move Item"), [step](PageItem &item) { item.box = item.box.movedBy(step); },
            m_nudging);
    } else if (event->key() == Qt::Key_Escape) {
        if (!m_hasMoved)
            source().select(-1);
        endDrag();
    } else if (const int count = int(source().page().items.size()); count > 0) {
        endDrag();
        source().select(event->key() == Qt::Key_PageUp
                            ? (source().selected() + 1) % count
                            : (std::max(0, source().selected()) + count - 1) % count);
    }
}

void PageView::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void PageView::dragMoveEvent(QDragMoveEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(holdsPicture(*event->mimeData()));
}

void PageView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit pictureDropped(*event->mimeData(), pointAt(event->position()));
}

} // namespace mazewright
