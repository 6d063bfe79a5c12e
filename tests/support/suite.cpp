#include "support/suite.h"

#include <map>

namespace mazewright {
namespace {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *className, SuiteFactory factory)
{
    return suites().emplace(QString(className).toLower(), factory).second;
}

int runSuites(QStringList arguments)
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const bool isNamed = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString only = isNamed ? arguments.takeAt(1) : QString();
    if (isNamed && !suites().contains(only)) {
        qCritical("There is no suite named %s", qPrintable(only));
        return 2;
    }
    int failures = 0;
    for (const auto &[name, create] : suites()) {
        if (!isNamed || name == only)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString errorOf(const std::function<void()> &function)
{
    try {
        function();
    } catch (const Error &error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace mazewright
