#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QAction;
class QFormLayout;
class QMenu;

namespace mazewright {

struct RuleKind;

/// The rules of the next maze, and what the rule tool places.
class RulesPanel : public QWidget
{
    Q_OBJECT

public:
    RulesPanel(Workbench &bench, QAction *generate, QAction *tool, QWidget *parent = nullptr);

private:
    QMenu *newKindsMenu(QAction *generate);
    /// With only this kind, at a size that suits it. Null for no rules.
    void choose(const RuleKind *kind);
    void addToolRows(QFormLayout *form, QAction *tool);

    Workbench &m_bench;
};

} // namespace mazewright
