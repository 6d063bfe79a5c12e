#pragma once

#include <QMainWindow>

namespace mazewright {

/// A main window's docks: where they start, what the user has made of them, and how they make way
/// for a comparison.
class DockLayout : public QObject
{
    Q_OBJECT

public:
    explicit DockLayout(QMainWindow *window);

    QDockWidget *addPanel(const QString &id, const QString &title, QWidget *panel,
                          Qt::DockWidgetArea area);
    /// Shown only during a comparison.
    void setResultsPanel(const QString &title, QWidget *panel);
    /// Takes the docks as they now are for the default, then restores the user's own layout.
    void restore();
    void save();

    QList<QAction *> toggleActions() const;

public slots:
    void reset();
    void setComparing(bool isComparing);

private:
    void applyDefaultSizes();

    QMainWindow *m_window;
    QList<QDockWidget *> m_panels;
    QDockWidget *m_results = nullptr;
    QByteArray m_default;
    /// The layout to go back to. Empty unless there is a comparison.
    QByteArray m_beforeComparing;
};

} // namespace mazewright
