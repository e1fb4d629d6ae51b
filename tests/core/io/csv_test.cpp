#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/batch_collector.h"
#include "core/io/csv/reader.h"
#include "core/io/csv/record.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"
#include "tests/support/testing.h"

#include <hwy/targets.h>

using namespace onefold;
using namespace onefold::test;
using namespace std::string_literals;

namespace {

struct Reading {
    Table rows;
    ReadReport report;
    std::string notices;

    /// Cells between bars, which the tests' commas and quotes cannot be mistaken for.
    std::string text() const
    {
        std::string lines;
        for (std::size_t line = 0; line <= rows.rowCount(); ++line) {
            for (std::size_t index = 0; index < rows.columnCount(); ++index) {
                lines += line == 0 ? rows.names()[index] : rows.cell(line - 1, index);
                lines += index + 1 < rows.columnCount() ? '|' : '/';
            }
        }
        return lines;
    }
};

Reading read(const std::string& text, const ReadOptions& options = {}, bool keepRejects = false)
{
    Progress progress;
    const InputTable input = readInput({"in.csv", options, {}, keepRejects, text}, progress);
    Reading reading{input.rows, input.report};
    for (const std::string& notice : progress.notices()) {
        reading.notices += notice + '\n';
    }
    return reading;
}

std::string failureOf(const std::string& text, const ReadOptions& options = {})
{
    return errorOf([&] { read(text, options); });
}

std::string randomText(Random& random, std::size_t mostPieces, std::span<const std::string_view> pieces)
{
    std::string text;
    for (std::size_t count = random.below(mostPieces + 1); count > 0; --count) {
        text += random.pick(pieces);
    }
    return text;
}

Reading readInBlocks(const std::string& text, const ReadOptions& options, std::size_t blockBytes)
{
    BatchCollector collector;
    Reading reading;
    Progress progress;
    ByteSource bytes = ByteSource::ofText("in.csv", text);
    readCsv(bytes, {options, {}, true, SIZE_MAX, std::bind_front(&BatchCollector::add, &collector)}, reading.report,
            progress, blockBytes);
    reading.rows = collector.take();
    return reading;
}

/// One record after another from the whole text, with no blocks and no scanner.
Reading readPlainly(std::string_view text, std::size_t width)
{
    std::vector<Column> columns(width);
    Reading reading;
    csv::Record record({});
    for (std::uint64_t line = 2; !text.empty(); line += record.lineCount(), text.remove_prefix(record.length())) {
        const bool isBad = record.read(text, true) == csv::Record::Outcome::BadQuote;
        const Column& cells = record.cells();
        const bool quotesAll = cells.size() > 1 && cells.byteCount() == 0 && record.text().ends_with('"');
        const bool isMeant = record.text().starts_with('"') && !quotesAll;
        if (!isBad && !isMeant &&
            std::string_view(cells[0].data(), cells.byteCount()).find_first_not_of(" \r\n") == text.npos) {
            continue;
        }
        if (isBad || cells.size() > width) {
            reading.report.rejected.push_back({line, "", std::string(record.text())});
            continue;
        }
        for (std::size_t index = 0; index < width; ++index) {
            columns[index].append(index < cells.size() ? cells[index] : "");
        }
    }
    for (std::size_t index = 0; index < width; ++index) {
        reading.rows.addColumn(std::string(1, static_cast<char>('a' + index)), columns[index]);
    }
    return reading;
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        hwy::SetSupportedTargetsForTest(0);
        limitThreads(0);
    }

    void readsAsSaved_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<std::string>("cells");
        QTest::addColumn<std::string>("notice");
        const auto row = [](const char* name, const std::string& file, const std::string& cells,
                            const std::string& notice = "") { QTest::newRow(name) << file << cells << notice; };
        const std::string oak = "id|name/1|Oak/";
        row("codes", "code\n00417\n417\n12e3\n9007199254740993", "code/00417/417/12e3/9007199254740993/");
        row("inch mark", "id,item\n1,5\" nail\n2,bolt", "id|item/1|5\" nail/2|bolt/", "quote inside a cell");
        row("text after a quote", "id,n\n1,\"Big\" Co\n2,\"x\"", "id|n/1|\"Big\" Co/2|x/", "(line 2)");
        row("line break", "id,addr\n1,\"Unit 4\nMill \"\"Lane\"\"\"", "id|addr/1|Unit 4\nMill \"Lane\"/");
        row("two stray quotes", "id,n\n1,\"Oak\n2,5\"", "id|n/1|Oak\n2,5/", "lines look like rows");
        row("byte-order mark", "\xEF\xBB\xBF\"id\",name\n1,Oak", oak);
        row("UTF-16", "\xFF\xFEi\0d\0\t\0n\0\n\0001\0\t\0Z\0o\0\xEB\0"s, "id|n/1|Zoë/");
        row("odd headers", "Name,name,,Name\na,b,c,d", "Name|name_2|column_3|Name_3/a|b|c|d/", "repeated");
        row("made-up name is taken", "a,a,a_2\n1,2,3", "a|a_3|a_2/1|2|3/", "repeated");
        row("blank lines", "\n\nid,name\n\n1,Oak\n \n\n", oak);
        row("empty rows", "id,name\n,\n1,Oak\n\"\",\"\"\n", oak, "2 rows with only empty cells");
        row("CR", "id,name\r1,Oak\r", oak);
        row("CRLF", "id,name\r\n1,Oak\r\n", oak);
        row("semicolon", "id;name\n1;Oak, Elm", "id|name/1|Oak, Elm/");
        row("decimal commas", "name;size\nOak;1,5\nElm;2,5", "name|size/Oak|1,5/Elm|2,5/");
        row("bar", "id|name\n1|Oak", oak);
        row("one column", "email\na@x.org;b@x.org\nc@x.org", "email/a@x.org;b@x.org/c@x.org/");
        row("Excel's hint", "sep=:\nid:name\n1:Oak", oak);
        row("single quotes", "'id','name'\n'1','Oak, Elm'", "id|name/1|Oak, Elm/");
        row("spaces", "id, name\n1, \"Oak, Elm\"", "id|name/1|Oak, Elm/", "--space-after-delimiter no");
        row("a cell's own space", "id,name\n1, Oak", "id|name/1| Oak/");
        row("title", "Customers, as of May\n\nid;name\n1;Oak", oak, "Skipped 2 lines");
        row("padded title", "Report,\n,\nFirma,Ort\nOak,York", "Firma|Ort/Oak|York/", "Skipped 2 lines");
        row("comments", "# Made: today\n# By: us\nFirma,Ort\nOak,York", "Firma|Ort/Oak|York/", "--skip");
        row("header twice", "id,name\nid,name\n1,Oak", oak);
        row("units", "name,size\n,kg\nOak,12", "name|size/|kg/Oak|12/", "--header-rows 2");
        row("no header", "1,Oak\n2,Elm", "column_1|column_2/1|Oak/2|Elm/", "--header-rows 1");
        row("years as headers", "tree,2019,2020\nOak,5,6", "tree|2019|2020/Oak|5|6/");
        row("margins", ",id,name,\n,1,Oak,", oak);
        row("trailing delimiters", "id,name\n1,Oak,\n", oak, "no header is missing");
        row("short row", "a,b,c\n1,2\n", "a|b|c/1|2|/", "too few fields, padded with blanks (line 2)");
        row("totals", "name,size\nOak,12\nTotal,12", "name|size/Oak|12/Total|12/", "looks like totals");
        row("guard", "'=h,b\n'=2+3,'tis\n''@x,'-5", "=h|b/=2+3|'tis/'@x|'-5/");
    }

    void readsAsSaved()
    {
        QFETCH(std::string, file);
        QFETCH(std::string, cells);
        QFETCH(std::string, notice);
        const Reading reading = read(file);
        QCOMPARE(reading.text(), cells);
        VERIFY_CONTAINS(reading.notices, notice);
        QCOMPARE(reading.notices.empty(), notice.empty());
        // The guesses, handed back as choices, give the same table.
        QCOMPARE(read(file, reading.report.options).text(), cells);
    }

    void optionsOverruleGuesses()
    {
        QCOMPARE(read("1,2\n3,4", {.headerRows = 1}).text(), "1|2/3|4/");
        QCOMPARE(read("a,b\nc,d", {.headerRows = 0}).text(), "column_1|column_2/a|b/c|d/");
        QCOMPARE(read("\"x\nName,\nfirst,last\nA,B", {.skipLines = 1, .headerRows = 2}).text(), "Name first|last/A|B/");
        QCOMPARE(read("List\nHome,,Work,\ncity,zip,city,zip\nA,1,B,2", {.headerRows = 2}).text(),
                 "Home city|zip|Work city|zip_2/A|1|B|2/");
        QCOMPARE(read("name\nLee, Ann", {.delimiter = noCharacter}).text(), "name/Lee, Ann/");
        QCOMPARE(read("a,b\n\"x,y\"", {.quote = noCharacter}).text(), "a|b/\"x|y\"/");
        QCOMPARE(read("a,b\nx\\,y,\"\\\"z\"", {.backslashEscapes = true}).text(), "a|b/x,y|\"z/");
        QCOMPARE(read("a,b\nZo\xEB,\x80", {.encoding = "windows-1252"}).text(), "a|b/Zoë|€/");
        QCOMPARE(read("a,b\n,\n'=1,x", {.keepEmptyRows = true, .exact = true}).text(), "a|b/|/'=1|x/");
    }

    void namesWhatItCannotRead()
    {
        VERIFY_CONTAINS(failureOf("a,b,c\n1,2\n1,2,3,4"), "in.csv, line 3: The row has 4 fields");
        VERIFY_CONTAINS(failureOf("a,b\n\"x\ny\",1\n2,\"open\n3,z"), "line 4: A quote is opened");
        VERIFY_CONTAINS(failureOf("name\nLee, Ann\nFox, Bo"), "--delimiter none");
        VERIFY_CONTAINS(failureOf("a,b\n1,2\nx\\,y,z"), "--backslash-escapes");
        VERIFY_CONTAINS(failureOf("a,b\n1,2\nZo\xEB,3"), "line 3: This is not UTF-8 text. Choose the file's encoding");
        VERIFY_CONTAINS(failureOf("a\0,\0b\0\n\0"s), "--encoding utf-16le");
        VERIFY_CONTAINS(failureOf("\xFF\xFEz\0\n\0\0\xD8z\0"s), "line 2: This is not UTF-16LE");
        VERIFY_CONTAINS(failureOf("a", {.encoding = "elvish"}), "Unknown encoding");
        VERIFY_CONTAINS(failureOf("\n\n"), "it is empty");
    }

    void keepsTheRowsAroundAMalformedOne()
    {
        const Reading reading = read("id,name\n1,\"Oak\n2,\"Elm, Co\"\n3,x,y\n4,Fir", {}, true);
        QCOMPARE(reading.text(), "id|name/2|Elm, Co/4|Fir/");
        QCOMPARE(cellsOf(rejectedRowsTable(reading.report.rejected), "line"), "2,4");
        QCOMPARE(reading.report.rejected[0].text, "1,\"Oak");
        QCOMPARE(read("\"id,name\n1,Oak\n2,Elm", {}, true).text(), "column_1|column_2/1|Oak/2|Elm/");
    }

    void refusesWhatIsPastTheLimits()
    {
        std::string header = "a";
        for (std::size_t count = 1; count < mostColumns; ++count) {
            header += ",a";
        }
        QCOMPARE(read(header).rows.columnCount(), mostColumns);
        VERIFY_CONTAINS(failureOf(header + ",a"), "the limit is 2,000 columns");
        VERIFY_CONTAINS(failureOf("a,b\n1," + std::string(mostRowBytes + 1, 'x')), "longer than 16 MiB");
    }

    void previewShowsGuessesAndProblems()
    {
        const Preview preview =
            previewInput({.location = "pasted", .text = "List\n\nid\tname\n1\tOak\n2\tElm\tx\n3\tFir"}, 1);
        QCOMPARE(textOf(preview.rows), "id,name\n1,Oak\n");
        QVERIFY(preview.report.options.delimiter == '\t' && preview.report.options.skipLines == 2U);
        QCOMPARE(preview.report.rejected.size(), 1U);
        QVERIFY(previewInput({.location = "pasted", .text = "id\n\xEB"}).isEncodingProblem);
    }

    void blocksAgreeWithThePlainReaderOnEveryTarget()
    {
        static constexpr auto pieces = std::to_array<std::string_view>(
            {"x", "oak", "é", " ", ",", ",", "\"", "\n", "\r\n", "\r", "1,2,3\n", "\"a\",\"\",\"c\"\r\n",
             "\"m\nn\",p,q\n", "a long cell that takes more than one vector to hold, whatever its width,b\n"});
        Random random(1);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int round = 0; round < 40; ++round) {
                // Two rounds run past the first block, which is large enough to guess from.
                const std::string body = "1,2,3\n" + randomText(random, round < 2 ? 30'000 : 60, pieces);
                const Reading expected = readPlainly(body, 3);
                const Reading actual = readInBlocks(
                    "a,b,c\n" + body, {.delimiter = ',', .skipLines = 0, .headerRows = 1}, 1 + random.below(300));
                QVERIFY2(actual.rows == expected.rows, body.c_str());
                const auto placeOf = [](const RejectedRow& row) { return std::pair(row.line, row.text); };
                QVERIFY(std::ranges::equal(actual.report.rejected, expected.report.rejected, {}, placeOf, placeOf));
            }
        }
    }

    void whatIsWrittenReadsBackTheSame()
    {
        static constexpr auto pieces =
            std::to_array<std::string_view>({"a", "7", "ß", " ", ",", ";", "\t", "\"", "'", "=", "-", "@", "\n", "\r",
                                             "a rather long piece of text here"});
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            Table table;
            const std::size_t rowCount = round == 0 ? 30'000 : random.below(8);
            for (std::size_t count = 1 + random.below(3); count > 0; --count) {
                Column cells;
                while (cells.size() < rowCount) {
                    cells.append(randomText(random, 3, pieces));
                }
                table.addColumn("name" + std::string(count - 1, 's'), cells);
            }
            const WriteOptions options{.delimiter = ",;\t|"[random.below(4)],
                                       .byteOrderMark = random.chance(0.5),
                                       .exact = random.chance(0.3)};
            const std::string text = tableAsText(table, options);
            QVERIFY2(read(text, {.exact = options.exact}).rows == table, text.c_str());
        }
    }

    void guardsFormulasButNotNumbers()
    {
        Table table;
        table.addColumn("a", Column{"=2+3", "-3.25", "+00 555 0100", "@x", "'=1", "x\ry"});
        table.addColumn("b", Column{"a,b", "say \"hi\"", "", "", "", ""});
        QCOMPARE(tableAsText(table, {}),
                 "a,b\n'=2+3,\"a,b\"\n-3.25,\"say \"\"hi\"\"\"\n+00 555 0100,\n'@x,\n''=1,\n\"x\ry\",\n");
        VERIFY_CONTAINS(tableAsText(table, {.columns = {"a"}, .exact = true}), "a\n=2+3\n");
    }

    void batchesDoNotDependOnTheThreads()
    {
        Input input{.location = "in.csv", .columns = {"C", "a"}, .text = "a,b,c\n"};
        for (int row = 0; row < 60'000; ++row) {
            *input.text += std::to_string(row) + ",\"two\nlines\",end\n";
        }
        const auto batchesOn = [&](std::size_t threads) {
            limitThreads(threads);
            std::vector<Table> batches;
            Progress progress;
            streamInput(input, progress, [&](const Table& batch) { batches.push_back(batch); });
            return batches;
        };
        const std::vector<Table> batches = batchesOn(1);
        QVERIFY(batches.size() > 3 && batches == batchesOn(4));
        QCOMPARE(batches.front().names(), (std::vector<std::string>{"c", "a"}));
        QCOMPARE(batches.front().cell(5, 1), "5");
    }
};

QTEST_APPLESS_MAIN(CsvTest)
#include "csv_test.moc"
