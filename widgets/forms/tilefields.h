#pragma once

#include "formats/format.h"

#include <QObject>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace mazewright {

/// Keeps the rows of a form that say how a maze becomes tiles: variable, values, widths, border.
class TileFields : public QObject
{
    Q_OBJECT

public:
    /// The rows go where the form now ends.
    TileFields(QFormLayout *form, QObject *parent);

    /// Shows only what applies to this format and this maze.
    void showFor(const Format &format, const Maze &maze);
    void applyTo(WriteOptions &options) const;

signals:
    void edited();

private:
    QFormLayout *m_form;
    QLineEdit *m_variable;
    QSpinBox *m_wallValue;
    QSpinBox *m_floorValue;
    QSpinBox *m_wallWidth;
    QSpinBox *m_corridorWidth;
    QWidget *m_values;
    QWidget *m_widths;
    QCheckBox *m_keepOpenings;
    QCheckBox *m_listsEnds;
    /// The user's choice of border lasts until a format has another default.
    std::optional<bool> m_closesByDefault;
};

} // namespace mazewright
