#include "tools/toolstrip.h"

#include <QGridLayout>
#include <QStyle>
#include <QToolButton>

namespace mazewright {

QWidget *newToolStrip(const QList<QList<QAction *>> &groups)
{
    constexpr int columns = 2;
    constexpr int gap = 12;
    auto *strip = new QWidget;
    auto *grid = new QGridLayout(strip);
    grid->setContentsMargins(2, 4, 2, 4);
    grid->setSpacing(1);
    const int side = strip->style()->pixelMetric(QStyle::PM_ToolBarIconSize) + 2;
    for (const QList<QAction *> &group : groups) {
        const int top = grid->rowCount();
        for (int index = 0; index < group.size(); ++index) {
            auto *button = new QToolButton;
            button->setDefaultAction(group[index]);
            button->setAutoRaise(true);
            button->setIconSize({side, side});
            // Each tool has a key of its own.
            button->setFocusPolicy(Qt::NoFocus);
            grid->addWidget(button, top + index / columns, index % columns);
        }
        grid->setRowMinimumHeight(grid->rowCount(), gap);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return strip;
}

} // namespace mazewright
