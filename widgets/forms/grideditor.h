#pragma once

#include "grid/gridcatalogue.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace mazewright {

/// Rows in a form for a grid's kind and size.
class GridEditor : public QObject
{
    Q_OBJECT

public:
    explicit GridEditor(QFormLayout *form);

    GridSpec spec() const;
    void setSpec(const GridSpec &spec);

signals:
    /// By the user.
    void edited();

private:
    void followKind();

    QFormLayout *m_form;
    QComboBox *m_kind;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    std::uint64_t m_seed = 0;
};

} // namespace mazewright
