#include "gui/preferencesdialog.h"

#include "forms/controls.h"
#include "gui/appstyle.h"
#include "gui/language.h"
#include "gui/preferences.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHash>
#include <QLabel>
#include <QLocale>

namespace mazewright {
namespace {

/// In that language, for whoever cannot read the present one. QLocale would add a country.
QString languageName(const QString &code)
{
    const QHash<QString, QString> names{{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}};
    return names.value(code, QLocale(code).nativeLanguageName());
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Preferences"));
    const Preferences before = Preferences::load();

    QComboBox *theme = newComboBox("theme");
    theme->addItem(tr("As the desktop"), QString());
    theme->addItem(tr("Light"), "light");
    theme->addItem(tr("Dark"), "dark");
    theme->setCurrentIndex(std::max(0, theme->findData(before.theme)));

    QComboBox *language = newComboBox("language");
    language->addItem(tr("As the desktop"), QString());
    for (const QString &code : availableLanguages())
        language->addItem(languageName(code), code);
    language->setCurrentIndex(std::max(0, language->findData(before.language)));

    auto *reopens = new QCheckBox(tr("&Reopen the last tabs at the start"));
    reopens->setObjectName("reopens");
    reopens->setChecked(before.reopensDocuments);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    QFormLayout *form = newForm(this);
    form->addRow(tr("&Appearance"), theme);
    form->addRow(tr("&Language"), language);
    form->addRow(QString(), newNote(tr("A new language shows at the next start.")));
    form->addRow(reopens);
    form->addRow(buttons);

    const auto store = [theme, language, reopens] {
        Preferences{theme->currentData().toString(), language->currentData().toString(),
                    reopens->isChecked()}
            .save();
        applyTheme(theme->currentData().toString());
    };
    connect(theme, &QComboBox::currentIndexChanged, this, store);
    connect(language, &QComboBox::currentIndexChanged, this, store);
    connect(reopens, &QCheckBox::toggled, this, store);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace mazewright
