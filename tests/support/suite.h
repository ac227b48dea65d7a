#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace classmate::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

} // namespace classmate::test

/// Lets the folder's test program run this class under its file's name, less "_test.cpp".
#define CLASSMATE_SUITE(Class)                                                                               \
    const bool registered##Class = ::classmate::test::registerSuite(                                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
