#pragma once

#include "core/table/table.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return toString(QString::fromStdString(text));
}

template <>
inline char* toString(const std::string_view& text)
{
    return toString(std::string(text));
}

} // namespace QTest

namespace onefold::test {

/// A table from lines of comma-separated cells, header first, with no quoting: `tableOf("id,name\n1,Oak")`.
Table tableOf(std::string_view lines);

/// The reverse of tableOf, so that a failed comparison reads like a diff.
std::string textOf(const Table& table);

/// One column's cells, joined by commas.
std::string cellsOf(const Table& table, std::string_view column);

/// The message of the exception that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

std::string readFile(const std::filesystem::path& path);

/// A file below ONEFOLD_TEST_DATA; empty if that is unset.
std::filesystem::path publicData(std::string_view relativePath);

/// A file of the source tree.
std::filesystem::path sourceFile(std::string_view relativePath);

/// A folder that is removed with everything in it.
class Scratch {
public:
    std::string path(std::string_view name) const;
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;
    std::ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator(path("")), {}); }

private:
    QTemporaryDir m_folder;
};

struct CliResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the built onefold-cli, which CTest names in ONEFOLD_CLI.
CliResult runCli(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace onefold::test

#define REQUIRE_PUBLIC_DATA()                                                                                          \
    if (onefold::test::publicData("").empty()) {                                                                       \
        QSKIP("ONEFOLD_TEST_DATA is not set");                                                                         \
    }

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string wholeText{std::string_view(text)};                                                           \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)
