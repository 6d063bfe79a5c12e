#include "qtbase/qtext.h"

#include <QCoreApplication>
#include <QTranslator>

namespace mazewright {
namespace {

class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *source, const char * /*disambiguation*/,
                      int count) const override
    {
        return count < 0 ? QString() : QString::fromStdString(englishPlural(source, count));
    }
};

// Installed first and so asked last, which keeps "page(s)" out of every program and test.
void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

QString toQString(const Text &text)
{
    const auto translate = [](const char *source, const char *disambiguation, int count) {
        return QCoreApplication::translate("mazewright::Text", source, disambiguation, count)
            .toStdString();
    };
    return QString::fromStdString(text.toString(translate));
}

QString toSentence(const Text &text)
{
    const QString words = toQString(text);
    return words.isEmpty() ? words : words.left(1).toUpper() + words.mid(1) + u'.';
}

} // namespace mazewright
