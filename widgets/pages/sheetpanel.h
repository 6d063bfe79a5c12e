#pragma once

#include "documents/mazepagesource.h"

#include <QWidget>

class QPushButton;

namespace mazewright {

class PaperChooser;
class ThemeList;

/// The paper and the theme of one maze's sheet.
class SheetPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SheetPanel(MazePageSource &source, QWidget *parent = nullptr);

signals:
    void themeChosen();
    void message(const QString &text);

private:
    void change(const QString &step, const std::function<Puzzle(const Puzzle &)> &edit);
    void takeNextPictures();
    void saveAsTheme();
    void showSheet();

    MazePageSource &m_source;
    PaperChooser *m_paper = nullptr;
    ThemeList *m_themes;
    QPushButton *m_nextPictures;
};

} // namespace mazewright
