#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace onefold;
using namespace onefold::test;

namespace {

InputTable read(const std::filesystem::path& file, const ReadOptions& options = {})
{
    Progress progress;
    return readInput({.location = file.string(), .options = options, .keepRejects = true}, progress);
}

/// The records of a JSON file that are not blank lines.
QJsonArray expectedRecords(const std::filesystem::path& file)
{
    QJsonArray records;
    for (const QJsonValue record : QJsonDocument::fromJson(readFile(file).c_str()).array()) {
        if (record != QJsonArray() && record != QJsonArray{""}) {
            records << record;
        }
    }
    return records;
}

/// The rows as objects, or else as arrays, like `expected`; it loses its header then.
QJsonArray recordsLike(QJsonArray& expected, const Table& table)
{
    const bool hasArrays = expected.first().isArray();
    if (hasArrays) {
        expected.removeFirst();
    }
    QJsonArray records;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        QJsonArray array;
        QJsonObject object;
        for (std::size_t index = 0; index < table.columnCount(); ++index) {
            array << QString::fromUtf8(table.cell(row, index));
            object[table.names()[index].c_str()] = array.last();
        }
        records << (hasArrays ? QJsonValue(array) : object);
    }
    return records;
}

} // namespace

class PublicFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_PUBLIC_DATA(); }

    void wellFormedFilesGiveTheirRecords()
    {
        const std::map<std::string, ReadOptions> options{{"test_latin1", {.encoding = "ISO-8859-1"}},
                                                         {"imdb", {.backslashEscapes = true}},
                                                         {"milk", {.keepEmptyRows = true}}};
        int count = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(publicData("csv"))) {
            const std::filesystem::path& file = entry.path();
            const std::string name = file.stem().string();
            const auto beside = file.parent_path() / (name + ".json");
            const auto json = exists(beside) ? beside : file.parent_path() / "../json" / (name + ".json");
            if (file.extension() != ".csv" || !exists(json) || name == "bad" || name == "all-empty") {
                continue;
            }
            QJsonArray expected = expectedRecords(json);
            const QJsonArray actual =
                recordsLike(expected, read(file, options.contains(name) ? options.at(name) : ReadOptions()).rows);
            QVERIFY2(actual == expected, name.c_str());
            ++count;
        }
        QVERIFY(count >= 39);
    }

    void oneTableWrittenManyWaysIsTheSame()
    {
        const auto pollock = [](const std::string& name) {
            return read(publicData("csv/pollock/csv/" + name + ".csv"));
        };
        const Table table = pollock("file_record_delimiter_0xA").rows;
        QJsonArray expected = expectedRecords(publicData("csv/pollock/table.json"));
        const QJsonArray actual = recordsLike(expected, table);
        QCOMPARE(actual, expected);
        for (const char* name :
             {"record_delimiter_0xD", "no_trailing_newline", "field_delimiter_0x3B", "field_delimiter_0x9",
              "field_delimiter_0x2C_0x20", "double_trailing_newline", "preamble", "header_multirow_2"}) {
            QVERIFY2(pollock(std::string("file_") + name).rows == table, name);
        }
        QCOMPARE(pollock("row_extra_quote0_col0").rows.rowCount(), table.rowCount());
        for (const char* name : {"row_extra_quote5_col3", "row_more_sep_row5_col6"}) {
            const InputTable damaged = pollock(name);
            QCOMPARE(damaged.rows.rowCount(), table.rowCount() - 1);
            QCOMPARE(damaged.report.rejected.at(0).line, 6U);
        }
    }

    void workbooksGiveTheirValues()
    {
        const Table table = read(publicData("csv/csvkit/xlsx/test.xlsx")).rows;
        QCOMPARE(cellsOf(table, "date"), "1971-01-01,1948-01-01,1920-01-01,,");
        QCOMPARE(cellsOf(table, "float"), "1,1.27,41800000.01,,");
        QCOMPARE(table.cell(1, 5), "1948-01-01T14:57:13");
        QVERIFY(read(publicData("csv/csvkit/xlsx/test_skip_lines.xlsx")).rows == table);
        QCOMPARE(textOf(read(publicData("csv/csvkit/xlsx/sheets.xlsx"), {.sheet = "ʤ"}).rows), "a,b,c\n1,2,3\n");
    }
};

QTEST_APPLESS_MAIN(PublicFilesTest)
#include "public_files_test.moc"
