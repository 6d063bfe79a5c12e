#pragma once

#include "solvers/program.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace mazewright {

/// Asks for a program's command, folder and protocol, offering those that were added before.
class ProgramDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ProgramDialog(QWidget *parent);

    Program program() const;

private:
    void listKnown();
    void showProgram(const Program &program);
    void browse();
    void followFields();

    std::vector<Program> m_programs;
    QComboBox *m_known;
    QPushButton *m_forget;
    QLineEdit *m_command;
    QLineEdit *m_folder;
    QLineEdit *m_build;
    QComboBox *m_protocol;
    QDoubleSpinBox *m_timeout;
    QSpinBox *m_resetAfter;
    QPushButton *m_accept = nullptr;
};

} // namespace mazewright
