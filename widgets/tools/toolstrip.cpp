#include "tools/toolstrip.h"

#include <QAction>
#include <QGridLayout>
#include <QStyle>
#include <QToolButton>

namespace mazewright {

QWidget *newToolStrip(const QList<QList<QAction *>> &groups, int columns)
{
    constexpr int gap = 4;
    auto *strip = new QWidget;
    auto *grid = new QGridLayout(strip);
    grid->setContentsMargins(2, 4, 2, 4);
    grid->setSpacing(1);
    const int side = strip->style()->pixelMetric(QStyle::PM_ToolBarIconSize);
    QFont small = strip->font();
    small.setPointSizeF(0.8 * small.pointSizeF());
    strip->setFont(small);
    const QFontMetrics metrics(small);
    int widest = side;
    for (const QList<QAction *> &group : groups) {
        for (const QAction *tool : group)
            widest = std::max(widest, metrics.horizontalAdvance(tool->iconText()));
    }
    for (const QList<QAction *> &group : groups) {
        const int top = grid->rowCount();
        for (int index = 0; index < group.size(); ++index) {
            auto *button = new QToolButton;
            button->setDefaultAction(group[index]);
            button->setAutoRaise(true);
            button->setIconSize({side, side});
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setFixedSize(widest + 6, side + metrics.height() + 6);
            // Each tool has a key of its own.
            button->setFocusPolicy(Qt::NoFocus);
            grid->addWidget(button, top + index / columns, index % columns);
        }
        grid->setRowMinimumHeight(grid->rowCount(), gap);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // A tab in the background must not make the window taller than a small screen.
    strip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return strip;
}

} // namespace mazewright
