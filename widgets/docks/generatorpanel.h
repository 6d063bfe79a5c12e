#pragma once

#include "workbench/workbench.h"

#include <QAction>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mazewright {

class OptionsForm;

/// The choice of generator, its options and the seed.
class GeneratorPanel : public QWidget
{
    Q_OBJECT

public:
    GeneratorPanel(Workbench &bench, QAction *generate, QWidget *parent = nullptr);

private:
    const Generator &generator() const;
    void showSettings();
    void storeSettings();

    Workbench &m_bench;
    QComboBox *m_level;
    QCheckBox *m_levelPicksSize;
    QComboBox *m_aspect;
    QComboBox *m_generator;
    OptionsForm *m_options = nullptr;
    QSpinBox *m_braid;
    QSpinBox *m_weave;
    QComboBox *m_ends;
    QLineEdit *m_seed;
    QCheckBox *m_keepSeed;
    QLabel *m_obstacle;
    QLabel *m_explanation;
    bool m_isShowing = false;
};

} // namespace mazewright
