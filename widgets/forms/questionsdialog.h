#pragma once

#include "rules/quiz.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace mazewright {

/// A teacher's list, typed, pasted or opened. It can be accepted only while it is sound.
class QuestionsDialog : public QDialog
{
    Q_OBJECT

public:
    QuestionsDialog(const std::vector<QuizItem> &questions, QWidget *parent);

    const std::vector<QuizItem> &questions() const { return m_questions; }

private:
    void openFile();
    void check();

    QPlainTextEdit *m_text;
    QLabel *m_report;
    QPushButton *m_accept = nullptr;
    std::vector<QuizItem> m_questions;
};

} // namespace mazewright
