#pragma once

#include "workbench/workbench.h"

class QWidget;

namespace mazewright {

class ComparisonArea;

/// Keeps a comparison while its views are not there: in the maze's file, and while the user is in
/// another arrangement.
class ComparisonKeeper : public QObject
{
    Q_OBJECT

public:
    /// Sets up the comparison that the document's file holds.
    ComparisonKeeper(Workbench &bench, ComparisonArea &area, const QWidget &inspector,
                     QObject *parent);
    ~ComparisonKeeper() override;

    void setAside();
    bool hasOneAside() const { return m_aside.has_value(); }
    /// Paused where it was left, or at its end, on the maze as it is now.
    void bringBack();

signals:
    void inspectorRequested();

private:
    std::optional<Comparison> comparison() const;
    void restore(const Comparison &comparison);

    Workbench &m_bench;
    ComparisonArea &m_area;
    const QWidget &m_inspector;
    std::optional<Comparison> m_aside;
    /// The user had agreed to every program in the one that is aside.
    bool m_isTrusted = false;
    bool m_wasFinished = false;
};

} // namespace mazewright
