#include "forms/dialoglayout.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace mazewright {

QDialogButtonBox *newDialogButtons(QDialog *dialog, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void layOutWithPreview(QDialog *dialog, QLayout *form, QWidget *preview, QWidget *buttons)
{
    auto *layout = new QGridLayout(dialog);
    layout->setColumnMinimumWidth(0, 310);
    layout->setHorizontalSpacing(16);
    layout->addLayout(form, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
}

} // namespace mazewright
