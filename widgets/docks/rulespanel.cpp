#include "docks/rulespanel.h"

#include "base/catalogue.h"
#include "drawing/drawmaze.h"
#include "formats/ruletexts.h"
#include "forms/controls.h"
#include "forms/ruleplaneditor.h"
#include "forms/thumbnaillist.h"
#include "making/ruledrequest.h"
#include "page/drawpage.h"
#include "rules/rulekind.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace mazewright {

namespace {

Thumbnail thumbnailOfRules(const RuleKind *kind)
{
    RulePlan plan = kind ? kind->example : RulePlan();
    for (int *count : {&plan.portals, &plan.keys, &plan.checkpoints})
        *count = std::min(*count, 2);
    plan.arrows = std::min(plan.arrows, 4);
    const GridSpec spec{"square", plan.floors > 1 ? 3 : 4, 5};
    const Maze maze = MazeRequest{.grid = {spec}, .recipe = {.seed = 3, .rules = plan}}.make().maze;
    return {{30, 40}, [maze](Canvas &canvas) {
                const Look look{.markers = Look::Markers::None, .explainsRules = false};
                MazePlace::within({1, 1, 29, 39}, {maze, look}).draw({maze, look}, canvas);
            }};
}

} // namespace

RulesPanel::RulesPanel(Workbench &bench, QAction *generate, QAction *tool, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
{
    auto *kinds = new QPushButton(tr("Kind of Puzzle"));
    kinds->setMenu(newKindsMenu(generate));
    auto *legend = new QCheckBox(tr("Legend under the maze"));
    legend->setObjectName("legend");
    QLabel *obstacle = newWarning();
    obstacle->setObjectName("rulesObstacle");

    QFormLayout *form = newForm(this);
    form->addRow(kinds);
    auto *editor = new RulePlanEditor(form);
    form->addRow(newButton(generate));
    form->addRow(obstacle);
    form->addRow(legend);
    addToolRows(form, tool);

    const auto showSettings = [&bench, editor, obstacle, legend] {
        editor->setPlan(bench.settings.values().recipe.rules);
        showObstacle(obstacle, whyNotRules(bench.settings.request()));
        legend->setChecked(bench.document.puzzle().look.explainsRules);
    };
    connect(&bench.settings, &MazeSettings::changed, this, showSettings);
    connect(&bench.document, &MazeDocument::detailsChanged, this, showSettings);
    connect(editor, &RulePlanEditor::edited, this, [&bench, editor] {
        MazeSettings::Values values = bench.settings.values();
        values.recipe.rules = editor->plan();
        bench.settings.set(values);
    });
    connect(editor, &RulePlanEditor::entered, generate, &QAction::trigger);
    connect(legend, &QCheckBox::clicked, this, [&bench](bool isShown) {
        Puzzle puzzle = bench.document.puzzle();
        puzzle.look.explainsRules = isShown;
        bench.document.replace(tr("Change Look"), std::move(puzzle));
    });
    showSettings();
}

QMenu *RulesPanel::newKindsMenu(QAction *generate)
{
    auto *list = new ThumbnailList(tr("Kind of Puzzle"), 5);
    list->setObjectName("ruleKinds");
    list->add({}, tr("Only walls"), [] { return thumbnailOfRules(nullptr); });
    for (const RuleKind &kind : ruleKinds())
        list->add(toQString(kind.id), toQString(kind.name),
                  [&kind] { return thumbnailOfRules(&kind); });
    QMenu *menu = newThumbnailMenu(list, this);
    connect(list, &ThumbnailList::chosen, this, [this, generate](const QString &id) {
        choose(findById(ruleKinds(), id.toStdString()));
        generate->trigger();
        if (auto *message = findChild<QLineEdit *>("message"); !message->text().isEmpty()) {
            message->setFocus();
            message->selectAll();
        }
    });
    return menu;
}

void RulesPanel::choose(const RuleKind *kind)
{
    MazeSettings::Values values = m_bench.settings.values();
    values.recipe.rules = kind ? kind->example : RulePlan();
    if (!values.recipe.rules.message.empty())
        values.recipe.rules.message = messageOf(tr("WELL DONE"));
    if (kind) {
        values.recipe.braid = 0;
        if (!findById(generators(), values.recipe.generator)->perfect)
            values.recipe = {.seed = values.recipe.seed, .rules = values.recipe.rules};
        if (findById(gridTypes(), values.grid.id)->hasBlocks)
            values.grid = {};
        MazeRequest request{.grid = {values.grid}, .recipe = values.recipe};
        request.sizeForRules();
        // An outline fills only part of its grid, and its size was chosen for it.
        if (!m_bench.document.maze().grid().hasOutline())
            values.grid = request.grid.spec;
    }
    m_bench.settings.set(values);
}

void RulesPanel::addToolRows(QFormLayout *form, QAction *tool)
{
    QComboBox *piece = newComboBox("rulePiece", pieceKinds());
    auto *text = new QLineEdit;
    text->setObjectName("ruleText");
    text->setMaxLength(20);
    form->addRow(newNote(tr("By hand")));
    form->addRow(tr("Place"), piece);
    form->addRow(tr("Text"), text);
    showRow(form, text, false);
    connect(piece, &QComboBox::currentIndexChanged, this, [this, form, text](int index) {
        m_bench.rulePiece = pieceKinds()[index].value;
        showRow(form, text, m_bench.rulePiece == Piece::Text);
    });
    connect(piece, &QComboBox::activated, tool, &QAction::trigger);
    connect(text, &QLineEdit::textChanged, this,
            [this](const QString &typed) { m_bench.ruleText = typed; });
}

} // namespace mazewright
