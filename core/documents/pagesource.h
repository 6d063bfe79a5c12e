#pragma once

#include "base/text.h"
#include "documents/document.h"
#include "puzzle/page.h"

#include <functional>
#include <optional>
#include <vector>

namespace mazewright {

class PainterCanvas;

/// A line on the screen that is not printed.
struct PageGuide
{
    Rect box;
    /// May be empty.
    Text name;
};

/// One page of a document, open for editing, with the item that is selected. The page's view and
/// its panels talk only to this.
class PageSource : public QObject
{
    Q_OBJECT

public:
    // Both own a snapshot of the document, and are safe on any thread.
    /// Draws the document as if it had this page. Only what is in view need be drawn.
    using Painter = std::function<void(const Page &, const Rect &inView, PainterCanvas &)>;
    using Checker = std::function<std::vector<Text>()>;

    Document &document() const { return m_document; }

    virtual Page page() const = 0;
    /// An undoable change.
    virtual void setPage(const QString &name, Page page, Gesture gesture) = 0;
    virtual Painter painter() const = 0;
    virtual Checker checker() const = 0;
    /// The first is where new items go.
    virtual std::vector<PageGuide> guides() const = 0;
    /// For texts that name none. Empty for the system's own.
    virtual QString usualFont() const = 0;

    /// Whether something is printed in the place of an empty title.
    virtual bool fillsInTitle() const { return false; }
    /// Otherwise a maze on the page is an ornament.
    virtual bool holdsPuzzle() const { return false; }
    /// Clears a room in the puzzle for the selected item, and fills the one that it has left at
    /// that point. Null if the item stands in no puzzle.
    virtual Document::Update clearingRoom(std::optional<Point> /*left*/, Gesture /*gesture*/)
    {
        return nullptr;
    }

    /// Fills the room at this point with passages again. Null if the page holds no puzzle.
    virtual Document::Update fillingRoom(Point /*point*/, Gesture /*gesture*/) { return nullptr; }

    /// The index of an item, or -1.
    int selected() const;
    std::optional<PageItem> selectedItem() const;
    void select(int index);
    /// Does nothing if nothing is selected.
    void changeSelected(const QString &name, const std::function<void(PageItem &)> &change,
                        Gesture gesture = 0);
    /// A text of the user's own grows to hold it, and any other shrinks to its box.
    void setSelectedText(const QString &text, Gesture gesture);

signals:
    void changed();
    void selectionChanged();

protected:
    PageSource(Document &document, QObject *parent);

private:
    Document &m_document;
    int m_selected = -1;
};

} // namespace mazewright
