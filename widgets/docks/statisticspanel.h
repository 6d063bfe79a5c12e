#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace mazewright {

/// The figures of the document's maze.
class StatisticsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StatisticsPanel(const Workbench &bench, QWidget *parent = nullptr);

private:
    using Reader = QString (*)(const Analyser::Analysis &);

    void addFigure(const QString &id, const QString &name, const QString &meaning, Reader read);
    void showFigures();

    const Workbench &m_bench;
    QGridLayout *m_layout;
    std::vector<std::pair<QLabel *, Reader>> m_figures;
};

} // namespace mazewright
