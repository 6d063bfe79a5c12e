#pragma once

#include <QString>

namespace mazewright {

/// What the user sets once, for every window and every start.
struct Preferences
{
    /// "light" or "dark"; empty follows the desktop.
    QString theme;
    /// A code such as "de"; empty follows the desktop.
    QString language;
    bool reopensDocuments = true;

    static Preferences load();
    void save() const;
};

} // namespace mazewright
