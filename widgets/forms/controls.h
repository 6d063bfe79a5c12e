#pragma once

#include "qtbase/qtext.h"

#include <QAction>
#include <QComboBox>
#include <QIcon>
#include <QLayout>
#include <QPalette>

class QDoubleSpinBox;
class QFormLayout;

class QLabel;
class QPushButton;
class QSpinBox;

// Standard widgets, set up the one way that all docks and dialogs use them.

namespace mazewright {

/// Where the themes keep the colour of a warning.
inline constexpr QPalette::ColorRole WarningRole = QPalette::BrightText;

/// By the name of its file in resources/icons. It follows the theme.
QIcon appIcon(const QString &name);

QFormLayout *newForm(QWidget *parent = nullptr);
/// For QFormLayout::setRowVisible(), which in Qt 6.4 can leave another row no height.
void showRow(QFormLayout *form, QWidget *field, bool isShown);
QSpinBox *newSpinBox(const QString &objectName, int least, int most, const QString &suffix = {});
QDoubleSpinBox *newLengthBox(const QString &objectName, double least, double most, int decimals,
                             const QString &suffix = {});
/// Narrow enough for a dock, whatever its items.
QComboBox *newComboBox(const QString &objectName);
/// Wrapped plain text in a quiet colour.
QLabel *newNote(const QString &text = {});
/// A note in the colour of a warning, for showObstacle().
QLabel *newWarning();
/// Hides the label if there is no reason.
void showObstacle(QLabel *warning, const Text &reason);

/// A button that triggers the action, and follows its text, tool tip and state.
QPushButton *newButton(QAction *action);
/// Buttons of equal width with no icons.
QLayout *newButtonRow(const QList<QAction *> &actions);

/// Disables a field with the reason as its tool tip, or enables it with the description.
void setObstacle(QWidget *field, const QString &reason, const QString &description = {});

/// Lets a dock's panel scroll when the dock gets too small for it.
QWidget *newScroller(QWidget *panel);

/// Sets the value unless it is so already, which would disturb typing.
void setQuietly(QSpinBox *box, int value);
void setQuietly(QDoubleSpinBox *box, double value);

/// A choice among a catalogue's rows, by name. Each item's data is the row's id.
template <class Table>
QComboBox *newComboBox(const QString &objectName, const Table &table)
{
    QComboBox *box = newComboBox(objectName);
    for (const auto &row : table)
        box->addItem(toQString(row.name), toQString(row.id));
    return box;
}

/// Any level and then each in order, so that an index is a level's number.
QComboBox *newLevelBox(const QString &objectName);

void selectId(QComboBox *box, std::string_view id);
/// Greys an item out with the reason as its tool tip; an empty reason enables it.
void setItemObstacle(QComboBox *box, int index, const Text &reason);

} // namespace mazewright
