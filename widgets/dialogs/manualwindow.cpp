#include "dialogs/manualwindow.h"

#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace mazewright {
namespace {

constexpr int WidestManualPicture = 680;
constexpr int GalleryPictureWidth = 160;

/// Qt's Markdown has no anchors, cramps its tables, and lets code and pictures be of any width.
class ManualBrowser final : public QTextBrowser
{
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
        anchor.setAnchorNames({heading.text().toLower().remove(u',').replace(u' ', u'-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

QString titleOfPage(const QString &page)
{
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).mid(1).trimmed()
                                          : page;
}

} // namespace

ManualWindow::ManualWindow(const QString &page, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    const QStringList pages{"guide.md",    "design.md",    "pictures.md",   "rules.md",
                            "pages.md",    "books.md",     "making.md",     "teaching.md",
                            "programs.md", "importing.md", "grids.md",      "algorithms.md",
                            "formats.md",  "cli.md",       "performance.md"};
    auto *contents = new QListWidget;
    contents->setAccessibleName(tr("Pages"));
    contents->setSpacing(3);
    for (const QString &name : pages)
        contents->addItem(titleOfPage(name));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    auto *browser = new ManualBrowser;
    browser->setAccessibleName(windowTitle());

    auto *layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(browser, 1);
    resize(contents->width() + WidestManualPicture + 100, 660);

    connect(contents, &QListWidget::currentRowChanged, browser, [browser, pages](int row) {
        if (row >= 0 && browser->source().fileName() != pages[row])
            browser->setSource(QUrl("qrc:/docs/" + pages[row]));
    });
    connect(browser, &QTextBrowser::sourceChanged, contents, [contents, pages](const QUrl &url) {
        contents->setCurrentRow(int(pages.indexOf(url.fileName())));
    });
    contents->setCurrentRow(int(pages.indexOf(page)));
}

} // namespace mazewright
