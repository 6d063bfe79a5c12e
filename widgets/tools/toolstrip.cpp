#include "tools/toolstrip.h"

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
    for (const QList<QAction *> &group : groups) {
        const int top = grid->rowCount();
        for (int index = 0; index < group.size(); ++index) {
            auto *button = new QToolButton;
            button->setDefaultAction(group[index]);
            button->setAutoRaise(true);
            button->setIconSize({side, side});
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            const QSize text = strip->fontMetrics().size(0, button->text());
            button->setMinimumSize(text.width() + 8, side + text.height() + 6);
            button->setMaximumHeight(button->minimumHeight());
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            // Each tool has a key of its own.
            button->setFocusPolicy(Qt::NoFocus);
            grid->addWidget(button, top + index / columns, index % columns);
        }
        grid->setRowMinimumHeight(grid->rowCount(), gap);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    strip->setFixedWidth(grid->minimumSize().width());
    return strip;
}

} // namespace mazewright
