#pragma once

#include "editors/documenttab.h"
#include "playback/race.h"

namespace mazewright {

class ComparisonKeeper;

/// Design, Page and Compare: one of them is checked, and none undoes what another has set up.
class ArrangementActions : public QObject
{
    Q_OBJECT

public:
    /// `chooseSolvers` starts a comparison.
    ArrangementActions(const Race &race, ComparisonKeeper &keeper, QAction *showPage,
                       QAction *chooseSolvers, QObject *parent);

    QAction *const design;
    QAction *const page;
    QAction *const compare;

    QList<QAction *> all() const { return {design, page, compare}; }
    Arrangement current() const;

signals:
    void changed();

private:
    void follow();

    const Race &m_race;
};

} // namespace mazewright
