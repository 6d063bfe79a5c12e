#include "dialogs/manualwindow.h"

#include "dialogs/manualindex.h"
#include "dialogs/wordsearch.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

namespace mazewright {
namespace {

constexpr int WidestManualPicture = 680;
constexpr int GalleryPictureWidth = 160;

/// Qt's Markdown has no anchors, cramps its tables, and lets code and pictures be of any width.
class ManualBrowser final : public QTextBrowser
{
public:
    void highlight(const QString &words)
    {
        QTextCharFormat marker;
        marker.setBackground(QColor(0xffe27a));
        marker.setForeground(Qt::black);
        QList<ExtraSelection> found;
        for (const QString &word : words.split(u' ', Qt::SkipEmptyParts)) {
            for (QTextCursor at = document()->find(word); word.size() > 2 && !at.isNull();
                 at = document()->find(word, at))
                found.append({at, marker});
        }
        setExtraSelections(found);
    }

protected:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage picture =
            QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_ARGB32);
        const int widest =
            name.path().contains("gallery/") ? GalleryPictureWidth : WidestManualPicture;
        return picture.scaledToWidth(std::min(picture.width(), widest), Qt::SmoothTransformation);
    }

    void doSetSource(const QUrl &name, QTextDocument::ResourceType /*type*/) override
    {
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        document()->setDocumentMargin(20);
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame))
                loosen(*table);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                anchorHeading(block);
            QTextBlockFormat wrapping;
            wrapping.setNonBreakableLines(false);
            QTextCursor(block).mergeBlockFormat(wrapping);
        }
        scrollToAnchor(name.fragment());
    }

private:
    void loosen(QTextTable &table) const
    {
        QTextTableFormat format = table.format();
        format.setCellPadding(5);
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setTopMargin(6);
        format.setBottomMargin(12);
        table.setFormat(format);
        for (int index = 0; index < table.rows() * table.columns(); ++index) {
            QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
            QTextTableCellFormat rule = cell.format().toTableCellFormat();
            rule.setBottomBorder(1);
            rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            rule.setBottomBorderBrush(palette().mid());
            cell.setFormat(rule);
        }
    }

    static void anchorHeading(const QTextBlock &heading)
    {
        QTextCursor cursor(heading);
        QTextBlockFormat spacing;
        spacing.setTopMargin(16);
        spacing.setBottomMargin(8);
        cursor.mergeBlockFormat(spacing);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(heading.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

/// Without words to look for, the pages; with them, the sections that have them, the best first.
void listSections(QListWidget &list, const QList<ManualSection> &sections, const QString &words)
{
    const WordSearch search(words);
    const bool isContents = words.trimmed().isEmpty();
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < sections.size(); ++index) {
        const ManualSection &section = sections[index];
        const int score =
            isContents ? int(section.opensPage) : search.scoreOf(section.heading, section.text);
        if (score > 0)
            ranked.emplace_back(-score, index);
    }
    std::ranges::sort(ranked);
    list.clear();
    for (const auto &[rank, index] : ranked) {
        const ManualSection &section = sections[index];
        const ManualSection &opening =
            *std::ranges::find(sections, section.page, &ManualSection::page);
        auto *item = new QListWidgetItem(
            section.opensPage ? section.heading
                              : opening.heading + QStringView(u" › ").toString() + section.heading,
            &list);
        const QString anchor =
            section.opensPage ? QString() : u'#' + anchorOfHeading(section.heading);
        item->setData(Qt::UserRole, QUrl("qrc:/docs/" + section.page + anchor));
    }
    if (ranked.empty())
        (new QListWidgetItem(ManualWindow::tr("Nothing was found."), &list))->setFlags({});
}

} // namespace

ManualWindow::ManualWindow(const QString &page, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    const QList<ManualSection> sections = manualSections();
    auto *field = new QLineEdit;
    field->setObjectName("manualSearch");
    field->setPlaceholderText(tr("Search"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    auto *contents = new QListWidget;
    contents->setAccessibleName(tr("Pages"));
    contents->setSpacing(3);
    listSections(*contents, sections, {});
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    contents->setWordWrap(true);
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *browser = new ManualBrowser;
    browser->setAccessibleName(windowTitle());

    auto *layout = new QGridLayout(this);
    layout->addWidget(field, 0, 0);
    layout->addWidget(contents, 1, 0);
    layout->addWidget(browser, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    resize(contents->width() + WidestManualPicture + 100, 660);

    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, field,
            qOverload<>(&QWidget::setFocus));
    // Laying out a page takes longer than a keystroke.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(250);
    connect(field, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [=] {
        const QString words = field->text();
        listSections(*contents, sections, words);
        if (!words.trimmed().isEmpty())
            contents->setCurrentRow(0);
        browser->highlight(words);
    });
    connect(contents, &QListWidget::currentItemChanged, browser, [=](const QListWidgetItem *item) {
        if (const QUrl url = item ? item->data(Qt::UserRole).toUrl() : QUrl(); !url.isEmpty())
            browser->setSource(url);
    });
    connect(browser, &QTextBrowser::sourceChanged, contents, [=](const QUrl &url) {
        browser->highlight(field->text());
        const QSignalBlocker blocker(contents);
        for (int row = 0; field->text().isEmpty() && row < contents->count(); ++row) {
            if (contents->item(row)->data(Qt::UserRole).toUrl().fileName() == url.fileName())
                contents->setCurrentRow(row);
        }
    });
    browser->setSource(QUrl("qrc:/docs/" + page));
}

} // namespace mazewright
