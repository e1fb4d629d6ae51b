#include "core/base/random.h"
#include "core/consolidate/consolidation_run.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// The spellings of one value. The test knows them, so it need not ask the engine which are equal.
using Value = std::vector<std::string_view>;

struct Source {
    std::string name;
    FieldKind kind;
    std::vector<Value> values;
};

const std::vector<Source>& sources()
{
    using Kind = FieldKind;
    const std::vector<Value> phones{{"503 917 6609", "(503) 917-6609", "+1 503 917 6609"},
                                    {"208-973-9296", "2089739296"},
                                    {"415 759 3802"},
                                    {"415 759 3802 x7"},
                                    {"000-000-0000"}};
    const std::vector<Value> answers{{"yes", "TRUE", "1"}, {"no", "false", "0"}};
    static const std::vector<Source> all{
        {"source", Kind::Source, {{"erp"}, {"crm"}}},
        {"title", Kind::Honorific, {{"Mr.", "MR"}, {"Dr."}}},
        {"first", Kind::GivenName, {{"Owen", "OWEN", " owen "}, {"O."}, {"Zoë", "Zoe"}}},
        {"last", Kind::FamilyName, {{"McDonald", "MCDONALD"}, {"Lee"}, {"Null"}}},
        {"street", Kind::Street, {{"12 Mill Rd", "12 MILL ROAD"}, {"12 Mill Rd Apt 4"}, {"8 Oak Ct.", "8 Oak Court"}}},
        {"town", Kind::Town, {{"Salem", "SALEM"}, {"Boise"}}},
        {"zip", Kind::Postcode, {{"02111", "2111"}, {"97202"}}},
        {"phone", Kind::Phone, phones},
        {"mobile", Kind::Phone, phones},
        {"email", Kind::Email, {{"a@x.org", "A@X.ORG"}, {"b@x.org"}, {"n/a"}}},
        {"blocked", Kind::Restriction, answers},
        {"agreed", Kind::Consent, answers},
        {"gifts", Kind::Total, {{"1"}, {"10", "10.00"}, {"100"}, {"many"}}},
        {"price", Kind::Amount, {{"5", "5.0"}, {"-5"}, {"5 EUR"}}},
        {"created", Kind::CreatedDate, {{"2012-01-14", "14 Jan 2012"}, {"2019-03-20"}, {"soon"}}},
        {"notes", Kind::Notes, {{"Nut allergy", "NUT ALLERGY"}, {"Met at the fair"}, {"Board prospect"}}},
        {"tags", Kind::Tags, {{"donor"}, {"gala", "Gala"}}},
        {"other", Kind::Other, {{"1.5"}, {"15"}, {"red", "Red"}}}};
    return all;
}

Table randomTable(Random& random, std::size_t rowCount = 60)
{
    Table table;
    for (const Source& source : sources()) {
        Column cells;
        for (std::size_t row = 0; row < rowCount; ++row) {
            cells.append(random.chance(0.3) ? "" : random.pick(random.pick(source.values)));
        }
        table.addColumn(source.name, std::move(cells));
        table.stateKind(table.columnCount() - 1, source.kind);
    }
    Column groups;
    for (std::size_t row = 0; row < rowCount; ++row) {
        groups.append(std::to_string(random.below(rowCount / 3)));
    }
    table.addColumn("CollectionNumber", std::move(groups));
    return table;
}

ConsolidationSettings randomSettings(Random& random)
{
    ConsolidationSettings settings = suggestedConsolidation();
    settings.mode = static_cast<ConsolidationMode>(random.chance(0.7) ? 1 : random.below(3));
    settings.survivorship.sources.resize(random.below(2), "crm");
    settings.survivorship.newestBy = random.chance(0.3) ? "created" : "";
    for (std::size_t count = random.below(5); count > 0; --count) {
        const std::string column = random.pick(sources()).name;
        const auto survivor = static_cast<Survivor>(random.below(static_cast<std::size_t>(Survivor::Sum)));
        chooseSurvivor(settings.survivorship.choices, column, survivor == Survivor::Agreed ? Survivor::Own : survivor);
    }
    if (random.chance(0.3)) {
        const std::string column = random.pick(sources()).name;
        settings.conditions = {{.actions = {{.source = column, .destination = column, .copyBlank = true}}}};
    }
    return settings;
}

/// Holds one group of a run against its records.
class Audit {
public:
    Audit(const Table& table, const ConsolidationRun& run, std::size_t group)
        : m_table(table), m_run(run), m_group(group), m_rows(run.groups().list[group].rows)
    {
    }

    /// The first value of the column that is nowhere, or both kept and listed as dropped.
    std::string faultIn(std::size_t column) const
    {
        for (const Value& value : sources()[column].values) {
            const auto spells = [&](std::string_view text) {
                return std::ranges::count(value, trimmed(text), trimmed) > 0;
            };
            const auto isListed = [&](const DroppedValue& dropped) {
                return dropped.group == m_group && dropped.column == column &&
                       spells(m_table.cell(dropped.row, column));
            };
            const bool isHeld = std::ranges::any_of(m_rows, [&](Row row) { return spells(m_table.cell(row, column)); });
            const bool isKept = std::ranges::any_of(keptTexts(column), spells) || isAdded(column, value);
            const auto listings = std::ranges::count_if(m_run.dropped(), isListed);
            if (isHeld && (isKept ? listings > (mayBeListedToo(column) ? 1 : 0) : listings != 1)) {
                return "group " + std::to_string(m_group) + ", " + sources()[column].name + ": " +
                       std::string(value[0]);
            }
        }
        return {};
    }

private:
    std::vector<std::string> resultCells(const std::string& name) const
    {
        std::vector<std::string> cells;
        const Table& result = m_run.result();
        for (Row row = 0; row < result.rowCount(); ++row) {
            if (std::ranges::count(m_rows, m_run.sourceOf(row)) > 0) {
                cells.emplace_back(result.cell(row, requireColumn(result, name)));
            }
        }
        return cells;
    }

    std::vector<std::string> keptTexts(std::size_t column) const
    {
        std::vector<std::string> texts;
        for (const Source& source : sources()) {
            for (const std::string& cell :
                 source.kind == sources()[column].kind ? resultCells(source.name) : std::vector<std::string>()) {
                for (const QString& piece : QString::fromStdString(cell).split(u';')) {
                    texts.push_back(piece.toStdString());
                }
            }
        }
        return texts;
    }

    /// The gifts are powers of ten, so each digit of a sum counts one of them.
    bool isAdded(std::size_t column, const Value& value) const
    {
        const int amount = QByteArray::fromStdString(std::string(value[0])).toInt();
        const auto sum =
            static_cast<int>(QByteArray::fromStdString(resultCells(sources()[column].name).front()).toDouble());
        return sources()[column].kind == FieldKind::Total && amount > 0 && sum / amount % 10 > 0;
    }

    /// A phone that stays in a join of the other column is not looked for there.
    bool mayBeListedToo(std::size_t column) const { return sources()[column].kind == FieldKind::Phone; }

    const Table& m_table;
    const ConsolidationRun& m_run;
    std::size_t m_group;
    const std::vector<Row>& m_rows;
};

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void everyValueIsKeptCombinedOrListed()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Table table = randomTable(random);
            const ConsolidationSettings settings = seed % 2 == 0 ? suggestedConsolidation() : randomSettings(random);
            HandPicks picks;
            if (random.chance(0.5)) {
                picks = {{static_cast<Row>(random.below(table.rowCount()))},
                         {{static_cast<Row>(random.below(table.rowCount())), random.pick(sources()).name, "typed"}}};
            }
            Progress progress;
            const ConsolidationRun run(table, groupsByColumn(table, settings, picks), settings, progress);
            for (std::size_t group = 0; group < run.groupCount(); ++group) {
                for (std::size_t column = 0; column < sources().size(); ++column) {
                    const std::string fault = Audit(table, run, group).faultIn(column);
                    QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ", " + fault).c_str());
                }
            }
        }
    }

    void aPreviewShowsWhatIsWritten()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed);
            const Table table = randomTable(random);
            ConsolidationSettings settings = randomSettings(random);
            settings.mode = ConsolidationMode::BestOfBreed;
            Progress progress;
            const ConsolidationRun run(table, groupsByColumn(table, settings), settings, progress);
            for (Row row = 0, group = 0; row < run.result().rowCount(); ++row) {
                if (run.result().cell(row, 0).empty()) {
                    continue;
                }
                const GroupPreview preview = run.preview(group);
                for (std::size_t column = 0; column < table.columnCount(); ++column) {
                    QCOMPARE(preview.after.front()[column].text, std::string(run.result().cell(row, column + 1)));
                }
                QCOMPARE(std::ssize(preview.dropped), std::ranges::count(run.dropped(), group++, &DroppedValue::group));
            }
        }
    }

    void manyGroupsComeOutAsEachDoesAlone()
    {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Table table = randomTable(random, 1500);
            table.addColumn("ticked", Column::generate(table.rowCount(), [](Row row, std::string& text) {
                                text = row % 7 == 0 ? "no" : "yes";
                            }));
            table.stateKind(table.columnCount() - 1, FieldKind::Flag);
            ConsolidationSettings settings = randomSettings(random);
            settings.mode = seed % 2 == 0 ? ConsolidationMode::BestOfBreed : ConsolidationMode::Sync;
            HandPicks picks;
            for (Row row = 0; row < table.rowCount(); row += 97) {
                picks.values.push_back({row, random.pick(sources()).name, "typed"});
            }
            Progress progress;
            const ConsolidationRun run(table, groupsByColumn(table, settings, picks), settings, progress,
                                       Purpose::Preview);
            const std::size_t added = run.result().columnCount() - table.columnCount();
            std::vector<Row> resultRowOf(table.rowCount(), noRow);
            for (Row row = 0; row < run.resultRowCount(); ++row) {
                resultRowOf[run.sourceOf(row)] = row;
            }
            std::vector<std::uint32_t> disputed;
            for (std::uint32_t group = 0; group < run.groupCount(); ++group) {
                const GroupPreview preview = run.preview(group);
                for (std::size_t at = 0; at < preview.survivors.size(); ++at) {
                    const Row row = resultRowOf[preview.rows[preview.survivors[at]]];
                    for (std::size_t column = 0; column < table.columnCount(); ++column) {
                        QCOMPARE(std::string(run.result().cell(row, added + column)), preview.after[at][column].text);
                    }
                }
                std::vector<DroppedValue> dropped = run.dropped();
                std::erase_if(dropped, [&](const DroppedValue& value) { return value.group != group; });
                const auto cellOf = [](const DroppedValue& value) { return std::pair(value.row, value.column); };
                QVERIFY(std::ranges::equal(dropped, preview.dropped, {}, cellOf, cellOf));
                if (preview.after.front().back().reason == Reason::Undecided) {
                    disputed.push_back(group);
                }
            }
            // Only a merge asks about a flag.
            QCOMPARE(disputed.empty(), settings.mode == ConsolidationMode::Sync);
            QCOMPARE(run.disputes().empty() ? decltype(disputed)() : run.disputes().back().groups, disputed);
        }
    }
};

QTEST_APPLESS_MAIN(NothingLostTest)
#include "nothing_lost_test.moc"
