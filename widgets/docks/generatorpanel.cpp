#include "docks/generatorpanel.h"

#include "base/catalogue.h"
#include "forms/controls.h"
#include "forms/optionsform.h"
#include "print/pagesize.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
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
    , m_levelPicksSize(new QCheckBox(tr("The level picks the size")))
    , m_aspect(newComboBox("aspect"))
    , m_generator(newComboBox("generator", generators()))
    , m_braid(newSpinBox("braid", 0, 100, tr("%")))
    , m_weave(newSpinBox("weave", 0, 100, tr("%")))
    , m_ends(newComboBox("endsPlacement", endsPlacements()))
    , m_seed(new QLineEdit)
    , m_keepSeed(new QCheckBox(tr("Keep")))
    , m_obstacle(newWarning())
    , m_explanation(newNote())
{
    m_level->insertItem(0, tr("Any"), 0);
    m_level->setToolTip(tr("Ask for a difficulty instead of an algorithm"));
    m_levelPicksSize->setObjectName("levelPicksSize");
    m_aspect->addItem(tr("Upright page"), MazeRequest::UsualAspect);
    m_aspect->addItem(tr("Page on its side"), A4Page.height() / A4Page.width());
    m_aspect->addItem(tr("Square"), 1.0);
    m_aspect->addItem(tr("Wide, 3 to 2"), 1.5);
    m_generator->setAccessibleName(tr("Generator"));
    m_braid->setSingleStep(10);
    m_weave->setSingleStep(10);
    m_ends->addItem(tr("Where they are"), "keep");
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
    form->addRow(m_generator);
    m_options = new OptionsForm(form);
    form->addRow(tr("Braid"), m_braid);
    form->addRow(tr("Weave"), m_weave);
    form->addRow(tr("Ends"), m_ends);
    form->addRow(tr("Seed"), seedRow);
    form->addRow(newButton(generate));
    form->addRow(m_obstacle);
    form->addRow(m_explanation);

    connect(m_generator, &QComboBox::currentIndexChanged, this, [this] {
        m_options->show(generator().options, {});
        storeSettings();
    });
    connect(m_options, &OptionsForm::edited, this, &GeneratorPanel::storeSettings);
    connect(m_braid, &QSpinBox::valueChanged, this, &GeneratorPanel::storeSettings);
    connect(m_level, &QComboBox::currentIndexChanged, this, &GeneratorPanel::storeSettings);
    connect(m_levelPicksSize, &QCheckBox::toggled, this, &GeneratorPanel::storeSettings);
    connect(m_aspect, &QComboBox::currentIndexChanged, this, &GeneratorPanel::storeSettings);
    connect(m_weave, &QSpinBox::valueChanged, this, &GeneratorPanel::storeSettings);
    connect(m_ends, &QComboBox::currentIndexChanged, this, &GeneratorPanel::storeSettings);
    connect(m_keepSeed, &QCheckBox::toggled, this, &GeneratorPanel::storeSettings);
    connect(m_seed, &QLineEdit::textEdited, this, [this] {
        m_keepSeed->setChecked(true);
        storeSettings();
    });
    connect(m_seed, &QLineEdit::returnPressed, generate, &QAction::trigger);
    connect(&bench.settings, &MazeSettings::changed, this, &GeneratorPanel::showSettings);
    connect(&bench.document, &MazeDocument::detailsChanged, this, &GeneratorPanel::showSettings);
    showSettings();
}

const Generator &GeneratorPanel::generator() const
{
    return generators()[m_generator->currentIndex()];
}

void GeneratorPanel::showSettings()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const MazeSettings::Values &settings = m_bench.settings.values();
    m_level->setCurrentIndex(settings.level);
    m_levelPicksSize->setChecked(settings.levelPicksSize);
    MazeRequest request = m_bench.settings.request();
    auto *form = static_cast<QFormLayout *>(layout());
    form->setRowVisible(m_levelPicksSize, settings.level > 0);
    form->setRowVisible(m_aspect, settings.level > 0 && settings.levelPicksSize);
    m_aspect->setCurrentIndex(m_aspect->findData(settings.aspect));
    setObstacle(m_aspect,
                request.grid.hasOutline() ? tr("The outline decides the shape") : QString(),
                tr("The proportions of the size that the level picks"));
    setObstacle(m_generator, settings.level > 0 ? tr("The level picks the algorithm") : QString());
    selectId(m_generator, settings.recipe.generator);
    m_options->show(generator().options, settings.recipe.options);
    setQuietly(m_braid, settings.recipe.braid);
    setQuietly(m_weave, settings.recipe.weave);
    selectId(m_ends, settings.keepsEnds ? "keep" : idOf(endsPlacements(), settings.recipe.ends));
    setObstacle(m_braid,
                generator().braids ? QString() : tr("This generator leaves no corridors to braid"),
                tr("The share of dead ends to open up, which makes loops"));
    setObstacle(m_weave,
                findById(gridTypes(), settings.grid.id)->canWeave()
                    ? QString()
                    : tr("Passages can cross only on the square grid"),
                tr("The share of cells to try as crossings, where one passage runs under another"));
    m_keepSeed->setChecked(settings.keepsSeed);
    if (m_seed->text().toULongLong() != settings.recipe.seed || !m_seed->hasFocus())
        m_seed->setText(QString::number(settings.recipe.seed));

    showObstacle(m_obstacle, request.whyNot());
    request.recipe.options.clear();
    request.levelPicksGenerator = false;
    for (int index = 0; index < m_generator->count(); ++index) {
        request.recipe.generator = generators()[index].id;
        setItemObstacle(m_generator, index, request.whyNot());
    }
    m_explanation->setText(toHtml(generator().explanation));
}

void GeneratorPanel::storeSettings()
{
    if (m_isShowing)
        return;
    MazeSettings::Values settings = m_bench.settings.values();
    settings.recipe.generator = generator().id;
    settings.recipe.options = m_options->values();
    settings.recipe.braid = m_braid->value();
    settings.recipe.seed = m_seed->text().toULongLong();
    settings.recipe.weave = m_weave->value();
    settings.level = m_level->currentIndex();
    settings.levelPicksSize = m_levelPicksSize->isChecked();
    settings.aspect = m_aspect->currentData().toDouble();
    settings.keepsSeed = m_keepSeed->isChecked();
    settings.keepsEnds = m_ends->currentIndex() == std::ssize(endsPlacements());
    if (!settings.keepsEnds)
        settings.recipe.ends = endsPlacements()[m_ends->currentIndex()].value;
    m_bench.settings.set(settings);
}

} // namespace mazewright
