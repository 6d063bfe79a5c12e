#include "forms/picturechooser.h"

#include "base/error.h"
#include "forms/controls.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>

namespace mazewright {

PictureChooser::PictureChooser(QFormLayout *form)
    : QObject(form)
    , m_form(form)
    , m_source(newComboBox("source"))
    , m_shape(newComboBox("shape", outlineShapes()))
    , m_text(new QPlainTextEdit(tr("HI")))
    , m_font(new QFontComboBox)
    , m_browse(new QPushButton(tr("Choose…")))
    , m_threshold(new QSlider(Qt::Horizontal))
    , m_invert(new QCheckBox(tr("Light is inside")))
{
    m_source->addItems({tr("Shape"), tr("Text"), tr("Picture")});
    selectId(m_shape, "heart");
    m_text->setObjectName("text");
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(3 * m_text->fontMetrics().height() + 8);
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_browse->setObjectName("browse");
    m_browse->setAutoDefault(false);
    m_threshold->setRange(1, 255);
    m_threshold->setValue(MaskOptions().threshold);
    m_threshold->setToolTip(tr("Greys darker than this are inside"));
    m_invert->setObjectName("invert");

    form->addRow(tr("From"), m_source);
    form->addRow(tr("Shape"), m_shape);
    form->addRow(tr("Text"), m_text);
    form->addRow(tr("Font"), m_font);
    form->addRow(tr("Picture"), m_browse);
    form->addRow(tr("Threshold"), m_threshold);
    form->addRow(m_invert);

    connect(m_source, &QComboBox::currentIndexChanged, this, &PictureChooser::showRows);
    for (const QComboBox *box : {m_source, m_shape, static_cast<QComboBox *>(m_font)})
        connect(box, &QComboBox::currentIndexChanged, this, &PictureChooser::edited);
    connect(m_invert, &QCheckBox::toggled, this, &PictureChooser::edited);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PictureChooser::edited);
    connect(m_threshold, &QSlider::valueChanged, this, &PictureChooser::edited);
    connect(m_browse, &QPushButton::clicked, this, &PictureChooser::browse);
    showRows();
}

std::function<Outline()> PictureChooser::maker() const
{
    MaskOptions options{.invert = m_invert->isChecked()};
    if (m_source->currentIndex() == FromShape) {
        return [&shape = outlineShapes()[m_shape->currentIndex()], options] {
            return Outline{shapePicture(shape), options};
        };
    }
    if (m_source->currentIndex() == FromText) {
        QFont font = m_font->currentFont();
        font.setBold(true);
        return [text = m_text->toPlainText(), font, options] {
            return Outline{textPicture(text, font), options};
        };
    }
    options.threshold = m_threshold->value();
    return [picture = m_picture, options] {
        if (picture.isNull())
            throw Error(Text::tr("choose a picture or an SVG; its dark parts are used"));
        return Outline{picture, options};
    };
}

QString PictureChooser::name() const
{
    if (m_source->currentIndex() == FromShape)
        return m_shape->currentText();
    return m_source->currentIndex() == FromText ? m_text->toPlainText() : m_pictureName;
}

QStringList PictureChooser::linesOfText() const
{
    return m_source->currentIndex() == FromText ? m_text->toPlainText().split(u'\n')
                                                : QStringList();
}

void PictureChooser::browse()
{
    QWidget *window = m_browse->window();
    const QString path = askPicturePath(window);
    if (path.isEmpty())
        return;
    if (const std::optional<QImage> picture = computeWithProgress(
            window, tr("Reading the picture…"), tr("The picture could not be read."),
            [path](Progress &) { return loadOutlinePicture(path); })) {
        m_picture = *picture;
        m_pictureName = QFileInfo(path).completeBaseName();
        m_browse->setText(m_browse->fontMetrics()
                              .elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 180)
                              .replace(u'&', "&&"));
        emit edited();
    }
}

void PictureChooser::showRows()
{
    const int source = m_source->currentIndex();
    m_form->setRowVisible(m_shape, source == FromShape);
    m_form->setRowVisible(m_text, source == FromText);
    m_form->setRowVisible(m_font, source == FromText);
    m_form->setRowVisible(m_browse, source == FromFile);
    m_form->setRowVisible(m_threshold, source == FromFile);
}

} // namespace mazewright
