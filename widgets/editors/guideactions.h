#pragma once

#include <QObject>

class QAction;

namespace mazewright {

class Stage;

/// The switches for one stage's cell lines and coordinates. Their state lives in the settings, so
/// switching one holds for every stage of the program, and for the next start.
class GuideActions : public QObject
{
    Q_OBJECT

public:
    /// The stage becomes its parent.
    explicit GuideActions(Stage *stage);

    QAction *const lines;
    QAction *const coordinates;

private:
    void saveForAll() const;
    void load() const;

    Stage &m_stage;
};

} // namespace mazewright
