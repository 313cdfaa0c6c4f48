#pragma once

#include <QObject>
#include <QString>
#include <QTest>

#include <map>
#include <memory>

namespace gridfire::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// The suites linked into this program, by the name of their file: "rules_test".
std::map<QString, SuiteFactory>& suites();

bool registerSuite(const char* file, SuiteFactory factory);

} // namespace gridfire::test

/// Makes a QtTest class runnable as `PROGRAM FILE_STEM [QtTest options]`. Sharing a program between suites
/// saves compiling and linking Qt once for each.
#define GRIDFIRE_SUITE(Class)                                                                                \
    [[maybe_unused]] const bool registered##Class = gridfire::test::registerSuite(                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
