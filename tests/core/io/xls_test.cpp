#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

#include <random>

using namespace onefold;
using namespace onefold::test;
using namespace std::string_literals;

namespace {

std::string words(std::initializer_list<std::size_t> numbers)
{
    std::string bytes;
    for (const std::size_t number : numbers) {
        bytes += {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8)};
    }
    return bytes;
}

std::string record(std::size_t type, const std::string& data = {})
{
    return words({type, data.size()}) + data;
}

/// A sheet outside a compound file, as simple exporters write it.
std::string bareSheet(std::size_t version, const std::string& records)
{
    return record(0x809, words({version, 0x10})) + records + record(0x0A);
}

std::string textOfFile(const std::string& bytes, const ReadOptions& options = {})
{
    const Scratch scratch;
    Progress progress;
    return textOf(readInput({scratch.write("book.xls", bytes), options}, progress).rows);
}

} // namespace

class XlsTest : public QObject {
    Q_OBJECT

    const std::string m_contacts = readFile(sourceFile("tests/cases/files/contacts.xls"));

private slots:
    void readsWhatASpreadsheetSaved()
    {
        QCOMPARE(textOfFile(m_contacts), "firm,Billing city,Billing zip,since,amount,label,active,check\n"
                                         "Zoë 東京 😀,Leeds,00417,2023-03-15,0.1,Leeds!,TRUE,#N/A\n"
                                         "Zoë 東京 😀,York,02134-1234,2023-03-16,-12.5,York!,FALSE,3\n"
                                         "Oak,Hull,99501,2023-03-17,4111111111111111,Hull!,FALSE,TRUE\n");
        QCOMPARE(textOfFile(m_contacts, {.sheet = "Notes"}), "Exported in March\n");
    }

    void aTextMayChangeItsWidthWhereItIsContinued()
    {
        const std::string strings = record(0xFC, words({2, 0, 2, 0, 4}) + "\0name"s + words({3}) + "\x08\1\0Z\xEB"s) +
                                    record(0x3C, '\1' + words({0x416, 0, 0}));
        const std::string cells = record(0xFD, words({1, 0, 0, 1, 0})) + record(0xFD, words({0, 0, 0, 0, 0}));
        QCOMPARE(textOfFile(bareSheet(0x600, strings + cells)), "name\nZëЖ\n");
    }

    void excel95FollowsItsCodePage()
    {
        const std::string cells =
            record(0x204, words({0, 0, 0, 4}) + "name") + record(0x204, words({1, 0, 0, 2}) + "\xC8\xE2");
        QCOMPARE(textOfFile(bareSheet(0x500, record(0x42, words({1251})) + cells)), "name\nИв\n");
        QCOMPARE(textOfFile(bareSheet(0, cells)), "name\nÈâ\n");
        QCOMPARE(textOfFile(bareSheet(0, cells), {.encoding = "windows-1251"}), "name\nИв\n");
    }

    void saysWhyItCannotRead()
    {
        const auto failureOf = [](const std::string& bytes) { return errorOf([&] { textOfFile(bytes); }); };
        VERIFY_CONTAINS(failureOf(bareSheet(0x600, record(0x2F))), "has a password");
        VERIFY_CONTAINS(failureOf(bareSheet(0x600, record(0xFD, words({0, 0, 0, 7, 0})))), "damaged .xls");
        VERIFY_CONTAINS(failureOf("<html><table><tr><td>a"), "a web page");
        std::string circular = m_contacts;
        std::fill(circular.begin() + 512, circular.begin() + 1024, '\0');
        VERIFY_CONTAINS(failureOf(circular), "damaged .xls");
    }

    void anyDamageGivesATableOrAMessage()
    {
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 1000; ++round) {
            std::string bytes =
                m_contacts.substr(0, round % 10 == 0 ? 8 + random() % m_contacts.size() : m_contacts.size());
            for (int change = 0; change < 10; ++change) {
                bytes[4 + random() % (bytes.size() - 4)] = static_cast<char>(random());
            }
            try {
                textOfFile(bytes);
            } catch (const Error&) {
                ++refused;
            }
        }
        QVERIFY(refused > 100 && refused < 1000);
    }
};

QTEST_APPLESS_MAIN(XlsTest)
#include "xls_test.moc"
