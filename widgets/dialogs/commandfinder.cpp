#include "dialogs/commandfinder.h"

#include "dialogs/wordsearch.h"
#include "forms/controls.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mazewright {

void CommandFinder::run(QMainWindow *window)
{
    std::function<void()> chosen;
    if (CommandFinder finder(window); finder.exec() == Accepted)
        chosen = finder.current()->run;
    if (chosen)
        chosen();
}

CommandFinder::CommandFinder(QMainWindow *window)
    : QDialog(window)
    , m_commands(commandsOf(*window))
    , m_field(new QLineEdit)
    , m_list(new QTreeWidget)
    , m_note(newNote())
{
    setWindowTitle(tr("Find a Command"));
    m_field->setObjectName("commandName");
    m_field->setAccessibleName(windowTitle());
    m_field->setPlaceholderText(tr("Type a part of its name"));
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_note->setObjectName("commandNote");
    m_note->setAlignment(Qt::AlignTop);
    m_note->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    layout->addWidget(m_note);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 26);

    connect(m_field, &QLineEdit::textChanged, this, &CommandFinder::filter);
    connect(m_field, &QLineEdit::returnPressed, this, &CommandFinder::acceptIfEnabled);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandFinder::acceptIfEnabled);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this] { m_note->setText(current() ? current()->description : QString()); });
    filter({});
}

void CommandFinder::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array steering{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (std::ranges::count(steering, event->key()) == 0) {
        QDialog::keyPressEvent(event);
        return;
    }
    // Sent as an event, a key that the list has no use for would come back here.
    static_cast<QObject *>(m_list)->event(event);
}

const Command *CommandFinder::current() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return item ? &m_commands[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

void CommandFinder::filter(const QString &text)
{
    const WordSearch search(text);
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < m_commands.size(); ++index) {
        const Command &command = m_commands[index];
        if (const int score =
                search.scoreOf(command.name, command.place + u' ' + command.description);
            score > 0)
            ranked.emplace_back(-2 * score - int(command.isEnabled), index);
    }
    std::ranges::sort(ranked);

    m_list->clear();
    for (const auto &[rank, index] : ranked) {
        const Command &command = m_commands[index];
        auto *item = new QTreeWidgetItem(m_list, {command.name, command.place, command.keys});
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, palette().placeholderText());
        if (!command.isEnabled)
            item->setForeground(0, palette().brush(QPalette::Disabled, QPalette::Text));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (ranked.empty())
        m_note->setText(tr("No command has that name here. The manual (F1) can be searched too."));
}

void CommandFinder::acceptIfEnabled()
{
    if (current() && current()->isEnabled)
        accept();
}

} // namespace mazewright
