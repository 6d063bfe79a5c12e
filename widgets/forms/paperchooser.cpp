#include "forms/paperchooser.h"

#include "forms/controls.h"
#include "print/pagesize.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace mazewright {

namespace {

QSizeF upright(QSizeF page)
{
    return page.width() > page.height() ? page.transposed() : page;
}

} // namespace

PaperChooser::PaperChooser(QFormLayout *form)
    : QObject(form)
    , m_size(newComboBox("pageSize"))
    , m_landscape(new QCheckBox(tr("Landscape")))
{
    m_size->setEditable(true);
    m_size->setInsertPolicy(QComboBox::NoInsert);
    m_size->setCompleter(nullptr);
    m_size->addItems({"A4", "Letter", "A5", "A3", "5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in",
                      "8.25x8.25in", "8.5x8.5in"});
    m_landscape->setObjectName("landscape");
    form->addRow(tr("Size"), m_size);
    form->addRow(QString(), m_landscape);
    setObstacle({});

    // A size that is half typed is no size, so this field waits for Return or for the focus to go.
    connect(m_size, &QComboBox::activated, this, &PaperChooser::edited);
    connect(m_size->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (m_size->lineEdit()->isModified()) {
            m_size->lineEdit()->setModified(false);
            emit edited();
        }
    });
    connect(m_landscape, &QCheckBox::clicked, this, &PaperChooser::edited);
}

QSizeF PaperChooser::paper() const
{
    const QSizeF typed = parsePageSize(m_size->currentText());
    return m_landscape->isChecked() ? upright(typed).transposed() : typed;
}

void PaperChooser::setPaper(QSizeF paper)
{
    const QSizeF size = upright(paper);
    m_size->setEditText(QString("%1x%2mm").arg(size.width()).arg(size.height()));
    for (int index = 0; index < m_size->count(); ++index) {
        if (parsePageSize(m_size->itemText(index)) == size) {
            m_size->setCurrentIndex(index);
            m_size->setEditText(m_size->itemText(index));
        }
    }
    m_landscape->setChecked(paper != size);
}

void PaperChooser::setObstacle(const QString &reason)
{
    mazewright::setObstacle(m_size, reason,
                            tr("Pick a size, or type any, such as 170x240mm or 7.5x9.25in"));
    mazewright::setObstacle(m_landscape, reason);
}

} // namespace mazewright
