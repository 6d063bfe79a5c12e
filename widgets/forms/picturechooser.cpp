#include "forms/picturechooser.h"

#include "base/error.h"
#include "forms/controls.h"
#include "forms/picturebutton.h"
#include "forms/shapelist.h"
#include "outline/artworks.h"
#include "prompts/longwork.h"

#include <QCheckBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSlider>

namespace mazewright {

PictureChooser::PictureChooser(QFormLayout *form)
    : QObject(form)
    , m_form(form)
    , m_source(newComboBox("source"))
    , m_shape(new ShapeList)
    , m_text(new QPlainTextEdit(tr("HI")))
    , m_font(new QFontComboBox)

    , m_threshold(new QSlider(Qt::Horizontal))
    , m_invert(new QCheckBox(tr("Light is inside")))
{
    m_source->addItems({tr("Shape"), tr("Text"), tr("Picture")});

    m_text->setObjectName("text");
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(3 * m_text->fontMetrics().height() + 8);
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    m_threshold->setRange(1, 255);
    m_threshold->setValue(MaskOptions().threshold);
    m_threshold->setToolTip(tr("Greys darker than this count as dark"));
    m_invert->setObjectName("invert");

    form->addRow(tr("From"), m_source);
    form->addRow(m_shape);
    form->addRow(tr("Text"), m_text);
    form->addRow(tr("Font"), m_font);
    m_file = new PictureButton(form);
    form->addRow(tr("Threshold"), m_threshold);
    form->addRow(m_invert);

    connect(m_source, &QComboBox::currentIndexChanged, this, &PictureChooser::showRows);
    const auto choose = [this] {
        emit chosen();
        emit edited();
    };
    connect(m_source, &QComboBox::currentIndexChanged, this, choose);
    connect(m_shape, &QListWidget::currentRowChanged, this, choose);
    connect(m_shape, &QListWidget::itemClicked, this, &PictureChooser::edited);
    connect(m_font, &QComboBox::currentIndexChanged, this, &PictureChooser::edited);
    connect(m_invert, &QCheckBox::toggled, this, &PictureChooser::edited);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PictureChooser::edited);
    connect(m_threshold, &QSlider::valueChanged, this, &PictureChooser::edited);
    connect(m_file, &PictureButton::loaded, this, &PictureChooser::takePicture);
    showRows();
}

std::function<Motif()> PictureChooser::motif() const
{
    Motif motif = m_shape->motif();
    if (m_source->currentIndex() == FromText) {
        motif = {.text = m_text->toPlainText(), .font = m_font->currentFont()};
        motif.font.setBold(true);
    } else if (m_source->currentIndex() == FromFile) {
        motif = {.picture = m_file->picture()};
    }
    return [motif, lacksPicture = m_source->currentIndex() == FromFile && motif.picture.isNull()] {
        if (lacksPicture)
            throw Error(Text::tr("choose a picture or an SVG, or drop one here"));
        return motif;
    };
}

MaskOptions PictureChooser::options() const
{
    MaskOptions options{.invert = m_invert->isEnabled() && m_invert->isChecked()};
    if (m_source->currentIndex() == FromFile)
        options.threshold = m_threshold->value();
    return options;
}

bool PictureChooser::isDrawing() const
{
    if (m_source->currentIndex() == FromShape)
        return m_shape->motif().shape == nullptr;
    return m_source->currentIndex() == FromFile && m_isFileADrawing;
}

void PictureChooser::setInvertObstacle(const QString &reason)
{
    setObstacle(m_invert, reason, tr("The maze goes round a dark shape"));
}

QString PictureChooser::name() const
{
    if (m_source->currentIndex() == FromShape)
        return m_shape->name();
    return m_source->currentIndex() == FromText ? m_text->toPlainText() : m_file->name();
}

QStringList PictureChooser::linesOfText() const
{
    return m_source->currentIndex() == FromText ? m_text->toPlainText().split(u'\n')
                                                : QStringList();
}

void PictureChooser::takePicture()
{
    m_isFileADrawing = computeWithProgress(m_file->window(), tr("Reading the picture…"),
                                           tr("The picture could not be read."),
                                           [picture = m_file->picture()](Progress &progress) {
                                               return mazewright::isDrawing(picture, progress);
                                           })
                           .value_or(false);
    m_source->setCurrentIndex(FromFile);
    emit chosen();
    emit edited();
}

void PictureChooser::showRows()
{
    const int source = m_source->currentIndex();
    showRow(m_form, m_shape, source == FromShape);
    showRow(m_form, m_text, source == FromText);
    showRow(m_form, m_font, source == FromText);
    showRow(m_form, m_file, source == FromFile);
    showRow(m_form, m_threshold, source == FromFile);
}

} // namespace mazewright
