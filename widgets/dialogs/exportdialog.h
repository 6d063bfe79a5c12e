#pragma once

#include "formats/format.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mazewright {

class ExportPreview;
class ModelFields;
class TileFields;

/// Asks for a format and its options, with a preview. It remembers the choices.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no format id it offers the one last used.
    ExportDialog(Puzzle puzzle, std::string_view formatId, QWidget *parent);

    const Format &format() const;
    WriteOptions options() const;
    /// With the title and the walls that were chosen for this file.
    Puzzle puzzle() const;

    void accept() override;

signals:
    /// The user would rather copy an array than write a file. The dialog is rejected.
    void codeRequested();

private:
    void addFormats();
    void addRows();
    QWidget *createButtons();
    void restoreChoices(std::string_view formatId);
    void followChoices();

    Puzzle m_puzzle;
    QFormLayout *m_form;
    QComboBox *m_format;
    QLineEdit *m_title;
    QComboBox *m_page;
    QComboBox *m_orientation;
    QSpinBox *m_width;
    QSpinBox *m_pixels;
    QSpinBox *m_dpi;
    QSpinBox *m_poster;
    QSpinBox *m_thickness;
    QComboBox *m_plotter;
    /// Two boxes, since an answer on a second page is no reason to draw it on a picture.
    QCheckBox *m_solutionPage;
    QCheckBox *m_solution;
    QCheckBox *m_plain;
    QCheckBox *m_floorPerPage;
    QCheckBox *m_lineArt;
    QCheckBox *m_transparent;
    QCheckBox *m_guides;
    QCheckBox *m_coordinates;
    TileFields *m_tiles = nullptr;
    ModelFields *m_model = nullptr;
    QLabel *m_note;
    ExportPreview *m_preview;
};

} // namespace mazewright
