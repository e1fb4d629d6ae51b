#include "core/consolidate/choices.h"
#include "core/consolidate/consolidation_run.h"
#include "core/rules/consolidation_json.h"
#include "core/text/column_names.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// All the rows of a table as one group. Cells are parted by `|`, and a column is headed by its kind.
class Merge {
public:
    explicit Merge(const QString& text, const ConsolidationSettings& settings = suggestedConsolidation(),
                   Purpose purpose = Purpose::Export)
    {
        const QStringList lines = text.split(u'\n');
        const QStringList header = lines.front().split(u'|');
        Table table;
        for (int column = 0; column < header.size(); ++column) {
            Column cells;
            for (const QString& line : lines.mid(1)) {
                cells.append(line.split(u'|').value(column).toStdString());
            }
            const std::string name = header[column].toStdString();
            table.addColumn(unusedName(name, table.names()), std::move(cells));
            table.stateKind(table.columnCount() - 1, requireKind(name));
        }
        RecordGroup group{"1"};
        for (Row row = 0; row < table.rowCount(); ++row) {
            group.rows.push_back(row);
        }
        m_run.emplace(table, Groups{{group}}, settings, m_progress, purpose);
    }

    const ConsolidationRun& run() const { return *m_run; }

    std::string survivor() const
    {
        return joined([](const TracedValue& value) { return value.text; });
    }
    std::string reasons() const
    {
        return joined([](const TracedValue& value) { return std::string(wordsFor(value.reason)); });
    }
    std::string lost() const
    {
        QStringList texts;
        for (const DroppedValue& value : m_run->dropped()) {
            if (value.loss == Loss::NoPlace) {
                texts << QString::fromStdString(
                    std::string(m_run->consolidator().table().cell(value.row, value.column)));
            }
        }
        return texts.join(u'|').toStdString();
    }

private:
    std::string joined(const std::function<std::string(const TracedValue&)>& textOf) const
    {
        const GroupPreview preview = m_run->preview(0);
        std::string text;
        for (const TracedValue& value : preview.after.front()) {
            text += '|' + textOf(value);
        }
        return text.substr(1);
    }

    Progress m_progress;
    std::optional<ConsolidationRun> m_run;
};

ConsolidationSettings choosing(Survivorship survivorship)
{
    survivorship.suggests = true;
    return {.survivorship = std::move(survivorship)};
}

} // namespace

class SurvivorshipTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheKindOfEachColumn_data()
    {
        QTest::addColumn<QString>("records");
        QTest::addColumn<QString>("survivor");
        QTest::addColumn<QString>("lost");
        const auto row = [](const char* name, const char* records, const char* survivor, const char* lost = "") {
            QTest::newRow(name) << records << survivor << lost;
        };
        row("restriction", "restriction|restriction|restriction\nNo|nein|0\nno|x|bounced\nY||0", "Y|x|bounced");
        row("death", "deceased|deceased|deceased\nFALSE|1|1900-01-01\nTRUE|2024-05-01|2024-05-01",
            "TRUE|2024-05-01|2024-05-01");
        row("consent", "consent|consent|consent|consent\nyes|oui|Y|\nno|non|withdrawn|yes", "no|non|withdrawn|yes");
        row("consent in words",
            "consent|consent|consent|consent|consent\nsubscribed|Opted in|aktiv|Yes, weekly|abonnée\n"
            "unsubscribed|opted-out 2024-03-01|gekündigt|No thanks|non abonnée\nsubscribed|Opted in|aktiv|weekly|oui",
            "unsubscribed|opted-out 2024-03-01|gekündigt|No thanks|non abonnée");
        row("restriction in words", "restriction|restriction|deceased\nOK|not blocked|living\nDo not call|DNC|dead",
            "Do not call|DNC|dead");
        row("status",
            "category|category|other|category\nsubscribed|Blocked|Active|Alta\n"
            "unsubscribed|Deceased - per family|Do Not Contact|Dead Sea\nsubscribed|Blocked|Active|Alta",
            "unsubscribed|Deceased - per family|Do Not Contact|Alta", "subscribed|Blocked|Active|Dead Sea");
        row("flag that agrees", "flag|flag\nyes|\nTRUE|no", "yes|no");
        row("dates", "created_date|activity_date\n2020-05-01|2021-01-01\n1 Mar 2019|2023-02-01\n1900-01-01|",
            "1 Mar 2019|2023-02-01");

        row("total", "total|amount|notes\n50.00|9.99|a\n1200.5|9.99|b", "1250.50|9.99|a; b");
        row("manner of a total", "total|total|total\n$1,200.50|769.013,20 €|(5)\n$900|269.715,70 €|2",
            "$2,100.50|1.038.728,90 €|-3");
        row("currencies", "total\n10 EUR\n5 USD\n1 EUR\nlots", "11 EUR", "5 USD|lots");
        row("exact copies", "record_id|total|notes\n1|50|a\n2|50|a\n3|50|b", "1|100|a; b");
        row("copies in sources", "source|total|notes\nerp|50|a\ncrm|50|b\ncrm|20|c", "erp|70|a; b; c");
        row("one id in sources", "record_id|source|total\n7|erp|50\n7|crm|45", "7|erp|50", "45");
        row("gifts of one size", "source|total|activity_date\nweb|50|2020-01-01\ngala|50|2021-01-01",
            "web|100|2021-01-01");

        row("tags", "tags|tags\ndonor, board|a\nBoard,gala|b", "donor, Board, gala|a; b");
        row("notes joined before", "notes\nNut allergy\nMet, at the fair; Nut allergy",
            "Met, at the fair; Nut allergy");

        row("initial", "given_name|family_name\nO.|Radcombe\nO.|Radcombe\nOwen|Radcombe", "Owen|Radcombe");
        row("slip", "given_name\nRobbert\nBob\nRobert\nRobert", "Robert", "Robbert|Bob");
        row("whole name", "person_name\nMr. O. Radcombe\nRadcombe, Owen", "Radcombe, Owen");
        row("another's title", "honorific|given_name|family_name\nMr.|L.|Clark\n|Linda|Clark", "|Linda|Clark", "Mr.");
        row("own title", "honorific|given_name|family_name\n|Linda|Clark\nMrs.|LINDA|CLARK", "Mrs.|Linda|Clark");
        row("marriage", "given_name|family_name|created_date\nAnna|Northman|2012-01-01\nAnna|Ray|2019-01-01",
            "Anna|Ray|2012-01-01", "Northman");
        row("best written",
            "family_name|town|email|postcode\nMCDONALD|Koln|A@X.ORG|2111\n Mcdonald|Köln |a@x.org|02111\n"
            "McDonald |koln||",
            "McDonald|Köln|a@x.org|02111");

        row("move", "street|unit|town|created_date\n8 Lake Ave|Apt 4B|Tulsa|2012-01-01\n12 Mill Rd||Dayton|2019-01-01",
            "12 Mill Rd||Dayton|2012-01-01", "8 Lake Ave|Apt 4B|Tulsa");
        row("same address",
            "street|town|postcode|changed_date\n12 MILL ROAD||45402|2012-01-01\n12 Mill Rd|Dayton||2019-01-01",
            "12 Mill Rd|Dayton|45402|2019-01-01");
        row("same street, other town",
            "street|town|postcode|changed_date\n1 Main St|Reno|89501|2012-01-01\n1 Main St|Boise||2019-01-01",
            "1 Main St|Boise||2019-01-01", "Reno|89501");
        row("another flat",
            "street|unit|postcode|changed_date\n1 Main St|Apt 2|89501|2012-01-01\n1 Main St Apt 4|||2019-01-01",
            "1 Main St Apt 4||89501|2019-01-01", "Apt 2");
        row("newer but no street", "street|town|changed_date\n3 Park Dr|Tampa|2012-01-01\n|Boise|2019-01-01",
            "3 Park Dr|Tampa|2019-01-01", "Boise");
        row("umlauts spelt out",
            "street|town|postcode|date\nMUEHLENWEG 4|DUESSELDORF|40213|2012-01-01\nMühlenweg 4|Düsseldorf||2019-01-01",
            "Mühlenweg 4|Düsseldorf|40213|2012-01-01", "2019-01-01");
        row("no dates", "street|postcode\n7 Birch Ln|\n41 Quay St|LS1 4AP", "41 Quay St|LS1 4AP", "7 Birch Ln");
        row("longer postcode", "street|postcode\n1 Oak St|97202\n9 Elm St|97202-1146", "1 Oak St|97202",
            "9 Elm St|97202-1146");

        row("second phone", "phone|phone|created_date\n503 917 6609||2012-01-01\n503 222 0141||2019-01-01",
            "503 222 0141|503 917 6609|2012-01-01");
        row("phone in both", "phone|phone\n503 917 6609|\n503 222 0141|(503) 917-6609", "503 917 6609|503 222 0141");
        row("extension", "phone\n503 917 6609 x12\n503 917 6609 x34", "503 917 6609 x12", "503 917 6609 x34");
        row("third e-mail", "email|email\nnone@none.com|\na@x.org|b@x.org\nc@x.org|", "a@x.org|b@x.org", "c@x.org");
    }

    void followsTheKindOfEachColumn()
    {
        QFETCH(QString, records);
        QFETCH(QString, survivor);
        QFETCH(QString, lost);
        const Merge merge(records);
        const auto sorted = [](const QString& values) {
            QStringList list = values.split(u'|');
            list.sort();
            return list.join(u'|');
        };
        QCOMPARE(QString::fromStdString(merge.survivor()), survivor);
        QCOMPARE(sorted(QString::fromStdString(merge.lost())), sorted(lost));
    }

    void givesAReasonWhereRecordsDiffer()
    {
        const Merge merge("street|town|restriction|total|created_date\n1 Oak St|Salem|no|250|2012-01-01\n"
                          "7 Elm Rd|Salem|yes|75|2019-01-01");
        QCOMPARE(merge.reasons(), "newer||any record|sum|earliest");
    }

    void stopsAtAFlagOfUnknownSenseUntilItIsDecided()
    {
        const char* records = "flag|flag\nyes|no\nno|N";
        const std::string message = errorOf([&] { const Merge merge(records); });
        VERIFY_CONTAINS(message, R"(--keep "flag=yes-if-any")");
        QVERIFY(message.find("flag_2") == std::string::npos);
        QCOMPARE(Merge(records, suggestedConsolidation(), Purpose::Preview).run().disputes().size(), 1U);
        QCOMPARE(Merge(records, choosing({.choices = {{{"flag"}, Survivor::NoIfAny}}})).survivor(), "no|no");
    }

    void oneRankingServesAllColumnsAndTheMaster()
    {
        const char* records =
            "record_id|source|organisation|street|email|date\n1|srm|Oak Works Ltd|1 Elm St|a@x.org|2024-01-01\n"
            "2|erp|Oak Ltd|2 Ash St||2020-01-01\n3|ap|Oak|3 Yew St|b@x.org|2025-01-01";
        QCOMPARE(Merge(records, choosing({.sources = {"ERP", "ap"}})).survivor(),
                 "2|erp|Oak Ltd|2 Ash St|b@x.org|2020-01-01");
        QCOMPARE(Merge(records, choosing({.newestBy = "date"})).survivor(),
                 "3|ap|Oak Works Ltd|3 Yew St|b@x.org|2025-01-01");
        VERIFY_CONTAINS(errorOf([] { const Merge merge("notes\na\nb", choosing({.sources = {"erp"}})); }), "no column");
    }

    void aChoiceForTheStreetHoldsForItsAddress()
    {
        const char* records = "town|street\nReno|1 Oak St\nBoise|22 Birchwood Lane";
        QCOMPARE(Merge(records, choosing({.choices = {{{"STREET"}, Survivor::Longest}}})).survivor(),
                 "Boise|22 Birchwood Lane");
        QCOMPARE(Merge(records, choosing({.choices = {{{"town"}, Survivor::Joined}}})).survivor(),
                 "Reno; Boise|1 Oak St");
    }

    void aConditionTakesOverOnlyItsOwnColumn()
    {
        ConsolidationSettings settings = suggestedConsolidation();
        const RecordRule highest{
            .type = RecordRule::Type::Simple, .operation = RecordOperation::Highest, .column = "total"};
        settings.conditions = {{.rule = highest, .actions = {{.source = "total", .destination = "total"}}}};
        const Merge merge("total|restriction\n50|no\n70|yes", settings);
        QCOMPARE(merge.survivor(), "70|yes");
        QCOMPARE(merge.lost(), "50");
        QVERIFY(conditionFor(settings, "total") != nullptr && conditionFor(settings, "restriction") == nullptr);
    }

    void rulesWithoutChoicesKeepTheirMeaning()
    {
        const ConsolidationSettings saved = consolidationFromJson(R"({"consolidationConditions": []})");
        const Merge merge("total|restriction\n50|no\n70|yes", saved);
        QCOMPARE(merge.survivor(), "50|no");
        QCOMPARE(merge.lost(), "70|yes");
    }

    void survivesItsFile()
    {
        const ConsolidationSettings settings =
            choosing({.choices = {{{"a", "b"}, Survivor::Fullest}, {{"c"}, Survivor::Sum}},
                      .newestBy = "d",
                      .sources = {"erp"},
                      .sourceColumn = "e",
                      .fields = {{"a", FieldKind::Street, 1}}});
        QVERIFY(consolidationFromJson(consolidationToJson(settings)) == settings);
        QVERIFY(consolidationFromJson(R"({"survivorship": {}})") == suggestedConsolidation());
    }
};

QTEST_APPLESS_MAIN(SurvivorshipTest)
#include "survivorship_test.moc"
