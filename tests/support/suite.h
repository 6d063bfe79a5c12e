#pragma once

#include "base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace mazewright {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char *className, SuiteFactory factory);

/// Runs the suite named by the first argument, passing the rest to Qt Test; or else every suite.
int runSuites(QStringList arguments);

/// The message of the Error that the function throws; empty if it throws none.
QString errorOf(const std::function<void()> &function);

} // namespace mazewright

/// Makes a Qt Test class runnable under its name in lower case, which is also its file's name.
#define MAZEWRIGHT_SUITE(Class)                                                                    \
    const bool is##Class##Registered = mazewright::registerSuite(                                  \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &actualText = (text);                                                        \
        QVERIFY2(actualText.contains(part), qPrintable("the text is: " + actualText));             \
    } while (false)
