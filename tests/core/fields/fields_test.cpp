#include "core/fields/fields.h"
#include "core/fields/identifiers.h"
#include "core/fields/placeholders.h"
#include "tests/core/fields/invented_people.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;

namespace {

/// `street town street/1`, with each group but the main one.
std::string kindsOf(const Table& table)
{
    std::string text;
    for (const Field& field : fieldsOf(table)) {
        text += fmt::format("{}{}{}", text.empty() ? "" : " ", kindName(field.kind),
                            field.group == 0 ? "" : fmt::format("/{}", field.group));
    }
    return text;
}

void addCase(const char* name, const char* table, const char* kinds)
{
    QTest::newRow(name) << QByteArray(table) << QByteArray(kinds);
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void findsKinds_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QByteArray>("kinds");
        addCase(
            "German",
            "Kundennr.,Vorname,Name,Straße,Nr.,PLZ,Wohnort,Geburtsdatum,Geändert am\n"
            "7,Ute,Voß,Mühlenweg,4,04109,Leipzig,23012,28.02.2021\n9,Lutz,Hahn,Am Markt,4,01067,Dresden,31877,1.3.2021",
            "record_id given_name family_name street house_number postcode town birth_date changed_date");
        addCase("French",
                "Civilité,Prénom,Nom,Adresse,CP,Ville,Tél. portable,Ne pas appeler\n"
                "Mme,Odile,Roux,4 rue Haute,45000,Orléans,06 12 34 56 78,oui",
                "honorific given_name family_name street postcode town phone restriction");
        addCase("Spanish",
                "Nombre,Apellidos,DNI,Población,Fecha de alta,Correo\nNuria,Gil Soto,12345678Z,Soria,3/4/2020,n@g.es",
                "given_name family_name tax_id town created_date email");
        addCase("Portuguese", "Razão social,CNPJ,Endereço,CEP,UF\nLima Ltda,11.222.333/0001-81,Rua Azul 4,01310-100,SP",
                "organisation tax_id street postcode region");
        addCase("Italian", "Cognome,Nome,Data di nascita,Comune,CAP,Note\nGalli,Ugo,3/4/1961,Pavia,27100,chiamare",
                "family_name given_name birth_date town postcode notes");
        addCase(
            "Dutch",
            "Bedrijfsnaam,BTW-nummer,Factuurplaats,Telefoonnummer,Omzet\nDe Eik,NL123456789B01,Breda,076-5551234,12",
            "organisation vat_id town phone total");
        addCase("headers that mislead",
                "Email Opt Out,Phone Type,Company City,IP Address,Contact Owner,Account ID\n"
                "TRUE,Work,York,10.0.0.1,Dana Oak,A17\nFALSE,Home,Hull,10.0.0.2,Tess Elm,A17",
                "restriction category town other category other");
        addCase("animals",
                "Pet Name,Breed,Owner,Owner Phone\nBella,Boxer,Dana Oakley,(503) 726-5469\nMax,Beagle,Tess Moore,(503) "
                "222-0141",
                "given_name category person_name phone");
        addCase("Polish", "Imię,Nazwisko,Ulica,Miasto\nEwa,Mazur,Polna 4,Płock", "given_name family_name street town");
        addCase("Chinese", "姓名,性别,手机\n王芳,女,13812345678", "person_name sex phone");
        addCase("a year of birth", "name,birth year,year\nAnn Lee,1961,2004", "person_name birth_date year");
        addCase("films", "Film,Director,Released\nThe Long Road,Dana Oakley,1984", "title description year");
        addCase("wines", "Producer,Wine,Vintage,Bottle Size\nOakley,Merlot,2019,75 cl",
                "brand product variant variant");
        addCase("invoices do not add up", "Vendor,Invoice No,Total\nOak Ltd,INV-1041,12.50",
                "organisation document_number amount");
        addCase("a customer's orders do", "Order No,Email,Total\n1041,ann@oak.example,12.50",
                "document_number email total");
        addCase("vehicles", "VIN,Registration,Make\nWF0XXXTTGXKA12345,AB12 CDE,Ford\n,AB12 CDE,Ford",
                "identifier identifier brand");
        addCase("goods", "title,dimensions,model no,EAN,price\nKettle,3.8 x 1.8 x 0.5 inches,K-2,4006381333931,9.50",
                "product description part_number gtin amount");
        addCase("two addresses", "ShippingStreet,BillingCity,ShippingCity,BillingStreet,BillingStreet2",
                "street/1 town town/1 street unit");
        addCase("numbered addresses", "address2_line1,address1_line1,address1_line2,address2_city,address1_city",
                "street/1 street unit town/1 town");
        addCase("a state that is no region", "state\nOpen\nOpen\nOpen\nOpen\nClosed\nClosed\nClosed\nClosed",
                "category");
        addCase("a lone role", "home_address,city,zip", "street town postcode");
        addCase("other people", "First Name,Spouse First Name,Phone,Mobile,Spouse Phone,Fax",
                "given_name given_name/1 phone phone phone/1 phone/2");
        addCase("no headers", "a,b,c,d\nDE89 3704 0044 0532 0130 00,DE123456789,www.oak.example,(503) 726-5469",
                "bank_account vat_id web_address phone");
    }

    void findsKinds()
    {
        QFETCH(QByteArray, table);
        QFETCH(QByteArray, kinds);
        QCOMPARE(kindsOf(tableOf(table.toStdString())), kinds.toStdString());
    }

    void goesByValuesInAnyOrder()
    {
        for (const std::size_t count : {60U, 400U, 9000U}) {
            const Table people = inventedPeople(count, 1);
            QCOMPARE(
                kindsOf(people),
                "record_id given_name family_name street postcode town phone email birth_date other date other flag");
            std::vector<Row> rows(count);
            std::iota(rows.rbegin(), rows.rend(), 0);
            QCOMPARE(kindsOf(mirrored(mirrored(people).gathered(rows))), kindsOf(people));
            QCOMPARE(
                kindsOf(mirrored(people)),
                "flag other date other birth_date email phone town postcode street family_name given_name record_id");
        }
    }

    void aStatedKindWins()
    {
        Table table = tableOf("id,code\n1,a7\n2,b9");
        QCOMPARE(idColumnOf(table), "id");
        table.stateKind(1, FieldKind::RecordId);
        QCOMPARE(kindsOf(table), "other record_id");
    }

    void anIdIsFilledAndDistinct()
    {
        QCOMPARE(idColumnOf(tableOf("id,name\n1,Oak\n1,Elm")), "");
        QCOMPARE(idColumnOf(tableOf("id,name\n1,Oak\n,Elm")), "");
        Table large;
        large.addColumn(
            "id", Column::generate(50'000, [](Row row, std::string& text) { text = std::to_string(row % 49'999); }));
        QCOMPARE(idColumnOf(large), "");
        QCOMPARE(lastingIdColumnOf(tableOf("row,name\n1,Oak\n2,Elm\n3,Ash")), "");
        QCOMPARE(lastingIdColumnOf(tableOf("ID,name\n1,Oak\n2,Elm\n3,Ash")), "ID");
    }

    void kindsHaveNames()
    {
        for (const FieldKind kind : allFieldKinds()) {
            QCOMPARE(findKind(kindName(kind)), kind);
            QCOMPARE(findKind(kindLabel(kind)), kind);
        }
        VERIFY_CONTAINS(errorOf([] { requireKind("phome"); }), "\"phone\"");
    }

    void checksDigits()
    {
        QVERIFY(isIban("GB82 WEST 1234 5698 7654 32") && !isIban("GB82 WEST 1234 5698 7654 33"));
        QVERIFY(isGtin("4006381333931") && !isGtin("4006381333932"));
        QVERIFY(isIsbn("0-8044-2957-X") && isIsbn("978-3-16-148410-0") && !isIsbn("4006381333931"));
        QVERIFY(isTaxId("529.982.247-25") && isTaxId("11.222.333/0001-81") && !isTaxId("529.982.247-26"));
        QVERIFY(isVatId("ATU 1234 5678") && !isVatId("DE12345678"));
    }

    void placeholdersDependOnTheKind()
    {
        using enum FieldKind;
        using Texts = std::vector<std::string>;
        QCOMPARE(placeholdersOf(FamilyName, Column{"Null", "Oak", "N/A", "-", "-"}), (Texts{"-", "n/a"}));
        QCOMPARE(placeholdersOf(Country, Column{"NA", "DE", "ZA", "NULL"}), Texts{"null"});
        QCOMPARE(placeholdersOf(Country, Column{"NA", "Namibia", "Germany"}), Texts{"na"});
        QCOMPARE(placeholdersOf(Email, Column{"none@none.com", "noel@oak.org", "NA"}), (Texts{"na", "none@none.com"}));
        QCOMPARE(placeholdersOf(BirthDate, Column{"1/1/1900", "1/1/1961"}), Texts{"1/1/1900"});
        const Column phones =
            Column{"(503) 726-5469", "000-000-0000"}.gathered(std::vector<Row>{0, 0, 0, 0, 0, 0, 0, 0, 1});
        QCOMPARE(placeholdersOf(Phone, phones), Texts{"000-000-0000"});
        QCOMPARE(placeholdersOf(FamilyName, Column{"NULL"}.gathered(std::vector<Row>(40, 0))), Texts{"null"});
    }
};

QTEST_APPLESS_MAIN(FieldsTest)
#include "fields_test.moc"
