#pragma once

#include "editors/documenttab.h"

#include <QSet>

class QAction;
class QDockWidget;
class QMainWindow;

namespace mazewright {

/// The window's docks: where they start, what the user has made of them, and which are out for the
/// current tab. They stay in place from tab to tab, and only the panels in them change.
class DockLayout : public QObject
{
    Q_OBJECT

public:
    explicit DockLayout(QMainWindow *window);

    /// For a View menu.
    ActionGroups menuActions() const;

    /// Gives the last tab its panels and its bar back, and borrows this one's. May be null.
    void setTab(DocumentTab *tab);
    /// Whether the widget is in a dock that is behind another.
    bool hides(const QWidget *widget) const;
    /// In the settings, for the next start.
    void save() const;

private:
    QDockWidget *addDock(const QString &id, const QString &title, Qt::DockWidgetArea area);
    QDockWidget *dock(const QString &id) const;
    void lendPanels(DocumentTab &tab);
    void returnPanels(DocumentTab &tab);
    void leave();
    void arrange();
    void enter(Arrangement wanted);
    void reset();
    void applyDefault();

    QMainWindow *m_window;
    QList<QDockWidget *> m_designDocks;
    QDockWidget *m_results = nullptr;
    QDockWidget *m_book = nullptr;
    QDockWidget *m_page = nullptr;
    QAction *m_reset;
    QSet<const QDockWidget *> m_onShow;
    DocumentTab *m_tab = nullptr;
    Arrangement m_arrangement = Arrangement::None;
    QByteArray m_default;
    /// The user's own design layout, while another is out. Empty for the default.
    QByteArray m_design;
};

} // namespace mazewright
