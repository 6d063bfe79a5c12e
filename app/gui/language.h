#pragma once

#include <QStringList>

namespace mazewright {

/// The codes of the languages that the editor speaks, English first.
QStringList availableLanguages();

/// Translates what is created from now on, Qt's own dialogs included. An empty code follows the
/// system; any other also becomes the default QLocale, so that numbers match the words.
void installLanguage(const QString &code);

} // namespace mazewright
