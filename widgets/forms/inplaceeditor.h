#pragma once

#include <QPlainTextEdit>

namespace mazewright {

/// A field over a text on a page. Every change is announced at once, so that the page follows the
/// typing. It goes away at Escape or when it loses the focus.
class InPlaceEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// With one line, Return finishes too.
    enum class Lines { One, Many };

    /// It is shown at once, centred on the box but inside the parent.
    InPlaceEditor(const QString &text, Lines lines, const QRect &box, QWidget *parent);

signals:
    void edited(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    Lines m_lines;
};

} // namespace mazewright
