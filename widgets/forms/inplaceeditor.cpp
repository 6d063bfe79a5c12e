#include "forms/inplaceeditor.h"

#include <QKeyEvent>

namespace mazewright {

InPlaceEditor::InPlaceEditor(const QString &text, Lines lines, const QRect &box, QWidget *parent)
    : QPlainTextEdit(text, parent)
    , m_lines(lines)
{
    setObjectName("inPlaceEditor");
    setAccessibleName(tr("Text"));
    setAttribute(Qt::WA_DeleteOnClose);
    setTabChangesFocus(true);
    QFont larger = font();
    larger.setPointSizeF(1.3 * larger.pointSizeF());
    setFont(larger);

    const int rows = lines == Lines::One ? 1 : 2;
    const QSize least(24 * fontMetrics().averageCharWidth(),
                      rows * fontMetrics().lineSpacing() + 14);
    QRect place({}, box.size().expandedTo(least).boundedTo(parent->size()));
    place.moveCenter(box.center());
    place.moveTo(std::clamp(place.left(), 0, parent->width() - place.width()),
                 std::clamp(place.top(), 0, parent->height() - place.height()));
    setGeometry(place);

    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        emit edited(m_lines == Lines::One ? toPlainText().simplified() : toPlainText());
    });
    selectAll();
    show();
    setFocus();
}

bool InPlaceEditor::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QPlainTextEdit::event(event);
    event->accept();
    return true;
}

void InPlaceEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape || (isReturn && m_lines == Lines::One))
        parentWidget()->setFocus();
    else
        QPlainTextEdit::keyPressEvent(event);
    // An arrow at the end of the text must not move the item underneath.
    event->accept();
}

void InPlaceEditor::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        close();
}

} // namespace mazewright
