#include "gui/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace mazewright {
namespace {

constexpr auto CatalogueFolder = ":/translations";

// QTranslator::load(QLocale) would pass over English, which has no catalogue, for a later choice.
QString systemLanguage()
{
    const QStringList available = availableLanguages();
    const QStringList wanted = QLocale::system().uiLanguages();
    for (const QString &name : wanted) {
        if (const QString code = name.section(u'-', 0, 0); available.contains(code))
            return code;
    }
    return available.first();
}

void installCatalogue(const QString &name, const QString &language, const QString &folder)
{
    QCoreApplication *application = QCoreApplication::instance();
    delete application->findChild<QTranslator *>(name, Qt::FindDirectChildrenOnly);

    auto *translator = new QTranslator(application);
    translator->setObjectName(name);
    if (translator->load(name + u'_' + language, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes{"en"};
    const QFileInfoList catalogues = QDir(CatalogueFolder).entryInfoList({"mazewright_*.qm"});
    for (const QFileInfo &catalogue : catalogues)
        codes << catalogue.baseName().section(u'_', 1);
    return codes;
}

void installLanguage(const QString &code)
{
    if (!code.isEmpty())
        QLocale::setDefault(QLocale(code));
    const QString language = code.isEmpty() ? systemLanguage() : code;
    installCatalogue("qtbase", language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("mazewright", language, CatalogueFolder);
}

} // namespace mazewright
