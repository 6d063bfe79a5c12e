#pragma once

#include "generators/generator.h"
#include "generators/recipe.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSlider;
class QSpinBox;

namespace mazewright {

class OptionsForm;

/// Rows in a form for a generator and all that steers it, but for the seed.
class RecipeEditor : public QObject
{
    Q_OBJECT

public:
    explicit RecipeEditor(QFormLayout *form);

    /// The recipe with what the rows say in place of its own.
    Recipe applyTo(Recipe recipe) const;
    /// With no generator it shows the default one.
    void setRecipe(const Recipe &recipe, bool canWeave, int level, bool levelPicksGenerator);

    const Generator &generator() const;
    /// For greying out the generators that cannot work.
    QComboBox &generatorBox() const { return *m_generator; }
    /// Items may be added after the placements. While one is chosen, applyTo() leaves the ends.
    QComboBox &endsBox() const { return *m_ends; }

signals:
    /// By the user.
    void edited();

private:
    QComboBox *m_generator;
    OptionsForm *m_options = nullptr;
    QSpinBox *m_braid;
    QSpinBox *m_weave;
    QSlider *m_bias;
    QComboBox *m_flow;
    QComboBox *m_ends;
};

} // namespace mazewright
