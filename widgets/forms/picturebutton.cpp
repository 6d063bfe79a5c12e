#include "forms/picturebutton.h"

#include "forms/controls.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "qtbase/picturefile.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace mazewright {

PictureButton::PictureButton(QFormLayout *form)
    : QPushButton(tr("Choose or Drop…"))
    , m_warning(newWarning())
{
    setObjectName("browse");
    setAutoDefault(false);
    m_warning->setObjectName("pictureWarning");
    form->addRow(tr("Picture"), this);
    form->addRow(m_warning);
    m_warning->hide();
    connect(this, &QPushButton::clicked, this, [this] {
        if (const QString path = askPicturePath(window()); !path.isEmpty())
            load(path);
    });
}

void PictureButton::load(const QString &path)
{
    if (const auto read = computeWithProgress(
            window(), tr("Reading the picture…"), tr("The picture could not be read."),
            [path](Progress &) { return std::pair(loadPicture(path), whatIsNotDrawn(path)); }))
        adopt(read->first, QFileInfo(path).fileName(),
              read->second.isEmpty() ? QString() : toQString(read->second) + u'.');
}

void PictureButton::take(const QImage &picture, const QString &name)
{
    adopt(picture, name, {});
}

void PictureButton::adopt(const QImage &picture, const QString &fileName, const QString &warning)
{
    m_picture = picture;
    m_name = QFileInfo(fileName).completeBaseName();
    setText(fontMetrics().elidedText(fileName, Qt::ElideMiddle, 180).replace(u'&', "&&"));
    m_warning->setText(warning);
    m_warning->setVisible(!warning.isEmpty());
    emit loaded();
}

void PictureButton::showEvent(QShowEvent *event)
{
    QPushButton::showEvent(event);
    m_warning->setVisible(!m_warning->text().isEmpty());
}

void PictureButton::hideEvent(QHideEvent *event)
{
    QPushButton::hideEvent(event);
    m_warning->hide();
}

} // namespace mazewright
