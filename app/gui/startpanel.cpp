#include "gui/startpanel.h"

#include "forms/controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {

StartPanel::StartPanel()
    : m_close(new QToolButton)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->addStretch();
    const auto add = [&](Job job, const QString &id, const QString &name, const QString &tip) {
        auto *button = new QToolButton;
        button->setObjectName(id);
        button->setIcon(appIcon(id));
        button->setIconSize({84, 56});
        button->setText(name);
        button->setToolTip(tip);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setAutoRaise(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, job] { emit chosen(job); });
    };
    add(Job::Draw, "start-draw", tr("Draw a maze"), tr("An empty grid and a pen"));
    add(Job::Picture, "start-picture", tr("From a picture"),
        tr("A maze inside your drawing, a portrait in walls, or a photograph of a maze"));
    add(Job::Worksheet, "start-worksheet", tr("A worksheet"),
        tr("A maze with a line for the name, and its answer"));
    add(Job::Book, "start-book", tr("A book"), tr("A paperback with its cover, ready to upload"));
    add(Job::Race, "start-race", tr("A race"), tr("Four solvers side by side"));
    row->addStretch();

    m_close->setObjectName("closeStart");
    m_close->setIcon(appIcon("dock-close"));
    m_close->setAutoRaise(true);
    m_close->setAccessibleName(tr("Put these away"));
    m_close->setToolTip(m_close->accessibleName());
    row->addWidget(m_close, 0, Qt::AlignTop);
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);
}

void StartPanel::setAlone(bool isAlone)
{
    m_close->setHidden(isAlone);
    setVisible(isAlone);
}

} // namespace mazewright
