#include "dialogs/commands.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QScrollArea>
#include <QTabWidget>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QWidgetAction>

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

QString titleOfDockAround(const QWidget *widget)
{
    while (widget && !qobject_cast<const QDockWidget *>(widget))
        widget = widget->parentWidget();
    return widget ? widget->windowTitle() : QString();
}

QString labelOfField(QWidget *field)
{
    for (const QFormLayout *form : field->parentWidget()->findChildren<QFormLayout *>()) {
        if (const auto *label = qobject_cast<const QLabel *>(form->labelForField(field)))
            return label->text();
    }
    return field->accessibleName();
}

/// Brings the dock and the tab that hold it to the front.
void reveal(QWidget *widget)
{
    for (QWidget *inner = widget; QWidget *outer = inner->parentWidget(); inner = outer) {
        if (auto *tabs = qobject_cast<QTabWidget *>(outer->parentWidget());
            tabs && tabs->indexOf(inner) >= 0)
            tabs->setCurrentWidget(inner);
        else if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(widget);
        else if (qobject_cast<QDockWidget *>(outer))
            outer->raise();
    }
}

/// On show, or only behind a tab of its dock.
bool isWithinReach(const QWidget *widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        const auto *tabs = qobject_cast<const QTabWidget *>(widget->parentWidget()->parentWidget());
        const bool isPageInDock =
            tabs && tabs->indexOf(widget) >= 0 && !titleOfDockAround(widget).isEmpty();
        if (widget->isHidden() && !isPageInDock)
            return false;
    }
    return widget->isVisible() && !qobject_cast<const QDialog *>(widget);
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
                                   if (button) {
                                       reveal(button);
                                       button->click();
                                   }
                               }});
        }
    }

    /// Running it gives it the focus.
    void addField(QWidget *field, const QString &label, const QString &place)
    {
        QStringList words{plainTip(field->toolTip())};
        const auto *box = qobject_cast<const QComboBox *>(field);
        for (int index = 0; box && index < box->count(); ++index)
            words << box->itemText(index);
        words.removeAll(QString());
        m_commands.append({bareName(label),
                           place,
                           {},
                           words.join(", "),
                           field->isEnabled(),
                           [field = QPointer(field)] {
                               if (field) {
                                   reveal(field);
                                   field->setFocus();
                               }
                           }});
    }

    QList<Command> take() { return std::move(m_commands); }

private:
    QList<Command> m_commands;
    QSet<const QAction *> m_actions;
    QSet<QString> m_names;
};

} // namespace

QList<Command> commandsOf(const QMainWindow &window)
{
    CommandList list;
    for (QAction *entry : window.menuBar()->actions())
        list.addAction(entry, {});
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        auto *button = qobject_cast<QAbstractButton *>(widget);
        const bool isField = qobject_cast<QComboBox *>(widget)
                             || qobject_cast<QAbstractSpinBox *>(widget)
                             || qobject_cast<QLineEdit *>(widget);
        if ((!button && !isField) || !isWithinReach(widget))
            continue;
        if (button)
            list.addButton(button, titleOfDockAround(widget));
        else if (const QString label = labelOfField(widget); !label.isEmpty())
            list.addField(widget, label, titleOfDockAround(widget));
    }
    return list.take();
}

} // namespace mazewright
