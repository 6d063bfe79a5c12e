#include "dialogs/commands.h"

#include <QDialog>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QWidgetAction>

#include <algorithm>

namespace mazewright {
namespace {

QString bareName(QString text)
{
    return text.replace("&&", "\n").remove(u'&').remove(u'…').replace(u'\n', u'&');
}

QString plainTip(const QString &tip)
{
    return Qt::mightBeRichText(tip)
               ? QTextDocumentFragment::fromHtml(tip).toPlainText().simplified()
               : tip;
}

class CommandList
{
public:
    void addMenu(QMenu &menu, const QString &place)
    {
        emit menu.aboutToShow();
        for (QAction *action : menu.actions()) {
            if (!qobject_cast<const QWidgetAction *>(action)) {
                addAction(action, place);
                continue;
            }
            // A menu of thumbnails keeps an action for each.
            for (QAction *choice : menu.findChildren<QAction *>(Qt::FindDirectChildrenOnly)) {
                if (choice != menu.menuAction())
                    addAction(choice, place);
            }
        }
    }

    void addAction(QAction *action, const QString &place)
    {
        if (action->text().isEmpty() || !action->isVisible() || m_actions.contains(action))
            return;
        m_actions.insert(action);
        const QString name = bareName(action->text());
        if (QMenu *menu = action->menu()) {
            if (action->isEnabled())
                addMenu(*menu,
                        place.isEmpty() ? name : place + QStringView(u" › ").toString() + name);
            return;
        }
        m_names << name << action->iconText();
        const QString tip = plainTip(action->toolTip());
        m_commands.append(
            {name, place, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
             tip, action->isEnabled(), [action = QPointer(action)] {
                 if (action)
                     action->trigger();
             }});
    }

    void addButton(QAbstractButton *button, const QString &place)
    {
        const auto *tool = qobject_cast<const QToolButton *>(button);
        if (tool && tool->defaultAction()) {
            addAction(tool->defaultAction(), place);
        } else if (const QString name = bareName(button->text());
                   !name.isEmpty() && !m_names.contains(name)) {
            m_names << name;
            m_commands.append({name,
                               place,
                               {},
                               plainTip(button->toolTip()),
                               button->isEnabled(),
                               [button = QPointer(button)] {
                                   if (button)
                                       button->click();
                               }});
        }
    }

    QList<Command> take() { return std::move(m_commands); }

private:
    QList<Command> m_commands;
    QSet<const QAction *> m_actions;
    QSet<QString> m_names;
};

QString titleOfDockAround(const QWidget *widget)
{
    while (widget && !qobject_cast<const QDockWidget *>(widget))
        widget = widget->parentWidget();
    return widget ? widget->windowTitle() : QString();
}

} // namespace

QList<Command> commandsOf(const QMainWindow &window)
{
    CommandList list;
    for (QAction *entry : window.menuBar()->actions())
        list.addAction(entry, {});
    for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && !qobject_cast<const QDialog *>(button->window()))
            list.addButton(button, titleOfDockAround(button));
    }
    return list.take();
}

} // namespace mazewright
