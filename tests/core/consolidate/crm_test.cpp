#include "core/consolidate/consolidation_run.h"
#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

// The places of the columns in january.xlsx.
constexpr std::size_t street = 6;
constexpr std::size_t city = 7;
constexpr std::size_t postcode = 9;
constexpr std::size_t firstFlag = 15;
constexpr std::size_t flagCount = 4;
constexpr std::size_t gifts = 20;
constexpr std::size_t created = 22;

Table read(std::string_view name)
{
    Progress progress;
    return readInput({sourceFile("tests/cases/crm/" + std::string(name)).string()}, progress).rows;
}

/// The contacts under other headers, if any are given, and then each one's true person.
Table contactsByPerson(const QString& headers)
{
    const Table contacts = read("january.xlsx");
    const Table truth = read("truth.csv");
    std::map<std::string_view, std::string_view> persons;
    for (Row row = 0; row < truth.rowCount(); ++row) {
        persons[truth.cell(row, 0)] = truth.cell(row, 1);
    }
    Table table;
    for (std::size_t column = 0; column < contacts.columnCount(); ++column) {
        table.addColumn(headers.isEmpty() ? contacts.names()[column]
                                          : headers.split(u',').at(static_cast<int>(column)).toStdString(),
                        contacts.sharedColumn(column));
    }
    table.addColumn("CollectionNumber", Column::generate(contacts.rowCount(), [&](Row row, std::string& text) {
                        text.append("p").append(persons.at(contacts.cell(row, 0)));
                    }));
    return table;
}

qint64 centsOf(std::string_view text)
{
    return qRound64(100 * QByteArray::fromStdString(std::string(text)).toDouble());
}

/// The house number, the town and the postcode, which no spelling in this file changes beyond case and zeros.
QString placeOf(const std::function<std::string_view(std::size_t)>& cell)
{
    const auto text = [&](std::size_t column) { return QString::fromStdString(std::string(cell(column))).trimmed(); };
    return text(street).section(u' ', 0, 0) + u'|' + text(city).toLower() + u'|' +
           QString::number(text(postcode).section(u'-', 0, 0).toInt());
}

} // namespace

class CrmTest : public QObject {
    Q_OBJECT

private slots:
    void losesNoFlagNoCentAndNoMove_data()
    {
        QTest::addColumn<QString>("headers");
        QTest::newRow("English") << "";
        QTest::newRow("German")
            << "Kontakt-ID,Anrede,Vorname,Nachname,Namenszusatz,Accountname,Straße,Ort,Bundesland,PLZ,Land,Telefon,"
               "Mobil,"
               "E-Mail,Weitere E-Mail,E-Mail-Abmeldung,Nicht anrufen,Keine Post,Verstorben,Geburtsdatum,Spendensumme,"
               "Letzte Spende am,Erstellt am,Betreuer,Quelle,Notizen";
        QTest::newRow("other German")
            << "ID,Anrede,Vorname,Name,Zusatz,Haushalt,Anschrift,Stadt,Region,Postleitzahl,Staat,Tel,Handy,Email,E-"
               "Mail 2,"
               "Keine E-Mails,Anrufverbot,Kein Postversand,Gestorben,Geb.-Datum,Gesamtspenden,Letzte Spende,"
               "Erstellungsdatum,Zuständig,Herkunft,Kommentar";
    }

    void losesNoFlagNoCentAndNoMove()
    {
        QFETCH(QString, headers);
        const Table table = contactsByPerson(headers);
        const ConsolidationSettings settings = suggestedConsolidation();
        Progress progress;
        const ConsolidationRun run(table, groupsByColumn(table, settings), settings, progress);
        QCOMPARE(run.result().rowCount(), run.groupCount());
        for (Row group = 0; group < run.groupCount(); ++group) {
            const std::vector<Row>& rows = run.groups().list[group].rows;
            const auto survivor = [&](std::size_t column) { return run.result().cell(group, column + 1); };
            for (std::size_t flag = firstFlag; flag < firstFlag + flagCount; ++flag) {
                QCOMPARE(survivor(flag) == "TRUE",
                         std::ranges::any_of(rows, [&](Row row) { return table.cell(row, flag) == "TRUE"; }));
            }
            qint64 cents = 0;
            for (const Row row : rows) {
                cents += centsOf(table.cell(row, gifts));
            }
            QCOMPARE(centsOf(survivor(gifts)), cents);
            const Row newest = std::ranges::max(rows, {}, [&](Row row) {
                return std::pair(!table.cell(row, street).empty(), table.cell(row, created));
            });
            QCOMPARE(placeOf(survivor), placeOf([&](std::size_t column) { return table.cell(newest, column); }));
        }
    }
};

QTEST_APPLESS_MAIN(CrmTest)
#include "crm_test.moc"
