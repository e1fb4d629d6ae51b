#include "core/fields/pairing.h"
#include "tests/core/fields/invented_people.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// `a=b`, or `a~b` for columns that are only worth comparing.
std::string pairsOf(const Table& left, const Table& right)
{
    std::string text;
    for (const PairedColumns& pair : pairColumns(left, right)) {
        text += fmt::format("{}{}{}{}", text.empty() ? "" : ", ", left.names()[pair.left],
                            pair.isSameField() ? '=' : '~', right.names()[pair.right]);
    }
    return text;
}

} // namespace

class PairingTest : public QObject {
    Q_OBJECT

private slots:
    void pairsAcrossLanguages()
    {
        QCOMPARE(pairsOf(tableOf("Kreditor,Name 1,IBAN,Preis\n40,Eiche GmbH,DE89370400440532013000,4"),
                         tableOf("Price,Bank Account,Supplier Name,Supplier ID\n5,GB82WEST12345698765432,Oak,S-1")),
                 "Kreditor=Supplier ID, Name 1=Supplier Name, IBAN=Bank Account, Preis=Price");
    }

    void keepsRolesAndFlagsApart()
    {
        QCOMPARE(
            pairsOf(tableOf("Phone,Mobile,Fax,Do Not Call\n1,2,3,yes"), tableOf("Handy,Telefon,Do Not Mail\n1,2,yes")),
            "Phone=Telefon, Mobile=Handy");
        QCOMPARE(pairsOf(tableOf("Billing City\nYork"), tableOf("Shipping City\nHull")), "Billing City~Shipping City");
    }

    void goesByValuesWhereHeadersSayNothing()
    {
        const std::string pairs = pairsOf(inventedPeople(300, 1), mirrored(inventedPeople(200, 2)));
        VERIFY_CONTAINS(pairs, "c1=c13, c2=c12, c3=c11, c4=c10, c5=c9, c6=c8, c7=c7, c8=c6, c9=c5, c10=c4, c11=c3");
    }

    void findsPartnersAmongManyColumns()
    {
        Table wide;
        for (int index = 0; index < 300; ++index) {
            wide.addColumn(fmt::format("c{}", index + 1), Column::generate(20, [&](Row row, std::string& text) {
                               text = fmt::format("k{}w{}", index, row % 5);
                           }));
        }
        const std::vector<PairedColumns> pairs =
            pairColumns(wide, mirrored(wide).gathered(std::vector<Row>{0, 1, 2, 3, 4, 5}));
        QCOMPARE(pairs.size(), 300U);
        QVERIFY(std::ranges::all_of(pairs, [](const PairedColumns& pair) { return pair.left + pair.right == 299; }));
    }
};

QTEST_APPLESS_MAIN(PairingTest)
#include "pairing_test.moc"
