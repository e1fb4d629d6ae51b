#include "core/rules/match_settings.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/tables/project.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

struct Lists {
    std::vector<Table> tables;
    Combination combination;
    Progress progress;

    Lists(std::initializer_list<std::string_view> texts)
    {
        for (const std::string_view text : texts) {
            tables.push_back(tableOf(text));
            addSource(combination, {std::string(1, static_cast<char>('A' + tables.size() - 1))}, tables, progress);
        }
    }

    std::string combined()
    {
        return textOf(combine(tables, combinationFromJson(combinationToJson(combination)), progress));
    }
};

} // namespace

class CombineTest : public QObject {
    Q_OBJECT

private slots:
    void pairsColumnsByMeaning()
    {
        Lists lists{"Vendor,ZIP,Tel\nOak,01,555", "PostalCode,Supplier Name,Fax\n02,Elm,556",
                    "name,phone_number\nFir,557"};
        QCOMPARE(lists.combined(), "source,Vendor,ZIP,Tel,Fax\nA,Oak,01,555,\nB,Elm,02,,556\nC,Fir,,557,\n");
    }

    void pairsColumnsByContent()
    {
        Lists lists{"x,y,ok\nYork,a@b.org,yes\nHull,,no\nBath,,no", "p,q,paid\nc@d.org,Bath,no\n,York,yes\n,Hull,no"};
        QVERIFY(lists.combined().starts_with("source,x,y,ok,paid\n"));
        QCOMPARE(lists.combination.columns[0].from[1], Combination::Origin{"q"});
    }

    void keepsDifferentThingsApart()
    {
        Lists lists{"Company,Billing City,Address 1,source\nOak,York,1 Rd,web",
                    "Vendor,Contact Name,Shipping City,Address 2\n17,Ann,Hull,Flat 2"};
        QVERIFY(lists.combined().starts_with(
            "source,Company,Billing City,Address 1,source_2,Vendor,Contact Name,Shipping City,Address 2\n"));
    }

    void joinsNamePartsUnderAWholeName()
    {
        Lists lists{"First Name,Surname\nAnn,Lee", "Full name\nBo Fox"};
        QCOMPARE(lists.combined(), "source,First Name,Surname,Full name\nA,Ann,Lee,Ann Lee\nB,,,Bo Fox\n");
    }

    void editsLoseNoColumn()
    {
        Lists lists{"name,city\nOak,York", "name,label\nx,Elm"};
        lists.combination.pair(0, 1, {"label"});
        QCOMPARE(lists.combined(), "source,name,city,name_2\nA,Oak,York,\nB,Elm,,x\n");
        lists.combination.columns[1].active = false;
        lists.combination.removeSource(1);
        lists.tables.pop_back();
        QCOMPARE(lists.combined(), "source,name\nA,Oak\n");
    }

    void aSavedMappingMeetsChangedFiles()
    {
        Lists lists{"name\nOak", "Vendor\nElm"};
        lists.tables[1] = tableOf("extra,VENDOR\n1,Fir");
        QCOMPARE(lists.combined(), "source,name\nA,Oak\nB,Fir\n");
        VERIFY_CONTAINS(lists.progress.notices().at(0), "B: The column \"extra\" is not in the mapping");
        lists.tables[1] = tableOf("Vendors\nFir");
        VERIFY_CONTAINS(errorOf([&] { lists.combined(); }), "B: Unknown column \"Vendor\"");
        lists.combination.columns[0].name = "Source";
        VERIFY_CONTAINS(errorOf([&] { lists.combined(); }), "Two columns are named");
    }

    void aProjectKeepsTheMappingAndTellsIdsApart()
    {
        const Scratch scratch;
        Project project(scratch.path("p.onefold"), Project::Mode::OpenOrCreate);
        Progress progress;
        importTable(project, {.location = "erp", .text = "id,name\n1,Oak"}, "", "id", progress);
        importTable(project, {.location = "crm", .text = "id,Vendor\n1,Elm"}, "", "id", progress);
        SavedCombination mapping;
        chooseSources(mapping, project.tables(), project, progress);
        mapping.combination.sources[0].isDuplicateFree = true;
        const TableInfo all = combineTables(project, "all", mapping.tableIds, mapping.combination, progress);
        QCOMPARE(textOf(project.loadRows(all.version, progress)),
                 "source,source_id,id,name\nerp,erp:1,1,Oak\ncrm,crm:1,1,Elm\n");
        QCOMPARE(all.idColumn, "source_id");
        QVERIFY(savedCombination(project, all).combination == mapping.combination);

        MatchSettings settings;
        declareSources(all, settings);
        QCOMPARE(settings.sourceColumn, "source");
        QCOMPARE(settings.duplicateFreeSources, std::vector<std::string>{"erp"});
        project.removeTable("erp");
        QCOMPARE(savedCombination(project, all).tableIds, std::vector{project.table("crm").id});
    }
};

QTEST_APPLESS_MAIN(CombineTest)
#include "combine_test.moc"
