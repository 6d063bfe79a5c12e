#pragma once

#include "rules/ruleplan.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace mazewright {

/// Rows in a form for the rules that a new maze is to have.
class RulePlanEditor : public QObject
{
    Q_OBJECT

public:
    explicit RulePlanEditor(QFormLayout *form);

    RulePlan plan() const;
    void setPlan(const RulePlan &plan);

signals:
    /// By the user.
    void edited();
    /// Return was pressed after a message.
    void entered();

private:
    void editQuestions();
    void announce();
    void showRows();

    QFormLayout *m_form;
    std::vector<std::pair<QSpinBox *, int RulePlan::*>> m_counts;
    QLineEdit *m_message;
    QComboBox *m_trail;
    QSpinBox *m_step;
    QCheckBox *m_hasNoWalls;
    QComboBox *m_asks;
    QSpinBox *m_limit;
    QPushButton *m_list;
    std::vector<QuizItem> m_questions;
    bool m_isShowing = false;
};

} // namespace mazewright
