#include "dialogs/programdialog.h"

#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "programs/knownprograms.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mazewright {

namespace {

QLineEdit *newCommandField(const QString &name, const QString &example)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(example);
    field->setMaxLength(Program::LongestCommand);
    return field;
}

QLayout *withButton(QWidget *field, QPushButton *button)
{
    button->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

} // namespace

ProgramDialog::ProgramDialog(QWidget *parent)
    : QDialog(parent)
    , m_known(newComboBox("knownPrograms"))
    , m_forget(new QPushButton(tr("Forget")))
    , m_command(newCommandField("command", "python3 solver.py"))
    , m_folder(newCommandField("folder", {}))
    , m_build(newCommandField("build", tr("None, or such as: make")))
    , m_protocol(newComboBox("protocol", protocols()))
    , m_timeout(newLengthBox("timeout", 0.1, Program::MostSeconds, 1, tr(" s")))
    , m_resetAfter(newSpinBox("resetAfter", 0, 1'000'000, tr(" moves")))
{
    setWindowTitle(tr("Add a Program"));
    setMinimumWidth(540);
    m_resetAfter->setSpecialValueText(tr("Never"));
    m_resetAfter->setToolTip(
        tr("When wasReset turns true, as if the Reset button of mms were pressed"));
    auto *choose = new QPushButton(tr("Choose…"));

    QFormLayout *form = newForm(this);
    form->addRow(tr("Program"), withButton(m_known, m_forget));
    form->addRow(tr("Command"), m_command);
    form->addRow(tr("Folder"), withButton(m_folder, choose));
    form->addRow(tr("Build first"), m_build);
    form->addRow(tr("Protocol"), m_protocol);
    form->addRow(tr("Time limit"), m_timeout);
    form->addRow(tr("Reset after"), m_resetAfter);
    form->addRow(
        newNote(tr("The commands run in the folder, with your own rights and without a shell.")));
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Race"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    form->addRow(buttons);

    connect(m_known, &QComboBox::activated, this,
            [this](int index) { showProgram(m_programs[index]); });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        forgetProgram(m_programs[m_known->currentIndex()]);
        listKnown();
    });
    connect(choose, &QPushButton::clicked, this, &ProgramDialog::browse);
    connect(m_command, &QLineEdit::textChanged, this, &ProgramDialog::followFields);
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &ProgramDialog::followFields);
    listKnown();
    m_command->setFocus();
}

Program ProgramDialog::program() const
{
    const auto textOf = [](const QLineEdit *field) {
        return field->text().replace(u'\t', u' ').trimmed();
    };
    QString folder = textOf(m_folder);
    if (folder == "~" || folder.startsWith("~/"))
        folder.replace(0, 1, QDir::homePath());
    return {.command = textOf(m_command).toStdString(),
            .folder = QDir(folder).absolutePath().toStdString(),
            .build = textOf(m_build).toStdString(),
            .protocol = protocols()[m_protocol->currentIndex()].value,
            .timeout = m_timeout->value(),
            .resetAfter = m_resetAfter->value()};
}

void ProgramDialog::listKnown()
{
    m_programs = knownPrograms();
    m_known->clear();
    m_known->addItem(tr("A new one"));
    for (const Program &known : m_programs)
        m_known->addItem(toQString(known.command) + "  ·  "
                         + QDir(toQString(known.folder)).dirName());
    m_programs.insert(m_programs.begin(),
                      {.folder = m_programs.empty() ? QDir::currentPath().toStdString()
                                                    : m_programs.front().folder});
    showProgram(m_programs.front());
}

void ProgramDialog::showProgram(const Program &program)
{
    m_command->setText(toQString(program.command));
    m_folder->setText(toQString(program.folder));
    m_build->setText(toQString(program.build));
    selectId(m_protocol, idOf(protocols(), program.protocol));
    m_timeout->setValue(program.timeout);
    m_resetAfter->setValue(program.resetAfter);
    followFields();
}

void ProgramDialog::browse()
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Folder"), m_folder->text());
        !folder.isEmpty())
        m_folder->setText(folder);
}

void ProgramDialog::followFields()
{
    m_forget->setEnabled(m_known->currentIndex() > 0);
    m_resetAfter->setEnabled(program().protocol == Program::Protocol::Mms);
    m_accept->setEnabled(!program().command.empty());
}

} // namespace mazewright
