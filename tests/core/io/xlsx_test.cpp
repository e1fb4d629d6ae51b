#include "core/io/sheet/number_format.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"
#include "tests/support/testing.h"

#include <zip.h>

#include <thread>

using namespace onefold;
using namespace onefold::test;
using namespace std::string_literals;

namespace {

/// A workbook made from pieces of XML. Style 1 is a date, and style 2 has the format 00000.
struct Book {
    std::vector<std::string> sheets;
    std::string sharedStrings;
    std::string properties;

    std::string saveIn(const Scratch& scratch) const
    {
        const auto relation = [](const std::string& id, const std::string& type, const std::string& target) {
            return "<Relationship Id='" + id + "' Type='x/" + type + "' Target='" + target + "'/>";
        };
        std::map<std::string, std::string> parts{
            {"_rels/.rels", relation("1", "officeDocument", "xl/workbook.xml")},
            {"xl/_rels/workbook.xml.rels",
             relation("s", "styles", "styles.xml") + relation("t", "sharedStrings", "/xl/texts.xml")},
            {"xl/workbook.xml", "<workbookPr " + properties + "/>"},
            {"xl/texts.xml", sharedStrings},
            {"xl/styles.xml", "<numFmt numFmtId='164' formatCode='00000'/><cellStyleXfs><xf/></cellStyleXfs>"
                              "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs>"}};
        for (std::size_t index = 0; index < sheets.size(); ++index) {
            const std::string name = "Sheet" + std::to_string(index + 1);
            parts["xl/_rels/workbook.xml.rels"] += relation(name, "worksheet", name + ".xml");
            parts["xl/workbook.xml"] += "<x:sheet name='" + name + "' r:id='" + name + "'/>";
            parts["xl/" + name + ".xml"] = sheets[index];
        }
        const std::string path = scratch.path("book.xlsx");
        zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (auto& [name, xml] : parts) {
            xml = xml.starts_with("<!") || xml.starts_with("<?") ? xml : "<root>" + xml + "</root>";
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        }
        zip_close(archive);
        return path;
    }
};

std::string textCell(const std::string& text, const std::string& place = "")
{
    return "<c t='inlineStr' r='" + place + "'><is><t>" + text + "</t></is></c>";
}

std::string textRow(std::initializer_list<std::string> cells)
{
    std::string xml = "<row>";
    for (const std::string& cell : cells) {
        xml += textCell(cell);
    }
    return xml + "</row>";
}

std::string repeated(const std::string& text, int count)
{
    return QByteArray::fromStdString(text).repeated(count).toStdString();
}

Table read(const std::string& location)
{
    Progress progress;
    return readInput({location}, progress).rows;
}

std::string textOfBook(const Book& book, const std::string& sheet = "")
{
    const Scratch scratch;
    return textOf(read(book.saveIn(scratch) + sheet));
}

std::string valueOf(const std::string& cell, Book book = {})
{
    book.sheets = {"<row>" + textCell("value") + "</row><row>" + cell + "</row>"};
    const Scratch scratch;
    return cellsOf(read(book.saveIn(scratch)), "value");
}

} // namespace

class XlsxTest : public QObject {
    Q_OBJECT

private slots:
    void numbersMeanWhatTheirFormatSays()
    {
        static constexpr auto cases = std::to_array<std::array<std::string_view, 3>>({
            {"General", "4821.0", "4821"},
            {"0.00", "0.10000000000000001", "0.1"},
            {"#,##0", "1234.56789", "1234.56789"},
            {"General", "9007199254740993", "9007199254740993"},
            {"0.00E+00", "-1.23456789012345E+19", "-12345678901234500000"},
            {"General", "1.5E-5", "0.000015"},
            {"00000", "417", "00417"},
            {"00000", "1234567", "1234567"},
            {"00000\\-0000", "21341000", "02134-1000"},
            {"\"No 0-\"000", "7", "No 0-007"},
            {"0#\" \"##\" \"##", "61234", "06 12 34"},
            {"[>999999]0000\\-000;[Blue]00000", "417", "00417"},
            {"\"+44 \"General", "7700900123", "+44 7700900123"},
            {"00000;-0;\"none\"", "0", "0"},
            {"#\\ ###\\ ##0", "1234567", "1234567"},
            {"#,##0\\ \"m2\"", "1234", "1234"},
            {"0\\€", "12", "12"},
            {"# ?/?", "12", "12"},
            {"0 \"days\";[Red]0", "12", "12"},
            {"[$-409]d mmm yy", "45000", "2023-03-15"},
            {"yyyy", "45000.5", "2023-03-15T12:00:00"},
            {"d/m/y h:mm", "44999.999999999", "2023-03-15T00:00:00"},
            {"d", "59", "1900-02-28"},
            {"d", "61", "1900-03-01"},
            {"hh:mm", "0.75", "18:00"},
            {"h:mm:ss AM/PM", "0.75", "18:00:00"},
            {"[h]:mm", "1.5", "36:00"},
            {"d", "1e300", "1e+300"},
        });
        for (const auto& [code, stored, text] : cases) {
            QCOMPARE(NumberFormat(code).textOf(stored, false), std::string(text));
        }
    }

    void readsEachKindOfCell()
    {
        for (const char* zone : {"Asia/Tokyo", "America/Denver"}) {
            qputenv("TZ", zone);
            QCOMPARE(valueOf("<c s='1'><v>45000</v></c>"), "2023-03-15");
        }
        QCOMPARE(valueOf("<c s='1'><v>45000</v></c>", {.properties = "date1904='1'"}), "2027-03-16");
        QCOMPARE(valueOf("<c s='2'><v>417</v></c>"), "00417");
        QCOMPARE(valueOf("<c t='b'><v>1</v></c>"), "TRUE");
        QCOMPARE(valueOf("<c t='str'><f>A1</f><v>a_x000D_b</v></c>"), "a\rb");
        const std::string strings =
            "<si><t/></si><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si>";
        QCOMPARE(valueOf("<c t='s'><v>1</v></c>", {.sharedStrings = strings}), "東京");
    }

    void findsTheTableOnItsSheet()
    {
        const std::string note = "<row>" + textCell("Exported today") + "</row>";
        const std::string table = note + "<row r='3'>" + textCell("id", "B3") + textCell("name") + "</row><row r='4'>" +
                                  textCell("Oak", "C4") +
                                  "</row><row r='9'><c r='B9'><v>2</v></c><c r='XFD9' s='1'/></row>";
        QCOMPARE(textOfBook({{"", note, table}}), "id,name\n,Oak\n2,\n");
        QCOMPARE(textOfBook({{"", note, table}}, ":sheet2"), "Exported today\n");
        VERIFY_CONTAINS(errorOf([&] { textOfBook({{table}}, ":Shet1"); }), "Sheet1");
    }

    void readsAnySpellingOfTheXml()
    {
        QCOMPARE(
            valueOf("<x:c\n t = \"str\" ><!-- <v>1</v> --><x:v>&lt;&#x41;&#233;<![CDATA[&amp;]]>\r\n</x:v ></x:c>"),
            "<Aé&amp;\n");
        QCOMPARE(textOfBook({{"<?xml version='1.0' encoding='windows-1252'?><a>" + textRow({"Zo\xEB"}) + "</a>"}}),
                 "Zoë\n");
        for (const char* bad : {"&nbsp;", "&#0;", "&#xD800;", "a & b", "\xEB"}) {
            VERIFY_CONTAINS(errorOf([&] { valueOf(textCell(bad)); }), "is damaged");
        }
    }

    void aLongSheetIsCutOnlyBetweenRows()
    {
        const std::string rows = repeated(textRow({"<![CDATA[</row><row>]]>", "x"}) + "<!-- <row> --><row/>", 10'000);
        const std::string sheet = "<sheetData>" + textRow({"name", "code"}) + rows + "<row r='20002'>" +
                                  textCell("Oak") + "</row>" + textRow({"", "y"}) + "</sheetData>" +
                                  repeated("<hyperlink ref='A1'/>", 20'000) + "<mergeCell ref='A20002:A20003'/>";
        QCOMPARE(textOfBook({{sheet}}), "name,code\n" + repeated("</row><row>,x\n", 10'000) + "Oak,\nOak,y\n");
        VERIFY_CONTAINS(errorOf([&] { textOfBook({{rows + "<row r='20000'/>"}}); }), "out of order");
    }

    void cellsMergedDownwardsFillTheirRows()
    {
        const std::string sheet = textRow({"Customers"}) + textRow({"firm", "name", "city"}) +
                                  textRow({"Oak", "Ann", "York"}) + textRow({"", "Bo", ""}) +
                                  repeated(textRow({"", "Cy", ""}), 20'000) +
                                  "<mergeCell ref='A1:C1'/><mergeCell ref='A3:A4'/><mergeCell ref='B5:C5'/>";
        const Scratch scratch;
        QCOMPARE(textOf(previewInput({Book{{sheet}}.saveIn(scratch)}, 3).rows),
                 "firm,name,city\nOak,Ann,York\nOak,Bo,\n,Cy,\n");
    }

    void aWideHeadingDoesNotSwallowTheFirstRecord()
    {
        QCOMPARE(textOfBook(
                     {{textRow({"name", "", "city"}) + textRow({"Ann", "Lee", "York"}) + "<mergeCell ref='A1:B1'/>"}}),
                 "name,name_2,city\nAnn,Lee,York\n");
    }

    void aComputedZeroIsKept()
    {
        const std::string sheet =
            textRow({"amount"}) + "<row><c><f>1-1</f><v>0</v></c></row><row><c><f>1+1</f><v>2</v></c></row>";
        QCOMPARE(textOfBook({.sheets = {sheet}, .properties = "/><calcPr fullCalcOnLoad='1'"}), "amount\n0\n2\n");
    }

    void refusesDamageAndBombs()
    {
        const auto failureOf = [](const std::string& sheet) { return errorOf([&] { textOfBook({{sheet}}); }); };
        VERIFY_CONTAINS(failureOf("<row><c>"), "is damaged");
        VERIFY_CONTAINS(failureOf("<row><c t='s'><v>5</v></c></row>"), "a text that is missing");
        VERIFY_CONTAINS(failureOf("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"), "document type");
        VERIFY_CONTAINS(failureOf("<row>" + textCell("x", "XFD1") + "</row>"),
                        "Column XFD is filled, and the limit is 2,000 columns");
        VERIFY_CONTAINS(failureOf(std::string(std::size_t{33} << 20, ' ')), "unpacks to more than the limit");
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { read(scratch.write("cut.xlsx", "PK\3\4 and no more")); }), "cannot be unpacked");
        const Book repetitive{{repeated("<row><c t='s'><v>0</v></c></row>", 5000)},
                              "<si><t>" + std::string(1'000'000, 'x') + "</t></si>"};
        VERIFY_CONTAINS(errorOf([&] { textOfBook(repetitive); }), "unpacks to more than the limit");
    }

    void whatIsWrittenReadsBackTheSame()
    {
        const std::string withNul = "a\0b\1"s;
        Table table;
        table.addColumn("name",
                        Column{"=2+3", "'=1", " Zoë ", "x\r\ny\tz", "_x0041_", "<r>a&b</r>", withNul, "\xEF\xBF\xBF"});
        table.addColumn("code", Column{"00417", "", "12e3", "9007199254740993", "", "", "", "-3.25"});
        const Scratch scratch;
        Progress progress;
        writeTable(table, {scratch.path("out.XLSX")}, progress);
        QCOMPARE(textOf(read(scratch.path("out.XLSX"))), textOf(table));

        const std::string before = readFile(scratch.path("out.XLSX"));
        const Table tooLong = tableOf("name\n" + std::string(40'000, 'x'));
        VERIFY_CONTAINS(errorOf([&] { writeTable(tooLong, {scratch.path("out.XLSX")}, progress); }), "Row 1, column 1");
        QCOMPARE(readFile(scratch.path("out.XLSX")), before);
    }

    void aLongWideTableReadsBackUnlessItsWritingIsCancelled()
    {
        const Scratch scratch;
        const std::string path = scratch.path("out.xlsx");
        Table table;
        for (const Row rows : {511U, 512U, 5000U}) {
            table = {};
            for (int column = 0; column < 30; ++column) {
                table.addColumn("c" + std::to_string(column), Column::generate(rows, [=](Row row, std::string& text) {
                                    text = std::to_string(row * 30 + column);
                                }));
            }
            Progress progress;
            writeTable(table, {path}, progress);
            QVERIFY(read(path) == table);
        }

        Progress progress;
        const std::jthread canceller([&] {
            while (progress.snapshot().fraction < 0.25) {
                std::this_thread::yield();
            }
            progress.cancel();
        });
        const std::string failure = errorOf([&] { writeTable(table, {scratch.path("late.xlsx")}, progress); });
        QCOMPARE(failure, std::filesystem::exists(scratch.path("late.xlsx")) ? "" : "Cancelled");
    }
};

QTEST_APPLESS_MAIN(XlsxTest)
#include "xlsx_test.moc"
