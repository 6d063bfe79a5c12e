#pragma once

#include "forms/thumbnaillist.h"

namespace mazewright {

/// No theme, whose id is empty, and then the built-in and the saved ones.
class ThemeList : public ThumbnailList
{
    Q_OBJECT

public:
    explicit ThemeList(int columns);

    /// Looks for saved themes again.
    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QStringList m_saved;
};

} // namespace mazewright
