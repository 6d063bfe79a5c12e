#include "forms/ruleplaneditor.h"

#include "formats/ruletexts.h"
#include "forms/controls.h"
#include "forms/questionsdialog.h"
#include "rules/rulekind.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace mazewright {

namespace {

/// In the box of questions, after none and the kinds of sum.
constexpr int OwnList = 5;

} // namespace

RulePlanEditor::RulePlanEditor(QFormLayout *form)
    : QObject(form)
    , m_form(form)
    , m_message(new QLineEdit)
    , m_trail(newComboBox("trail"))
    , m_step(newSpinBox("trailStep", 1, ValueTrail::LargestStep))
    , m_hasNoWalls(new QCheckBox(tr("With no walls")))
    , m_asks(newComboBox("asks"))
    , m_limit(newSpinBox("sumsLimit", 2, Sums::Largest))
    , m_list(new QPushButton)
{
    for (const RuleKind &kind : ruleKinds()) {
        if (!kind.count)
            continue;
        // The least is the most that still asks for nothing.
        RulePlan one;
        one.*kind.count = 1;
        QSpinBox *box =
            newSpinBox("rule-" + toQString(kind.id), kind.isAsked(one) ? 0 : 1, kind.most);
        box->setToolTip(toQString(kind.help));
        form->addRow(toQString(kind.name), box);
        m_counts.emplace_back(box, kind.count);
        connect(box, &QSpinBox::valueChanged, this, &RulePlanEditor::announce);
    }
    m_message->setObjectName("message");
    m_message->setToolTip(tr("The letters along the solution spell this"));
    // In the order of ValueTrail::Kind and of Sums::Kind.
    m_trail->addItems({tr("None", "no trail"), tr("Multiples"), tr("Counting"), tr("Even numbers"),
                       tr("Odd numbers"), tr("The alphabet")});
    m_asks->addItems({tr("None", "no questions"), tr("Adding"), tr("Subtracting"),
                      tr("Multiplying"), tr("Dividing"), tr("Your own list")});
    m_step->setValue(3);
    m_limit->setValue(Sums().limit);
    m_limit->setToolTip(tr("The largest sum, or the largest factor"));
    m_list->setObjectName("editQuestions");
    m_message->setPlaceholderText(toQString(Text::tr("Secret message")));
    m_message->setAccessibleName(m_message->placeholderText());
    form->addRow(m_message);
    form->addRow(tr("Trail"), m_trail);
    form->addRow(tr("Step", "of a trail"), m_step);
    form->addRow(m_hasNoWalls);
    form->addRow(tr("Questions"), m_asks);
    form->addRow(tr("Up to"), m_limit);
    form->addRow(m_list);

    connect(m_message, &QLineEdit::textEdited, this, &RulePlanEditor::announce);
    connect(m_message, &QLineEdit::returnPressed, this, &RulePlanEditor::entered);
    connect(m_trail, &QComboBox::currentIndexChanged, this, &RulePlanEditor::announce);
    connect(m_asks, &QComboBox::currentIndexChanged, this, [this](int index) {
        // Times tables end at 10.
        constexpr int largestTable = 10;
        const bool hasFactors =
            index - 1 == int(Sums::Kind::Multiply) || index - 1 == int(Sums::Kind::Divide);
        if (!m_isShowing && m_limit->value() == (hasFactors ? Sums().limit : largestTable)) {
            const QSignalBlocker quiet(m_limit);
            m_limit->setValue(hasFactors ? largestTable : Sums().limit);
        }
        if (!m_isShowing && index == OwnList && m_questions.empty())
            editQuestions();
        else
            announce();
    });
    for (const QSpinBox *box : {m_step, m_limit})
        connect(box, &QSpinBox::valueChanged, this, &RulePlanEditor::announce);
    connect(m_hasNoWalls, &QCheckBox::toggled, this, &RulePlanEditor::announce);
    connect(m_list, &QPushButton::clicked, this, &RulePlanEditor::editQuestions);
    showRows();
}

RulePlan RulePlanEditor::plan() const
{
    RulePlan plan{.message = messageOf(m_message->text())};
    for (const auto &[box, count] : m_counts)
        plan.*count = box->value() > box->minimum() ? box->value() : 0;
    if (m_trail->currentIndex() > 0) {
        plan.trail = ValueTrail{ValueTrail::Kind(m_trail->currentIndex() - 1)};
        plan.trail->step = plan.trail->hasStep() ? m_step->value() : 1;
        plan.hasNoWalls = m_hasNoWalls->isChecked();
    }
    if (m_asks->currentIndex() == OwnList)
        plan.questions = m_questions;
    else if (m_asks->currentIndex() > 0)
        plan.sums = Sums{Sums::Kind(m_asks->currentIndex() - 1), m_limit->value()};
    return plan;
}

void RulePlanEditor::setPlan(const RulePlan &plan)
{
    const QScopedValueRollback showing(m_isShowing, true);
    for (const auto &[box, count] : m_counts)
        setQuietly(box, std::max(box->minimum(), plan.*count));
    if (messageOf(m_message->text()) != plan.message)
        m_message->setText(textOf(plan.message));
    m_trail->setCurrentIndex(plan.trail ? 1 + int(plan.trail->kind) : 0);
    m_asks->setCurrentIndex(plan.sums ? 1 + int(plan.sums->kind)
                                      : OwnList * int(!plan.questions.empty()));
    if (!plan.questions.empty())
        m_questions = plan.questions;
    showRows();
    if (plan.trail)
        m_hasNoWalls->setChecked(plan.hasNoWalls);
    if (plan.trail && plan.trail->hasStep())
        setQuietly(m_step, plan.trail->step);
    if (plan.sums)
        setQuietly(m_limit, plan.sums->limit);
}

void RulePlanEditor::editQuestions()
{
    QuestionsDialog dialog(m_questions, m_list->window());
    if (dialog.exec() == QDialog::Accepted)
        m_questions = dialog.questions();
    m_asks->setCurrentIndex(m_questions.empty() ? 0 : OwnList);
    announce();
}

void RulePlanEditor::announce()
{
    if (m_isShowing)
        return;
    showRows();
    emit edited();
}

void RulePlanEditor::showRows()
{
    const std::optional<ValueTrail> trail = plan().trail;
    m_step->setMinimum(trail && trail->kind == ValueTrail::Kind::Multiples ? 2 : 1);
    showRow(m_form, m_step, trail && trail->hasStep());
    showRow(m_form, m_hasNoWalls, trail.has_value());
    showRow(m_form, m_limit, plan().sums.has_value());
    showRow(m_form, m_list, m_asks->currentIndex() == OwnList);
    m_list->setText(tr("Edit the List (%1)…").arg(m_questions.size()));
}

} // namespace mazewright
