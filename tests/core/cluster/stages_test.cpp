#include "core/base/random.h"
#include "core/cluster/freezing.h"
#include "core/cluster/spark_sql.h"
#include "core/cluster/stages.h"
#include "core/compare/registry.h"
#include "core/text/words.h"
#include "core/workflow/run/export_run.h"
#include "tests/support/testing.h"

#include <sstream>

using namespace onefold;
using namespace onefold::test;

namespace {

using Lines = std::vector<std::string>;

std::string workOn(const Job& job, Stage stage, const std::string& input)
{
    std::istringstream in(input);
    std::ostringstream out;
    Progress progress;
    runStage({job, in, out, progress, 1500}, stage);
    return out.str();
}

Lines linesOf(const std::string& text, const std::string& prefix = {})
{
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(prefix + line);
    }
    return lines;
}

Lines linesOf(const Table& table, const std::string& prefix = {})
{
    std::ostringstream text;
    writeRows(table, text);
    return linesOf(text.str(), prefix);
}

Lines sorted(Lines lines)
{
    std::ranges::sort(lines);
    return lines;
}

/// Plays Spark's part: deals lines out to three workers, by their key and sorted after the first stage.
Lines distribute(const Job& job, Stage stage, Lines lines)
{
    const bool isKeyed = stage != Stage::Keys;
    if (isKeyed) {
        std::ranges::stable_sort(lines, {}, [](const std::string& line) { return std::stoll(line); });
    }
    std::array<std::string, 3> parts;
    for (const std::string& line : lines) {
        parts.at(hashText(isKeyed ? line.substr(0, line.find('\t')) : line) % parts.size()) += line + '\n';
    }
    return linesOf(workOn(job, stage, parts[0]) + workOn(job, stage, parts[1]) + workOn(job, stage, parts[2]));
}

Lines matchInStages(const Job& job, const MatchTables& tables)
{
    Lines rows = linesOf(tables.suspects, "1\t");
    std::ranges::copy(linesOf(tables.candidates.value_or(Table()), "2\t"), std::back_inserter(rows));
    std::string links;
    for (const std::string& link : distribute(job, Stage::Links, distribute(job, Stage::Keys, rows))) {
        links += "1\t" + link + '\n';
    }
    std::map<std::string, std::string> components;
    for (const std::string& line : linesOf(workOn(job, Stage::Components, links))) {
        components.emplace(split(line, '\t')[0], split(line, '\t')[1]);
    }
    for (std::string& row : rows) {
        const std::string name = row.substr(0, 1) + ':' + std::string(split(row, '\t')[1]);
        row.insert(0, components.try_emplace(name, std::to_string(hashText(name) % 1000)).first->second + '\t');
    }
    return sorted(distribute(job, Stage::Result, rows));
}

/// Only one date shows that the day comes first, and one amount that the comma is a decimal one.
Table people(Random& random, std::size_t count)
{
    const Lines words{"ann", "anne", "bo", "bob", "carl", "karl", "dee", "李", "oak\tlane", "elm\nrow", "\\N", ""};
    std::array<Column, 6> columns;
    for (std::size_t row = 0; row < count; ++row) {
        const auto digit = [&](std::size_t limit) { return std::to_string(1 + random.below(limit)); };
        columns[0].append(std::to_string(row));
        columns[1].append(random.pick(words) + ' ' + random.pick(words) + digit(9));
        columns[2].append(random.chance(0.1) ? "" : digit(25));
        columns[3].append(row == 1 ? "25/1/2001" : row % 4 == 0 ? "2001-02-03" : digit(3) + '/' + digit(3) + "/2001");
        columns[4].append(row == 2 ? "1,5" : digit(3) + ",00" + digit(3));
        columns[5].append("2.0" + digit(9) + ",48.0" + digit(9));
    }
    Table table;
    for (const char* name : {"id", "name", "zip", "born", "amount", "place"}) {
        table.addColumn(name, std::move(columns.at(table.columnCount())));
    }
    return table;
}

RuleNode ruleWith(const std::string& algorithm, double rarity)
{
    const std::map<std::string, std::string> columns{
        {"Date", "born"}, {"NumberDifference", "amount"}, {"GeoDistance", "place"}};
    RuleNode child = comparing(columns.contains(algorithm) ? columns.at(algorithm) : "name", algorithm);
    child.levels = {{0, -2}, {50, 1}, {90, 3}};
    child.rarity = rarity;
    RuleNode name = comparing("name", "EditDistance");
    name.levels = {{0, -3}, {50, 1}};
    return {.scoringMethod = ScoringMethod::Evidence,
            .threshold = 60,
            .matchingMethod = MatchingMethod::BasedOnThreshold,
            .children = {child, name}};
}

Job randomJob(Random& random, const std::string& algorithm)
{
    Job job{.tableCount = random.chance(0.4) ? 2 : 1};
    MatchSettings& match = job.step.emplace<MatchSettings>();
    match.rule = ruleWith(algorithm, random.chance(0.5) ? 1 : 0);
    match.keys = {parseKey("zip", {}), parseKey("name:Soundex,born", {})};
    match.keys.push_back(
        {.parts = {{.column = "name", .pieces = static_cast<KeyPart::Pieces>(random.below(3)), .pieceCount = 1}}});
    match.keys.push_back({.parts = {{.column = "place", .pieces = KeyPart::Pieces::Place, .radiusMetres = 200}}});
    match.expressColumn = random.chance(0.2) ? "place" : "";
    match.numberUniques = random.chance(0.3);
    match.grouping = static_cast<Grouping>(random.below(3));
    match.linkMode = static_cast<LinkMode>(random.below(4));
    match.weighRivals = random.chance(0.5);
    match.pairFloor = random.chance(0.5) ? 20 : 0;
    if (random.chance(0.5)) {
        match.guards = {{Guard::Type::NeverMerge, {{"zip"}}}, {Guard::Type::AlwaysMerge, {{"born"}, {"amount"}}}};
    }
    match.uniqueCandidates = job.tableCount == 2;
    if (random.chance(0.5)) {
        const RecordRule newest{
            .type = RecordRule::Type::Simple, .operation = RecordOperation::Newest, .column = "born"};
        const ConsolidationAction copy{.source = "name", .destination = "name"};
        const ConsolidationAction sum{
            .kind = ConsolidationAction::Kind::Sum, .source = "amount", .destination = "amount"};
        job.consolidation = {.mode = static_cast<ConsolidationMode>(random.below(3)),
                             .conditions = {{.rule = newest, .actions = {copy, sum}}}};
    }
    return job;
}

/// With the collections numbered in the order of their first rows.
Lines renumbered(Table table)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(table.names(), "CollectionNumber") - table.names().begin());
    Column numbers;
    for (const ValueId id : distinctValues(table.column(index)).ids) {
        numbers.append(std::to_string(id));
    }
    table.replaceColumn(index, numbers);
    return linesOf(table);
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void rareTermsTakeThePlaceOfNearestNeighbours()
    {
        Progress progress;
        Random random(1);
        const TuningSample sample{{people(random, 20)}};
        const Job job{
            .step = MatchSettings{.rule = ruleWith("EditDistance", 0), .keys = {parseKey("zip,name:nearest", {})}}};
        const std::vector<MatchKey> keys = frozenJob(job, &sample, {}, progress).match()->keys;
        QCOMPARE(describe(keys.at(0)) + ' ' + describe(keys.at(1)), "zip,name:rare words zip,name:rare n-grams");
        VERIFY_CONTAINS(progress.notices().at(0), "cannot be distributed");
    }

    void everyAlgorithmGivesInStagesWhatItGivesAtOnce()
    {
        Random random(1);
        Progress progress;
        for (const Algorithm& algorithm : algorithms()) {
            const Job job = randomJob(random, algorithm.name);
            const auto tablesOf = [&](std::size_t count) {
                return MatchTables{people(random, count),
                                   job.tableCount == 2 ? std::optional(people(random, count)) : std::nullopt};
            };
            const TuningSample sample{tablesOf(60), {Constraints{{{3, 40}, {40, 59}}, {{{5, 6, 7}, {8, 9, 10, 11}}}}}};
            const Job frozen = jobFromJson(jobToJson(frozenJob(job, &sample, {}, progress)));
            QCOMPARE(renumbered(runJob(frozen, sample.tables, {}, progress)),
                     renumbered(runJob(job, sample.tables, sample.decisions, progress)));

            const MatchTables whole = tablesOf(120);
            QCOMPARE(matchInStages(frozen, whole), sorted(linesOf(runJob(frozen, whole, {}, progress))));
        }
    }

    void suggestedChoicesGoByTheSampleOnEveryWorker()
    {
        Progress progress;
        Job job{.consolidation = suggestedConsolidation()};
        job.consolidation->groupColumn = "g";
        const std::string header = "id,g,phone,do_not_call,total_given,created\n";
        const std::string rows = "1,a,503 917 6609,no,1.250,03/04/2021\n2,a,503 222 0141,yes,2,04/03/2021\n";
        const auto frozenOn = [&](const std::string& more) {
            const TuningSample sample{{tableOf(header + rows + more)}};
            return jobFromJson(jobToJson(frozenJob(job, &sample, {}, progress)));
        };
        VERIFY_CONTAINS(errorOf([&] { frozenOn("3,b,,no,0.5,"); }), "created=day-first");
        VERIFY_CONTAINS(errorOf([&] { frozenJob(job, nullptr, {}, progress); }), "as a sample");

        const Job frozen = frozenOn("3,b,,no,0.5,25/12/2020");
        const Lines input = linesOf(tableOf(header + rows.substr(0, rows.size() - 1)), "7\t1\t");
        QCOMPARE(distribute(frozen, Stage::Result, input).at(0),
                 "BestOfBreed\t1\ta\t503 917 6609\tyes\t3.250\t04/03/2021");
        QCOMPARE(distribute(frozen, Stage::Dropped, input).at(1),
                 "a\t1\t2\tphone\t503 222 0141\t503 917 6609\tno place");
        const std::string sql = sparkStatement(frozen, {{"t"}, "", "lost"}, {"w", "j"});
        VERIFY_CONTAINS(sql, "CREATE TABLE `lost`");
        VERIFY_CONTAINS(sql, "FROM onefold_dropped;");
    }

    void radiusQueriesGiveByCellWhatTheyGiveAtOnce()
    {
        Random random(2);
        Progress progress;
        const TuningSample sample{{people(random, 150), people(random, 20)}};
        Lines rows = linesOf(sample.tables.suspects, "1\t");
        for (const std::string& centre : linesOf(*sample.tables.candidates, "2\t")) {
            rows.push_back(centre + '\t' + std::string(split(centre, '\t')[1]));
        }
        for (const NearForm form : {NearForm::Pairs, NearForm::Points, NearForm::Nearest}) {
            const NearSettings settings{.radiusMetres = 1200, .form = form};
            const Job job = frozenJob({.tableCount = 2, .step = settings}, &sample, {}, progress);
            const Lines result = sorted(distribute(job, Stage::Result, distribute(job, Stage::Keys, rows)));
            QVERIFY(!result.empty());
            QCOMPARE(result, sorted(linesOf(runJob(job, sample.tables, {}, progress))));
        }
    }

    void sketchesAreMergedAcrossWorkers()
    {
        Progress progress;
        const Job job = frozenJob(jobFromJson(R"({"frequent": {"item": "name", "by": "zip"}})"), nullptr, {}, progress);
        const Table table = tableOf("name,zip\na,1\nb,1\na,1\nc,\nd,2\na,2\ne,1");
        QCOMPARE(sorted(distribute(job, Stage::Result, distribute(job, Stage::Keys, linesOf(table, "1\t")))),
                 sorted(linesOf(runJob(job, {table}, {}, progress))));
    }
};

QTEST_APPLESS_MAIN(StagesTest)
#include "stages_test.moc"
