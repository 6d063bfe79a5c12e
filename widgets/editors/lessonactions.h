#pragma once

#include "lesson/racepicture.h"
#include "workbench/workbench.h"

#include <QObject>

class QAction;
class QWidget;

namespace mazewright {

/// The lanes as they now stand, with the caption, and the results if they are a comparison.
RacePicture pictureOfRun(const Workbench &bench);

/// Looking into a run, and taking it to a class.
class LessonActions : public QObject
{
    Q_OBJECT

public:
    LessonActions(Workbench &bench, QWidget *window);

    QAction *const inspect;
    QAction *const untilApart;
    QAction *const compareGenerators;
    QAction *const caption;
    QAction *const present;
    QAction *const exportRun;
    QAction *const exercise;

signals:
    void message(const QString &text);

private:
    void followLanes() const;
    void askForCaption();
    void exportLanes();
    void exportExercise();

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright
