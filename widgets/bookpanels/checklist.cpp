#include "bookpanels/checklist.h"

#include <QAction>
#include <QMenu>
#include <QSizePolicy>

namespace mazewright {

CheckList::CheckList(const QString &objectName)
{
    setObjectName(objectName);
    setMenu(new QMenu(this));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CheckList::addChoice(const QString &id, const QString &name)
{
    QAction *action = menu()->addAction(name);
    action->setObjectName(objectName() + u'-' + id);
    action->setData(id);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, id](bool isTicked) {
        QStringList ids = m_ticked;
        if (isTicked)
            ids.append(id);
        else if (ids.size() > ids.count(id))
            ids.removeAll(id);
        setTicked(ids);
        emit edited();
    });
}

void CheckList::setExtraChoices(const QStringList &ids)
{
    if (ids == m_extras)
        return;
    qDeleteAll(menu()->actions().last(m_extras.size()));
    m_extras = ids;
    for (const QString &id : ids)
        addChoice(id, QString(id).replace(u'&', "&&"));
}

void CheckList::setTicked(const QStringList &ids)
{
    m_ticked = ids;
    QStringList names;
    for (QAction *action : menu()->actions()) {
        action->setChecked(ids.contains(action->data().toString()));
        if (action->isChecked())
            names.append(action->text());
    }
    setText(names.size() <= 2 ? names.join(", ")
                              : tr("%1 and %2 more").arg(names.first()).arg(names.size() - 1));
    setToolTip("<p>" + names.join(", ").replace("&&", "&").toHtmlEscaped());
}

} // namespace mazewright
