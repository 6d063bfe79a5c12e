#include "docks/codepanel.h"

#include "base/catalogue.h"
#include "docks/tilepicture.h"
#include "formats/squarelayout.h"
#include "forms/controls.h"
#include "forms/tilefields.h"
#include "prompts/longwork.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QShowEvent>

namespace mazewright {
namespace {

/// Laying out more text than this would hold up every stroke of an edit.
constexpr qsizetype MostCodeShown = 100'000;
constexpr QLatin1String CodeLanguageKey("code/language");

} // namespace

struct CodePanel::Listing
{
    QString text;
    bool isWhole = true;
    QImage tiles;
};

CodePanel::CodePanel(Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_language(newComboBox("language"))
    , m_copy(new QPushButton(tr("Copy")))
    , m_summary(newNote())
    , m_text(new QPlainTextEdit)
    , m_picture(new TilePicture)
{
    for (const Format &language : formats()) {
        if (language.takes.testFlag(Format::TileValues))
            m_language->addItem(toQString(language.name), toQString(language.id));
    }
    m_language->setCurrentIndex(
        std::max(0, m_language->findData(QSettings().value(CodeLanguageKey, "js"))));
    m_copy->setObjectName("copyCode");
    m_summary->setObjectName("codeSummary");
    m_picture->setObjectName("codePicture");
    m_text->setObjectName("codeText");
    m_text->setAccessibleName(tr("Code"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    QFormLayout *form = newForm();
    form->addRow(tr("Language"), m_language);
    m_fields = new TileFields(form, this);
    form->addRow(m_copy);
    form->addRow(m_summary);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_text, 5);
    layout->addWidget(m_picture, 2);

    connect(m_language, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(CodeLanguageKey, m_language->currentData());
        refresh();
    });
    connect(m_fields, &TileFields::edited, this, &CodePanel::refresh);
    connect(&bench.document, &MazeDocument::mazeChanged, this, &CodePanel::refresh);
    connect(&m_job, &Job::failed, this, &CodePanel::showFailure);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { m_bench.generation.whenSettled([this] { copy(); }); });
}

void CodePanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

const Format &CodePanel::format() const
{
    return *findById(formats(), m_language->currentData().toString().toStdString());
}

WriteOptions CodePanel::options() const
{
    WriteOptions chosen;
    m_fields->applyTo(chosen);
    return chosen;
}

void CodePanel::refresh()
{
    if (!isVisible())
        return;
    const Maze &maze = m_bench.document.maze();
    m_fields->showFor(format(), maze);
    m_job.start(
        [maze, &language = format(), chosen = options()](Progress &progress) {
            WriteOptions watched = chosen;
            watched.progress = &progress;
            const QByteArray code = encodePuzzle({maze}, language, watched).bytes;
            return Listing{QString::fromUtf8(code.left(MostCodeShown)),
                           code.size() <= MostCodeShown, toPixels(layOutTiles(maze, watched))};
        },
        [this](const Listing &listing) { showListing(listing); });
}

void CodePanel::showListing(const Listing &listing)
{
    const QPoint scrolled(m_text->horizontalScrollBar()->value(),
                          m_text->verticalScrollBar()->value());
    m_text->setPlainText(listing.isWhole ? listing.text : listing.text + QChar(u'…'));
    m_text->horizontalScrollBar()->setValue(scrolled.x());
    m_text->verticalScrollBar()->setValue(scrolled.y());
    m_picture->setTiles(listing.tiles);
    m_summary->setText((listing.isWhole ? tr("%1 × %2 tiles")
                                        : tr("%1 × %2 tiles. Copy takes more than is shown."))
                           .arg(listing.tiles.width())
                           .arg(listing.tiles.height()));
    m_copy->setEnabled(true);
}

void CodePanel::showFailure(const QString &reason)
{
    m_text->clear();
    m_text->setPlaceholderText(toSentence(verbatim(reason)));
    m_picture->setTiles({});
    m_summary->clear();
    m_copy->setEnabled(false);
}

void CodePanel::copy()
{
    const auto write = [maze = m_bench.document.maze(), &language = format(),
                        chosen = options()](Progress &progress) {
        WriteOptions watched = chosen;
        watched.progress = &progress;
        return QString::fromUtf8(encodePuzzle({maze}, language, watched).bytes);
    };
    if (const std::optional<QString> code = computeWithProgress(
            this, tr("Writing the array…"), tr("The array was not copied."), write)) {
        QGuiApplication::clipboard()->setText(*code);
        emit message(tr("Copied the array."));
    }
}

} // namespace mazewright
