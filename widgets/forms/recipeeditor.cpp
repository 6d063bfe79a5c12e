#include "forms/recipeeditor.h"

#include "base/catalogue.h"
#include "forms/controls.h"
#include "forms/optionsform.h"

#include <QFormLayout>
#include <QSlider>
#include <QSpinBox>

namespace mazewright {

RecipeEditor::RecipeEditor(QFormLayout *form)
    : QObject(form)
    , m_generator(newComboBox("generator", generators()))
    , m_braid(newSpinBox("braid", 0, 100, tr("%")))
    , m_weave(newSpinBox("weave", 0, 100, tr("%")))
    , m_bias(new QSlider(Qt::Horizontal))
    , m_flow(newComboBox("flow", flows()))
    , m_ends(newComboBox("endsPlacement", endsPlacements()))
{
    m_generator->setAccessibleName(tr("Generator"));
    m_braid->setSingleStep(10);
    m_weave->setSingleStep(10);
    m_bias->setObjectName("bias");
    m_bias->setRange(-10, 10);
    m_bias->setPageStep(5);
    m_bias->setTickInterval(10);
    m_bias->setTickPosition(QSlider::TicksBelow);

    form->addRow(m_generator);
    m_options = new OptionsForm(form);
    form->addRow(tr("Braid"), m_braid);
    form->addRow(tr("Weave"), m_weave);
    form->addRow(tr("Bias"), m_bias);
    form->addRow(tr("Flow"), m_flow);
    form->addRow(tr("Start/goal"), m_ends);

    connect(m_generator, &QComboBox::currentIndexChanged, this,
            [this] { m_options->show(generator().options, {}); });
    for (const QComboBox *box : {m_generator, m_flow, m_ends})
        connect(box, &QComboBox::currentIndexChanged, this, &RecipeEditor::edited);
    for (const QSpinBox *box : {m_braid, m_weave})
        connect(box, &QSpinBox::valueChanged, this, &RecipeEditor::edited);
    connect(m_bias, &QSlider::valueChanged, this, &RecipeEditor::edited);
    connect(m_options, &OptionsForm::edited, this, &RecipeEditor::edited);
}

Recipe RecipeEditor::applyTo(Recipe recipe) const
{
    recipe.generator = generator().id;
    recipe.options = m_options->values();
    recipe.braid = m_braid->value();
    recipe.weave = m_weave->value();
    // The slider moves in tens, and a value from a file may lie between.
    if (m_bias->value() != qRound(recipe.texture.bias / 10.0))
        recipe.texture.bias = 10 * m_bias->value();
    recipe.texture.flow = flows()[m_flow->currentIndex()].value;
    if (m_ends->currentIndex() < std::ssize(endsPlacements()))
        recipe.ends = endsPlacements()[m_ends->currentIndex()].value;
    return recipe;
}

void RecipeEditor::setRecipe(const Recipe &recipe, bool canWeave, int level,
                             bool levelPicksGenerator)
{
    const QSignalBlocker blocker(this);
    selectId(m_generator,
             findById(generators(), recipe.generator) ? recipe.generator : Recipe().generator);
    m_options->show(generator().options, recipe.options);
    setQuietly(m_braid, recipe.braid);
    setQuietly(m_weave, recipe.weave);
    m_bias->setValue(qRound(recipe.texture.bias / 10.0));
    selectId(m_flow, idOf(flows(), recipe.texture.flow));
    selectId(m_ends, idOf(endsPlacements(), recipe.ends));

    const bool isPicked = level > 0 && levelPicksGenerator;
    setObstacle(m_generator, isPicked ? tr("The level picks the algorithm") : QString());
    // A level turns the dials of crafting itself.
    m_options->setShown(!isPicked && (level == 0 || generator().id != CraftedId));
    setObstacle(m_braid,
                generator().braids ? QString() : tr("This generator leaves no corridors to braid"),
                tr("The share of dead ends to open up, which makes loops"));
    setObstacle(m_weave,
                canWeave
                    ? QString()
                    : tr("Passages can cross only in cells with thin walls and four sides or more"),
                tr("The share of cells to try as crossings, where one passage runs under another"));
    // A texture that is set must stay within reach, to be taken off again.
    const QString untextured = generator().followsTexture() || !recipe.texture.isPlain()
                                   ? QString()
                                   : tr("This generator has a texture of its own");
    setObstacle(m_bias, untextured,
                tr("To the left passages prefer to run up and down, and to the right across"));
    setObstacle(m_flow, untextured,
                tr("How passages prefer to run. The Flow Brush paints directions of your own."));
}

const Generator &RecipeEditor::generator() const
{
    return generators()[m_generator->currentIndex()];
}

} // namespace mazewright
