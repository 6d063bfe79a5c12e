#pragma once

#include "bookpanels/pageoverview.h"
#include "forms/inplaceeditor.h"

namespace mazewright {

/// The book's pages, on which a maze or one of the user's own pages is selected and dragged.
class PagePreview final : public PageOverview
{
    Q_OBJECT

public:
    explicit PagePreview(const BookDocument &document, QWidget *parent = nullptr);

    /// The index of an entry, or -1.
    int selected() const { return m_selected; }
    /// The index of an own page, or -1. At most one of the two is selected.
    int selectedOwnPage() const { return m_selectedOwn; }
    /// The page that was clicked, or that has the selection. 0 for none.
    int selectedPage() const;
    /// Both also scroll to it.
    void select(int entry);
    void selectOwnPage(int index);

    /// Opens a field over the caption of the selected maze.
    void editCaption();

signals:
    void selectionChanged();
    /// By a double click or Return.
    void activated();
    /// The selected maze should become the entry of this index.
    void mazeDragged(int place);
    void ownPageDragged(int number);
    void captionOpened(mazewright::InPlaceEditor *editor);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followChange();
    void selectPage(int number);
    void announceSelection();
    int entryAt(QPoint pixel) const;
    /// Where the selected maze would go if it were dropped here.
    int placeAt(QPoint pixel) const;
    QRect slotOf(int entry) const;
    /// Empty if the selected maze has none.
    QRect captionRect() const;
    void paintDropMark(QPainter &painter) const;

    int m_selected = -1;
    int m_selectedOwn = -1;
    /// One that is neither of those, such as the title page.
    int m_otherPage = 0;
    QPoint m_pressed;
    std::optional<QPoint> m_draggedTo;
};

} // namespace mazewright
