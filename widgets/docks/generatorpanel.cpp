#include "docks/generatorpanel.h"

#include "base/catalogue.h"
#include "forms/controls.h"
#include "forms/optionsform.h"
#include "forms/recipeeditor.h"
#include "print/pagesize.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QValidator>

namespace mazewright {
namespace {

/// Digits only, up to 2^64 - 1.
class SeedValidator final : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &input, int & /*position*/) const override
    {
        bool isNumber = false;
        input.toULongLong(&isNumber);
        if (input.isEmpty())
            return Intermediate;
        return isNumber && input.front().isDigit() && input.back().isDigit() ? Acceptable : Invalid;
    }
};

} // namespace

GeneratorPanel::GeneratorPanel(Workbench &bench, QAction *generate, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_level(newLevelBox("level"))
    , m_levelPicksSize(new QCheckBox(tr("Size by level")))
    , m_aspect(newComboBox("aspect"))
    , m_levelPicksGenerator(new QCheckBox(tr("Algorithm by level")))
    , m_seed(new QLineEdit)
    , m_keepSeed(new QCheckBox(tr("Keep")))
    , m_obstacle(newWarning())
    , m_explanation(newNote())
{

    m_level->setToolTip(tr("Ask for a difficulty"));
    m_levelPicksSize->setObjectName("levelPicksSize");
    m_aspect->addItem(tr("Upright page"), MazeRequest::UsualAspect);
    m_aspect->addItem(tr("Page on its side"), A4Page.height() / A4Page.width());
    m_aspect->addItem(tr("Square"), 1.0);
    m_aspect->addItem(tr("Wide, 3 to 2"), 1.5);
    m_levelPicksGenerator->setObjectName("levelPicksGenerator");
    m_levelPicksGenerator->setToolTip(tr("Draws plain mazes by lot until one is of the level"));
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setToolTip(tr("The same seed and settings always give the same maze"));
    m_seed->setValidator(new SeedValidator(m_seed));
    m_keepSeed->setToolTip(tr("Use this seed for the next maze, instead of a fresh one"));
    m_explanation->setTextFormat(Qt::RichText);
    auto *seedRow = new QHBoxLayout;
    seedRow->setSpacing(6);
    seedRow->addWidget(m_seed, 1);
    seedRow->addWidget(m_keepSeed);

    QFormLayout *form = newForm(this);
    form->addRow(tr("Level"), m_level);
    form->addRow(m_levelPicksSize);
    form->addRow(tr("Shape"), m_aspect);
    form->addRow(m_levelPicksGenerator);
    m_recipe = new RecipeEditor(form);
    m_recipe->endsBox().addItem(tr("Where they are"), "keep");
    form->addRow(tr("Seed"), seedRow);
    form->addRow(newButton(generate));
    form->addRow(m_obstacle);
    form->addRow(m_explanation);

    connect(m_recipe, &RecipeEditor::edited, this, &GeneratorPanel::storeSettings);
    for (const QComboBox *box : {m_level, m_aspect})
        connect(box, &QComboBox::currentIndexChanged, this, &GeneratorPanel::storeSettings);
    for (const QCheckBox *box : {m_levelPicksSize, m_levelPicksGenerator, m_keepSeed})
        connect(box, &QCheckBox::toggled, this, &GeneratorPanel::storeSettings);
    connect(m_seed, &QLineEdit::textEdited, this, [this] {
        m_keepSeed->setChecked(true);
        storeSettings();
    });
    connect(m_seed, &QLineEdit::returnPressed, generate, &QAction::trigger);
    connect(&bench.settings, &MazeSettings::changed, this, &GeneratorPanel::showSettings);
    connect(&bench.document, &MazeDocument::detailsChanged, this, &GeneratorPanel::showSettings);
    showSettings();
}

void GeneratorPanel::showSettings()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const MazeSettings::Values &settings = m_bench.settings.values();
    m_level->setCurrentIndex(settings.level);
    m_levelPicksSize->setChecked(settings.levelPicksSize);
    MazeRequest request = m_bench.settings.request();
    auto *form = static_cast<QFormLayout *>(layout());
    showRow(form, m_levelPicksSize, settings.level > 0);
    showRow(form, m_aspect, settings.level > 0 && settings.levelPicksSize);
    m_aspect->setCurrentIndex(m_aspect->findData(settings.aspect));
    setObstacle(m_aspect,
                request.grid.hasOutline() ? tr("The outline decides the shape") : QString(),
                tr("The proportions of the size that the level picks"));
    m_levelPicksGenerator->setChecked(settings.levelPicksGenerator);
    showRow(form, m_levelPicksGenerator, settings.level > 0);
    m_recipe->setRecipe(settings.recipe, findById(gridTypes(), settings.grid.id)->canWeave(),
                        settings.level, settings.levelPicksGenerator);
    if (settings.keepsEnds)
        selectId(&m_recipe->endsBox(), "keep");
    m_keepSeed->setChecked(settings.keepsSeed);
    if (m_seed->text().toULongLong() != settings.recipe.seed || !m_seed->hasFocus())
        m_seed->setText(QString::number(settings.recipe.seed));

    showObstacle(m_obstacle, request.whyNot());
    request.recipe.options.clear();
    request.levelPicksGenerator = false;
    for (int index = 0; index < std::ssize(generators()); ++index) {
        request.recipe.generator = generators()[index].id;
        setItemObstacle(&m_recipe->generatorBox(), index, request.whyNot());
    }
    m_explanation->setText(toHtml(m_recipe->generator().explanation));
}

void GeneratorPanel::storeSettings()
{
    if (m_isShowing)
        return;
    MazeSettings::Values settings = m_bench.settings.values();
    settings.recipe = m_recipe->applyTo(settings.recipe);
    settings.recipe.seed = m_seed->text().toULongLong();
    // Whoever asks for a level wants a puzzle, which is what that generator is for.
    if (std::exchange(settings.level, m_level->currentIndex()) == 0 && settings.level > 0) {
        settings.recipe.generator = CraftedId;
        settings.recipe.options.clear();
    }
    settings.levelPicksGenerator = m_levelPicksGenerator->isChecked();
    settings.levelPicksSize = m_levelPicksSize->isChecked();
    settings.aspect = m_aspect->currentData().toDouble();
    settings.keepsSeed = m_keepSeed->isChecked();
    settings.keepsEnds = m_recipe->endsBox().currentData() == "keep";
    m_bench.settings.set(settings);
}

} // namespace mazewright
