#include "editors/arrangementactions.h"

#include "editors/comparisonkeeper.h"

namespace mazewright {

ArrangementActions::ArrangementActions(const Race &race, ComparisonKeeper &keeper,
                                       QAction *showPage, QAction *chooseSolvers, QObject *parent)
    : QObject(parent)
    , design(newAction(this, "design", tr("D&esign"), Qt::Key_F3))
    , page(showPage)
    , compare(newAction(this, "showComparison", tr("Co&mpare"), Qt::SHIFT | Qt::Key_F7))
    , m_race(race)
{
    design->setCheckable(true);
    design->setToolTip(tr("Generate and draw the maze (F3)"));
    compare->setCheckable(true);
    compare->setIcon(chooseSolvers->icon());
    compare->setToolTip(tr("Race solvers side by side, or go back to their race (Shift+F7)"));

    connect(design, &QAction::triggered, this, [this, &keeper] {
        keeper.setAside();
        page->setChecked(false);
        follow();
    });
    connect(page, &QAction::toggled, this, [this, &keeper](bool isOn) {
        if (isOn)
            keeper.setAside();
        follow();
    });
    connect(compare, &QAction::triggered, this, [this, &keeper, chooseSolvers] {
        follow();
        if (keeper.hasOneAside())
            keeper.bringBack();
        else if (!m_race.isComparing())
            chooseSolvers->trigger();
    });
    connect(&race, &Race::lanesChanged, this, &ArrangementActions::follow);
    follow();
}

Arrangement ArrangementActions::current() const
{
    if (page->isChecked())
        return Arrangement::Page;
    return m_race.isComparing() ? Arrangement::Compare : Arrangement::Design;
}

void ArrangementActions::follow()
{
    design->setChecked(current() == Arrangement::Design);
    compare->setChecked(current() == Arrangement::Compare);
    emit changed();
}

} // namespace mazewright
