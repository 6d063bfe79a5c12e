#include "forms/thumbnaillist.h"

#include "formats/raster.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QWidgetAction>

namespace mazewright {

namespace {

constexpr QSize ThumbnailSize(78, 104);

QIcon iconOfPage(QImage page)
{
    QPainter painter(&page);
    painter.setPen(Qt::gray);
    painter.drawRect(page.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return QPixmap::fromImage(page);
}

} // namespace

ThumbnailList::ThumbnailList(const QString &name, int columns)
    : m_columns(columns)
{
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setWordWrap(true);
    setIconSize(ThumbnailSize);
    setGridSize(ThumbnailSize
                + QSize(3 * fontMetrics().averageCharWidth(), 2 * fontMetrics().height() + 8));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        emit chosen(item->data(Qt::UserRole).toString());
    });
    connect(&m_job, &Job::failed, this, &ThumbnailList::drawNext);
}

void ThumbnailList::add(const QString &id, const QString &name, std::function<Thumbnail()> make)
{
    QImage blank(ThumbnailSize, QImage::Format_RGB32);
    blank.fill(Qt::white);
    auto *item = new QListWidgetItem(iconOfPage(blank), name, this);
    item->setData(Qt::UserRole, id);
    item->setSizeHint(gridSize());
    m_waiting.emplace_back(item, std::move(make));
    if (isVisible() && !m_job.isRunning())
        drawNext();
}

void ThumbnailList::removeAll()
{
    m_job.cancel();
    m_waiting.clear();
    clear();
}

void ThumbnailList::select(const QString &id)
{
    setCurrentIndex(
        model()->match(model()->index(0, 0), Qt::UserRole, id, 1, Qt::MatchExactly).value(0));
}

QSize ThumbnailList::sizeHint() const
{
    const int rows = std::min(3, (count() + m_columns - 1) / m_columns);
    return {m_columns * gridSize().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 8,
            rows * gridSize().height() + 6};
}

void ThumbnailList::showEvent(QShowEvent *event)
{
    QListWidget::showEvent(event);
    if (!m_job.isRunning())
        drawNext();
}

void ThumbnailList::keyPressEvent(QKeyEvent *event)
{
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit itemClicked(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void ThumbnailList::drawNext()
{
    if (m_waiting.empty())
        return;
    const auto [item, make] = m_waiting.front();
    m_waiting.pop_front();
    const auto draw = [make = make, pixels = ThumbnailSize * devicePixelRatioF()](Progress &) {
        // Drawn larger and shrunk, since thin lines would all come out a pixel wide.
        const Thumbnail page = make();
        return rasterise(page.size, 4 * pixels.width() / page.size.width(), page.draw)
            .scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    };
    m_job.start(draw, [this, item = item](const QImage &page) {
        item->setIcon(iconOfPage(page.convertToFormat(QImage::Format_RGB32)));
        drawNext();
    });
}

QMenu *newThumbnailMenu(ThumbnailList *list, QWidget *parent)
{
    auto *menu = new QMenu(parent);
    auto *holder = new QWidgetAction(menu);
    list->setFrameShape(QFrame::Box);
    holder->setDefaultWidget(list);
    menu->addAction(holder);
    QObject::connect(
        menu, &QMenu::aboutToShow, list, [menu, holder] { menu->setActiveAction(holder); },
        Qt::QueuedConnection);
    QObject::connect(list, &ThumbnailList::chosen, menu, [] {
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    });
    return menu;
}

} // namespace mazewright
