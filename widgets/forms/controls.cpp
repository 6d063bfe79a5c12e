#include "forms/controls.h"

#include "analysis/difficulty.h"
#include "analysis/levelscale.h"

#include <QAction>
#include <QCoreApplication>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStandardItem>
#include <QStandardItemModel>

namespace mazewright {

namespace {

/// Asks for just the height that its panel needs, which QScrollArea does not.
class PanelScroller final : public QScrollArea
{
public:
    explicit PanelScroller(QWidget *panel)
    {
        setWidget(panel);
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().averageCharWidth() * 38, widget()->sizeHint().height()};
    }
};

/// The wheel scrolls a panel past the fields that do not have the focus.
class WheelGuard final : public QObject
{
public:
    explicit WheelGuard(QWidget *field)
        : QObject(field)
    {
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool passes =
            event->type() == QEvent::Wheel && !static_cast<QWidget *>(watched)->hasFocus();
        if (passes)
            event->ignore();
        return passes;
    }
};

} // namespace

QWidget *newScroller(QWidget *panel)
{
    return new PanelScroller(panel);
}

void setObstacle(QWidget *field, const QString &reason, const QString &description)
{
    field->setEnabled(reason.isEmpty());
    field->setToolTip(reason.isEmpty() ? description : reason);
}

QFormLayout *newForm(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setVerticalSpacing(5);
    form->setHorizontalSpacing(8);
    return form;
}

// A hidden row remembers its place, and gives its lack of height to the row that has taken it.
// One that is put in anew has no place.
void showRow(QFormLayout *form, QWidget *field, bool isShown)
{
    int row = -1;
    QFormLayout::ItemRole role = QFormLayout::FieldRole;
    form->getWidgetPosition(field, &row, &role);
    if (!isShown && form->isRowVisible(row)) {
        QWidget *label = form->labelForField(field);
        // A widget knows only one item, so the old ones go first.
        const QFormLayout::TakeRowResult taken = form->takeRow(row);
        delete taken.labelItem;
        delete taken.fieldItem;
        if (role == QFormLayout::SpanningRole)
            form->insertRow(row, field);
        else
            form->insertRow(row, label, field);
    }
    form->setRowVisible(row, isShown);
}

QSpinBox *newSpinBox(const QString &objectName, int least, int most, const QString &suffix)
{
    auto *box = new QSpinBox;
    new WheelGuard(box);
    box->setObjectName(objectName);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setAccelerated(true);
    return box;
}

QDoubleSpinBox *newLengthBox(const QString &objectName, double least, double most, int decimals,
                             const QString &suffix)
{
    auto *box = new QDoubleSpinBox;
    new WheelGuard(box);
    box->setObjectName(objectName);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(suffix);
    return box;
}

QComboBox *newComboBox(const QString &objectName)
{
    auto *box = new QComboBox;
    new WheelGuard(box);
    box->setObjectName(objectName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    box->setMaxVisibleItems(20);

    return box;
}

QLabel *newNote(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *newWarning()
{
    QLabel *label = newNote();
    label->setForegroundRole(WarningRole);
    return label;
}

void showObstacle(QLabel *warning, const Text &reason)
{
    warning->setText(toSentence(reason));
    warning->setVisible(!reason.isEmpty());
}

QPushButton *newButton(QAction *action)
{
    auto *button = new QPushButton(action->icon(), {});
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, follow);
    // A click leaves the keyboard with the maze, where Space pans.
    button->setFocusPolicy(Qt::TabFocus);
    follow();
    return button;
}

QLayout *newButtonRow(const QList<QAction *> &actions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction *action : actions) {
        QPushButton *button = newButton(action);
        button->setIcon({});
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 12);
        row->addWidget(button, 1);
    }
    return row;
}

void setQuietly(QSpinBox *box, int value)
{
    if (box->value() != value)
        box->setValue(value);
}

void setQuietly(QDoubleSpinBox *box, double value)
{
    if (box->textFromValue(box->value()) != box->textFromValue(value))
        box->setValue(value);
}

QComboBox *newLevelBox(const QString &objectName)
{
    QComboBox *box = newComboBox(objectName);
    box->addItem(QCoreApplication::translate("Controls", "Any"), 0);
    for (int number = 1; number <= HardestLevel; ++number)
        box->addItem(QString("%1  %2").arg(number).arg(toQString(nameOfLevel(number))), number);
    return box;
}

void selectId(QComboBox *box, std::string_view id)
{
    box->setCurrentIndex(box->findData(toQString(id)));
}

void setItemObstacle(QComboBox *box, int index, const Text &reason)
{
    QStandardItem *item = static_cast<QStandardItemModel *>(box->model())->item(index);
    item->setEnabled(reason.isEmpty());
    item->setToolTip(toSentence(reason));
}

} // namespace mazewright
