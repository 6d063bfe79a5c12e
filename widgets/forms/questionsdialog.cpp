#include "forms/questionsdialog.h"

#include "formats/ruletexts.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "prompts/filedialogs.h"
#include "prompts/messages.h"
#include "qtbase/files.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace mazewright {

QuestionsDialog::QuestionsDialog(const std::vector<QuizItem> &questions, QWidget *parent)
    : QDialog(parent)
    , m_text(new QPlainTextEdit(textOf(questions)))
    , m_report(newNote())
{
    setWindowTitle(tr("Questions"));
    m_text->setObjectName("questionList");
    m_text->setAccessibleName(tr("Questions"));
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(tr("What do bees make?, honey, milk, silk"));
    m_report->setObjectName("report");
    QDialogButtonBox *buttons = newDialogButtons(this, tr("OK"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    const QPushButton *open = buttons->addButton(tr("Open CSV…"), QDialogButtonBox::ResetRole);

    auto *column = new QVBoxLayout(this);
    column->addWidget(newNote(tr("One to a line: the question, the right answer, and then wrong "
                                 "answers. You can paste the cells of a spreadsheet.")));
    column->addWidget(m_text, 1);
    column->addWidget(m_report);
    column->addWidget(buttons);
    resize(36 * fontMetrics().height(), 24 * fontMetrics().height());

    connect(open, &QPushButton::clicked, this, &QuestionsDialog::openFile);
    connect(m_text, &QPlainTextEdit::textChanged, this, &QuestionsDialog::check);
    check();
}

void QuestionsDialog::openFile()
{
    const QString path =
        askOpenPath(this, tr("Open Questions"), tr("Lists (*.csv *.tsv *.txt);;All files (*)"));
    try {
        if (!path.isEmpty())
            m_text->setPlainText(textOf(
                namingFile(path, [&path] { return readQuestions(Source(readFile(path))); })));
    } catch (const Error &error) {
        showError(this, tr("The questions could not be read."), toSentence(error.text()));
    }
}

void QuestionsDialog::check()
{
    m_questions.clear();
    try {
        m_questions = readQuestions(Source(m_text->toPlainText().toUtf8()));
        m_report->setText(tr("%n question(s).", nullptr, int(m_questions.size())));
    } catch (const Error &error) {
        m_report->setText(m_text->document()->isEmpty() ? QString() : toSentence(error.text()));
    }
    m_accept->setEnabled(!m_questions.empty());
}

} // namespace mazewright
