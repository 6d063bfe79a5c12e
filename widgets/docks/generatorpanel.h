#pragma once

#include "workbench/workbench.h"

#include <QAction>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace mazewright {

class RecipeEditor;

/// The choice of generator, its options and the seed.
class GeneratorPanel : public QWidget
{
    Q_OBJECT

public:
    GeneratorPanel(Workbench &bench, QAction *generate, QWidget *parent = nullptr);

private:
    void showSettings();
    void storeSettings();

    Workbench &m_bench;
    QComboBox *m_level;
    QCheckBox *m_levelPicksSize;
    QComboBox *m_aspect;
    QCheckBox *m_levelPicksGenerator;
    RecipeEditor *m_recipe = nullptr;
    QLineEdit *m_seed;
    QCheckBox *m_keepSeed;
    QLabel *m_obstacle;
    QLabel *m_explanation;
    bool m_isShowing = false;
};

} // namespace mazewright
