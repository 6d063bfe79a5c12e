#pragma once

#include <QStringList>

namespace mazewright {

/// What stands under one heading of the manual.
struct ManualSection
{
    /// A file's name, such as "guide.md".
    QString page;
    QString heading;
    QString text;
    bool opensPage = false;
};

/// The pages for each job, and then the references.
QList<ManualSection> manualSections();

QString anchorOfHeading(const QString &heading);

} // namespace mazewright
