#pragma once

#include "documents/mazedocument.h"
#include "lesson/film.h"
#include "workbench/inspection.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace mazewright {

/// Generators side by side on one grid and one seed, with a clock of their own. The document stays
/// as it is.
class GeneratorRaceDialog : public QDialog
{
    Q_OBJECT

public:
    GeneratorRaceDialog(const Puzzle &puzzle, MazeRequest request, QWidget *parent);
    ~GeneratorRaceDialog() override;
    Q_DISABLE_COPY_MOVE(GeneratorRaceDialog)

    Playback &playback() { return m_playback; }

private:
    MazeRequest requestFor(const QString &generator) const;
    void listGenerators();
    void race();
    void exportRace();

    MazeRequest m_request;
    MazeDocument m_document;
    Playback m_playback;
    Inspection m_inspection{m_playback};
    Film m_film;
    QWidget *m_content;
    QListWidget *m_generators;
    QLabel *m_note;
};

} // namespace mazewright
