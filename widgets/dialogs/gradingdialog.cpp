#include "dialogs/gradingdialog.h"

#include "formats/csv.h"
#include "formats/format.h"
#include "forms/controls.h"
#include "forms/solverlist.h"
#include "playback/solverlane.h"
#include "programs/knownprograms.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QJsonDocument>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace mazewright {

namespace {

constexpr int MostGraded = 200;

std::vector<SolverChoice> programsAndAStar()
{
    std::vector<SolverChoice> choices;
    for (const Program &program : knownPrograms())
        choices.push_back({.program = program});
    choices.push_back({"astar"});
    return choices;
}

} // namespace

GradingDialog::GradingDialog(QWidget *parent)
    : QDialog(parent)
    , m_anyMaze(Grid::create({"square", 5, 5}), Maze::Fill::Empty)
    , m_solvers(new SolverList(m_anyMaze, programsAndAStar(), {1, MostGraded}))
    , m_files(new QListWidget)
    , m_grade(new QPushButton(tr("Grade")))
{
    setWindowTitle(tr("Grade Solvers"));
    resize(1040, 640);
    m_grade->setObjectName("grade");
    m_grade->setEnabled(false);
    auto *view = new QTableView;
    view->setObjectName("grades");
    view->setAccessibleName(tr("Results"));
    view->setModel(&m_table);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setTabKeyNavigation(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view->setSortingEnabled(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_grade, QDialogButtonBox::ActionRole);
    for (const QString suffix : {"csv", "json"}) {
        m_exports.append(buttons->addButton(tr("Export %1…").arg(suffix.toUpper()),
                                            QDialogButtonBox::ActionRole));
        m_exports.last()->setObjectName(suffix);
        m_exports.last()->setEnabled(false);
        connect(m_exports.last(), &QPushButton::clicked, this,
                [this, suffix] { exportAs(suffix); });
    }
    auto *layout = new QGridLayout(this);
    layout->addWidget(newNote(tr("Each solver runs on each maze, on every core. A program is "
                                 "listed once you have added it.")),
                      0, 0, 1, 2);
    layout->addWidget(m_solvers, 1, 0);
    layout->addLayout(newFileList(), 1, 1);
    layout->addWidget(view, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(2, 1);

    connect(m_grade, &QPushButton::clicked, this, &GradingDialog::grade);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void GradingDialog::addFiles(const QStringList &paths)
{
    for (const QString &path : paths) {
        auto *item = new QListWidgetItem(QFileInfo(path).fileName(), m_files);
        item->setData(Qt::UserRole, path);
    }
    m_grade->setEnabled(m_files->count() > 0);
    m_grade->setDefault(m_files->count() > 0);
}

QLayout *GradingDialog::newFileList()
{
    m_files->setAccessibleName(tr("Mazes"));
    m_files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_files->setFixedHeight(150);
    auto *add = new QPushButton(tr("Add &Mazes…"));
    auto *remove = new QPushButton(tr("Remove"));
    connect(add, &QPushButton::clicked, this,
            [this] { addFiles(askOpenPaths(this, tr("Mazes"))); });
    connect(remove, &QPushButton::clicked, this, [this] {
        qDeleteAll(m_files->selectedItems());
        addFiles({});
    });
    auto *layout = new QGridLayout;
    layout->addWidget(m_files, 0, 0, 1, 2);
    layout->addWidget(add, 1, 0);
    layout->addWidget(remove, 1, 1);
    return layout;
}

void GradingDialog::grade()
{
    QStringList paths;
    for (int row = 0; row < m_files->count(); ++row)
        paths.append(m_files->item(row)->data(Qt::UserRole).toString());
    const std::optional<QJsonArray> results =
        computeWithProgress(this, tr("Grading…"), tr("The solvers could not be graded."),
                            [paths, choices = m_solvers->choices()](Progress &progress) {
                                std::vector<NamedMaze> mazes;
                                for (const QString &path : paths) {
                                    progress.checkpoint();
                                    mazes.push_back({path, loadPuzzle(path).puzzle.maze});
                                }
                                return gradeAll(mazes, choices, progress);
                            });
    if (results) {
        m_results = *results;
        showResults();
    }
}

void GradingDialog::showResults()
{
    const QList<std::pair<QString, QString>> columns{
        {"file", tr("Maze")},         {"solver", tr("Solver")},     {"valid", tr("Valid")},
        {"shortest", tr("Shortest")}, {"moves", tr("Path length")}, {"expanded", tr("Expanded")},
        {"seconds", tr("Time (ms)")}, {"score", tr("Score")},       {"reason", tr("Reason")}};
    m_table.clear();
    for (int row = 0; row < m_results.size(); ++row) {
        const QJsonObject result = m_results[row].toObject();
        for (int column = 0; column < columns.size(); ++column) {
            const auto &[key, name] = columns[column];
            QVariant value = result[key].toVariant();
            if (result[key].isBool())
                value = value.toBool() ? tr("Yes") : tr("No");
            else if (key == "file")
                value = QFileInfo(value.toString()).fileName();
            else if (key == "seconds")
                value = std::round(value.toDouble() * 1e5) / 100;
            else if (key == "solver")
                value = describe(m_solvers->choices()[row % m_solvers->choices().size()]);
            auto *item = new QStandardItem;
            item->setData(value, Qt::DisplayRole);
            m_table.setItem(row, column, item);
            m_table.setHeaderData(column, Qt::Horizontal, name);
        }
    }
    for (QPushButton *button : std::as_const(m_exports))
        button->setEnabled(true);
}

void GradingDialog::exportAs(const QString &suffix)
{
    const QByteArray bytes = suffix == "csv"
                                 ? toCsv(resultsTable(m_results))
                                 : QJsonDocument(QJsonObject{{"results", m_results}}).toJson();
    if (const QString path = askSavePath(this, tr("grades"), suffix.toUpper(), suffix);
        !path.isEmpty())
        saveWithProgress(this, path, [bytes](Progress &) { return QByteArray(bytes); });
}

} // namespace mazewright
