#include "documents/pagesource.h"

#include "page/arranging.h"

namespace mazewright {

PageSource::PageSource(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{}

int PageSource::selected() const
{
    return m_selected >= 0 && m_selected < std::ssize(page().items) ? m_selected : -1;
}

std::optional<PageItem> PageSource::selectedItem() const
{
    return selected() < 0 ? std::nullopt : std::optional(page().items[m_selected]);
}

void PageSource::select(int index)
{
    m_selected = index;
    emit selectionChanged();
}

void PageSource::changeSelected(const QString &name, const std::function<void(PageItem &)> &change,
                                Gesture gesture)
{
    if (selected() < 0)
        return;
    Page edited = page();
    change(edited.items[m_selected]);
    if (edited != page())
        setPage(name, std::move(edited), gesture);
}

void PageSource::setSelectedText(const QString &text, Gesture gesture)
{
    changeSelected(
        tr("Change Text"),
        [&text](PageItem &item) {
            item.text = text;
            if (item.role == PageItem::Role::None)
                makeRoomForText(item);
        },
        gesture);
}

} // namespace mazewright
