#include "core/base/random.h"
#include "core/text/column_names.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"
#include "tests/support/random_matching.h"
#include "tests/ui/monthly/monthly_fixture.h"

#include <QApplication>

#include <set>

using namespace onefold;
using namespace onefold::test;

namespace {

Table read(std::string text)
{
    Progress progress;
    return readInput({.location = "a result", .text = std::move(text)}, progress).rows;
}

/// By the cell in `key`, the cells in `columns`. The order of the rows does not count.
using Lines = std::map<std::string, std::string>;
Lines linesOf(const Table& table, std::string_view key, std::initializer_list<std::string_view> columns)
{
    Lines lines;
    for (Row row = 0; row < table.rowCount(); ++row) {
        std::string& line = lines[std::string(table.cell(row, requireColumn(table, key)))];
        for (const std::string_view column : columns) {
            line.append(table.cell(row, requireColumn(table, column))).append("|");
        }
    }
    return lines;
}

std::string numbersIn(const std::string& csv, std::string_view key = "id")
{
    std::string text;
    for (const auto& [id, number] : linesOf(read(csv), key, {"CollectionNumber"})) {
        text.append(id).append(":").append(number);
    }
    return text;
}

Lines recordsIn(const Table& table)
{
    return linesOf(table, "id", {"name", "town", "phone", "system"});
}

Table contacts(Random& random)
{
    const std::array names{"martha oakley", "peter elmwood", "zoe quince", "ivo larchmont", "petra birch", "ann yew"};
    std::string text = "id,name,town,phone,system";
    std::vector<std::size_t> ids(40);
    for (std::size_t at = 0; at < ids.size(); ++at) {
        ids[at] = at + 1;
        std::swap(ids[at], ids[random.below(at + 1)]);
    }
    for (const std::size_t id : ids) {
        text +=
            '\n' + std::to_string(id) + ',' + withSlips(random, names.at(random.below(names.size())), 4, U"aeilnor");
        text += std::array{",", ",Leeds", ",York", ",Hull"}.at(random.below(4));
        text += std::array{",", ",0113 496 0001", ",0113 496 0002"}.at(random.below(3));
        text += std::array{",erp", ",crm"}.at(random.below(2));
    }
    return tableOf(text);
}

Job randomJob(Random& random)
{
    Job job{.step = MatchSettings{.rule = {.threshold = 70.0 + static_cast<double>(random.below(20)),
                                           .matchingMethod = MatchingMethod::BasedOnThreshold,
                                           .children = {comparing("name", "EditDistance")}},
                                  .numberUniques = random.below(4) == 0,
                                  .grouping = random.below(2) == 0 ? Grouping::Cohesive : Grouping::Connected},
            .consolidation = suggestedConsolidation()};
    using enum RecordOperation;
    const auto where = [](const char* column, RecordOperation operation, const char* value = "") {
        return RecordRule{.type = RecordRule::Type::Simple, .operation = operation, .column = column, .value = value};
    };
    if (random.below(2) == 0) {
        job.consolidation->templateRules = {{.rule = where("system", Equal, "erp")}};
    }
    if (random.below(2) == 0) {
        job.consolidation->conditions = {
            {.rule = where("name", Longest), .actions = {{.source = "name", .destination = "name"}}}};
    }
    return job;
}

/// Confirms, rejects, takes out, chooses masters and picks values, wherever the cursor happens to be.
void decideAtRandom(MonthlyFixture& app, Random& random)
{
    constexpr std::array keys{Qt::Key_C, Qt::Key_R, Qt::Key_T,    Qt::Key_A,    Qt::Key_A,     Qt::Key_P,
                              Qt::Key_J, Qt::Key_U, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right};
    app.showPage(ui::PageId::Review);
    app.choose("show", "Everything");
    for (int step = 0; step < 14; ++step) {
        QTest::keyClick(QApplication::focusWidget(), keys.at(random.below(keys.size())));
        app.waitUntilIdle();
    }
}

std::string fromReview(MonthlyFixture& app, const QString& form)
{
    app.showPage(ui::PageId::Review);
    app.choose("exportForm", form);
    return app.exported();
}

/// The table as the source system has it once it has taken the files in.
Lines afterReimport(const MonthlyFixture& app, const Table& table, const std::string& name)
{
    Lines records = recordsIn(table);
    for (const auto& [id, line] : recordsIn(read(app.file(name + ".csv")))) {
        records[id] = line;
    }
    for (const auto& [id, master] : linesOf(read(app.file(name + "_retired.csv")), "id", {})) {
        records.erase(id);
    }
    return records;
}

} // namespace

class OneResultTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteGivesTheSameGroupsNumbersAndSurvivors_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4 * std::max(1, qEnvironmentVariableIntValue("ONEFOLD_TEST_EFFORT")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void everyRouteGivesTheSameGroupsNumbersAndSurvivors()
    {
        QFETCH(const int, seed);
        Random random(static_cast<std::uint64_t>(seed));
        MonthlyFixture app;
        const Table table = contacts(random);
        app.addTable("crm", table);
        const std::string project = app.workspace().project()->path();
        const std::string location = project + ":crm";

        // The second job meets the first one's numbers, decisions and masters.
        for (int month = 0; month < 2; ++month) {
            const Job job = randomJob(random);
            app.showPage(ui::PageId::Match);
            app.setup().setJob(job, "Start");
            decideAtRandom(app, random);

            app.showPage(ui::PageId::Match);
            const std::string numbers = numbersIn(tableAsText(app.state().snapshot()->rows, {}));
            QCOMPARE(numbersIn(runCli({"dedupe", location}).out), numbers);
            QCOMPARE(numbersIn(app.exported()), numbers);
            QCOMPARE(numbersIn(fromReview(app, "All rows, numbered")), numbers);
            const std::string ids = runCli({"review", location, "--show", "ids"}).out;
            QCOMPARE(numbersIn(ids, "old_id"), numbers);

            app.showPage(ui::PageId::Consolidate);
            const std::string merged = app.exported();
            const Lines survivors = recordsIn(read(merged));
            QCOMPARE(runCli({"run", app.scratch().write("job.json", jobToJson(job)), location}).out, merged);
            const std::string reviewed = fromReview(app, "One record a collection");
            QVERIFY(recordsIn(read(reviewed)) == survivors);
            QCOMPARE(numbersIn(reviewed), numbersIn(merged));
            QCOMPARE(runCli({"review", location, "--show", "survivors"}).out, reviewed);
            QVERIFY(std::ranges::equal(linesOf(read(ids), "surviving_id", {}), survivors, {}, &Lines::value_type::first,
                                       &Lines::value_type::first));

            QCOMPARE(runCli({"reimport", location, "--merge-doubtful", "-o", app.scratch().path("back.csv")}).status,
                     0);
            QVERIFY(afterReimport(app, table, "back") == survivors);

            // Repeat, with the same records in the opposite order.
            std::vector<Row> reversed(table.rowCount());
            std::ranges::generate(reversed, [row = static_cast<Row>(table.rowCount())]() mutable { return --row; });
            const bool mayRegroup = job.match()->grouping == Grouping::Cohesive;
            const std::string file =
                app.scratch().write("new.csv", tableAsText(mayRegroup ? table : table.gathered(reversed), {}));
            QCOMPARE(runCli({"run", project, file, "--merge-doubtful", "-o", app.scratch().path("again.csv")}).status,
                     0);
            QVERIFY(afterReimport(app, table, "again") == survivors);
            app.reopen();
            app.trigger("repeat");
            app.click("mergeDoubtful");
            app.clickAndChoose("repeatStart", {"new.csv", "window.csv"});
            QVERIFY(afterReimport(app, table, "window") == survivors);
            app.closeDialog();
            QCOMPARE(numbersIn(fromReview(app, "All rows, numbered")), numbers);
        }
    }
};

QTEST_MAIN(OneResultTest)
#include "one_result_test.moc"
