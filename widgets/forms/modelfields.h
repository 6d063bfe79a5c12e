#pragma once

#include "formats/format.h"

#include <QObject>

class QDoubleSpinBox;
class QFormLayout;

namespace mazewright {

/// Keeps the rows of a form for a cutter or a 3D printer: kerf, wall height and base.
class ModelFields : public QObject
{
    Q_OBJECT

public:
    /// The rows go where the form now ends.
    ModelFields(QFormLayout *form, QObject *parent);

    /// Shows only what applies.
    void showFor(const Format &format, Plotter plotter);
    ModelOptions options() const;

signals:
    void edited();

private:
    QDoubleSpinBox *addLength(const QString &name, const QString &label, double least,
                              double usual);

    QFormLayout *m_form;
    QDoubleSpinBox *m_kerf;
    QDoubleSpinBox *m_wallHeight;
    QDoubleSpinBox *m_base;
};

} // namespace mazewright
