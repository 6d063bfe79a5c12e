#include "forms/solverlist.h"

#include "forms/controls.h"
#include "forms/solvereditor.h"
#include "playback/solverlane.h"
#include "programs/knownprograms.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mazewright {

SolverList::SolverList(const Maze &maze, std::vector<SolverChoice> choices, Limits limits,
                       QWidget *parent)
    : QWidget(parent)
    , m_maze(maze)
    , m_choices(std::move(choices))
    , m_limits(limits)
    , m_list(new QListWidget)
    , m_add(new QPushButton(tr("&Add")))
    , m_remove(new QPushButton(tr("&Remove")))
    , m_idea(newNote())
{
    m_add->setObjectName("addSolver");
    m_list->setAccessibleName(tr("Solvers"));
    m_list->setFixedHeight(150);
    QFormLayout *form = newForm();
    m_editor = new SolverEditor(form, knownPrograms());
    m_editor->offerFor(maze);
    form->addRow(m_idea);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(m_add, 1, 0);
    layout->addWidget(m_remove, 1, 1);
    layout->addLayout(form, 0, 2, 2, 1);
    layout->setColumnMinimumWidth(2, 280);
    layout->setColumnStretch(2, 1);

    for (QPushButton *button : {m_add, m_remove})
        button->setAutoDefault(false);
    connect(m_add, &QPushButton::clicked, this, &SolverList::addUnused);
    connect(m_remove, &QPushButton::clicked, this, &SolverList::removeSelected);
    connect(m_list, &QListWidget::currentRowChanged, this, &SolverList::showSelected);
    connect(m_editor, &SolverEditor::edited, this, [this] {
        m_choices[m_list->currentRow()] = m_editor->choice();
        refresh(m_list->currentRow());
    });
    refresh(0);
}

void SolverList::addUnused()
{
    const auto unused = std::ranges::find_if(solvers(), [this](const Solver &solver) {
        return solver.whyNot(m_maze).isEmpty()
               && std::ranges::count(m_choices, solver.id, &SolverChoice::id) == 0;
    });
    m_choices.push_back(unused == solvers().end() ? SolverChoice()
                                                  : SolverChoice{std::string(unused->id)});
    refresh(int(m_choices.size()) - 1);
}

void SolverList::removeSelected()
{
    m_choices.erase(m_choices.begin() + m_list->currentRow());
    refresh(std::min(m_list->currentRow(), int(m_choices.size()) - 1));
}

void SolverList::refresh(int selected)
{
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const SolverChoice &choice : m_choices)
            m_list->addItem(describe(choice));
        m_list->setCurrentRow(selected);
    }
    m_add->setEnabled(std::ssize(m_choices) < m_limits.most);
    m_remove->setEnabled(std::ssize(m_choices) > m_limits.fewest);
    showSelected();
}

void SolverList::showSelected()
{
    m_editor->setChoice(m_choices[m_list->currentRow()]);
    m_idea->setText(toQString(m_editor->solver().explanation.idea));
}

} // namespace mazewright
