#include "forms/grideditor.h"

#include "forms/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace mazewright {

GridEditor::GridEditor(QFormLayout *form)
    : QObject(form)
    , m_form(form)
    , m_kind(newComboBox("gridKind", gridTypes()))
    , m_columns(newSpinBox("columns", 1, GridSpec().columns))
    , m_rows(newSpinBox("rows", 1, GridSpec().rows))
{
    m_columns->setValue(GridSpec().columns);
    form->addRow(tr("Kind"), m_kind);
    form->addRow(tr("Columns"), m_columns);
    form->addRow(tr("Rows"), m_rows);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GridEditor::followKind);
    connect(m_columns, &QSpinBox::valueChanged, this, &GridEditor::edited);
    connect(m_rows, &QSpinBox::valueChanged, this, &GridEditor::edited);
    followKind();
}

GridSpec GridEditor::spec() const
{
    const GridType &type = gridTypes()[m_kind->currentIndex()];
    return {std::string(type.id), (type.hasRings ? m_rows : m_columns)->value(), m_rows->value(),
            type.isRandom ? m_seed : 0};
}

void GridEditor::setSpec(const GridSpec &spec)
{
    // Setting a spin box that is being typed in would move its cursor.
    if (spec == this->spec())
        return;
    const QSignalBlocker blocker(this);
    m_seed = spec.seed;
    selectId(m_kind, spec.id);
    if (!gridTypes()[m_kind->currentIndex()].hasRings)
        m_columns->setValue(spec.columns);
    m_rows->setValue(spec.rows);
}

void GridEditor::followKind()
{
    const GridType &type = gridTypes()[m_kind->currentIndex()];
    {
        const QSignalBlocker blocker(this);
        m_columns->setMaximum(type.maxSize);
        m_rows->setMaximum(type.maxSize);
    }
    setObstacle(m_columns,
                type.hasRings ? tr("The size of this grid is its number of rings") : QString());
    static_cast<QLabel *>(m_form->labelForField(m_rows))
        ->setText(type.hasRings ? tr("Rings") : tr("Rows"));
    emit edited();
}

} // namespace mazewright
