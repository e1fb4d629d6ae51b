#include "core/cluster/spark_sql.h"

#include "core/base/names.h"
#include "core/cluster/sql_text.h"
#include "core/cluster/stages.h"
#include "core/consolidate/dropped_values.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Texts = std::vector<std::string>;

/// Spelt out, since the default differs between Spark with Hive and without.
constexpr std::string_view rowFormat =
    R"(ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LINES TERMINATED BY '\n' NULL DEFINED AS '\\N')";
constexpr std::string_view keyedFields = "k BIGINT, source INT, cells STRING";

/// A session with isolated artifacts, such as spark-sql's, gets its files one folder below where a script starts.
std::string workerCommand(const ShippedFiles& files)
{
    return fmt::format("cd $(dirname $(ls -d {0} */{0} 2>/dev/null | head -n 1)) && sh {1}/worker stream {0}",
                       files.job, files.worker);
}

class StatementWriter {
public:
    StatementWriter(const Job& job, const SparkNames& names, const ShippedFiles& files, Stage last)
        : m_job(job), m_names(names), m_files(files), m_last(last),
          m_columns(last == Stage::Dropped ? Texts(droppedColumns.begin(), droppedColumns.end()) : resultColumns(job))
    {
    }

    std::string run() &&
    {
        addRows();
        if (m_job.match() || m_job.consolidation) {
            addGroups();
        } else if (m_job.radius() && m_job.radius()->at) {
            addStage(Stage::Result, "source, cells", "onefold_rows", resultFields());
        } else {
            addStage(Stage::Keys, "source, cells", "onefold_rows", keyedFields);
            // Sketches give the same figures only if they are merged in the same order.
            addStage(Stage::Result, "k, source, cells", shuffled("onefold_keys", m_job.frequent() ? "k, cells" : "k"),
                     resultFields());
        }
        std::string result = quotedTable(m_names.result.empty() ? m_names.tables.front() : m_names.result);
        result.insert(result.size() - 1, m_names.result.empty() ? "_onefold" : "");
        // Spark 3 would otherwise make a text table, whose rows a line break in a value splits.
        return fmt::format("CREATE TABLE {} USING PARQUET AS\nWITH {}\n{};\n", result, joinedSql(m_steps, ",\n"),
                           finalSelect());
    }

private:
    bool addsUpCounts() const { return m_job.radius() && m_job.radius()->form == NearForm::Counts; }

    static std::string shuffled(std::string_view rows, std::string_view order)
    {
        return fmt::format("(SELECT * FROM {} DISTRIBUTE BY k SORT BY {}) shuffled", rows, order);
    }

    void addStage(Stage stage, std::string_view fields, std::string_view from, std::string_view written)
    {
        m_steps.push_back(fmt::format("onefold_{0} AS (\n  SELECT TRANSFORM({1})\n    {2}\n"
                                      "    USING '{3} --stage {0} --threads 1'\n"
                                      "    AS ({4})\n    {2}\n  FROM {5})",
                                      stageNames.at(static_cast<std::size_t>(stage)), fields, rowFormat,
                                      workerCommand(m_files), written, from));
    }

    /// What a row is grouped and ordered by. The ids keep their own type, so that 9 comes before 10.
    Texts groupingFields(std::size_t index) const
    {
        const std::string& id = m_job.frozen->tables[index].idColumn;
        Texts fields{fmt::format("concat('{}:', {}) AS record_name", index + 1, escapedSql(id))};
        for (std::size_t table = 0; table < m_names.tables.size(); ++table) {
            fields.push_back(fmt::format("{} AS id{}", table == index ? quotedName(id) : "NULL", table + 1));
        }
        if (!m_job.match()) {
            fields.push_back(fmt::format(R"(trim(BOTH ' \t\n\r\013\014' FROM CAST({} AS STRING)) AS group_name)",
                                         quotedName(m_job.consolidation->groupColumn)));
        }
        return fields;
    }

    void addRows()
    {
        Texts selects;
        for (std::size_t index = 0; index < m_names.tables.size(); ++index) {
            const FrozenTable& table = m_job.frozen->tables[index];
            Texts cells(table.columns.size());
            std::ranges::transform(table.columns, cells.begin(), escapedSql);
            if (m_job.radius() && index > 0) {
                cells.push_back(
                    fmt::format("CAST(row_number() OVER (ORDER BY {}) AS STRING)", quotedName(table.idColumn)));
            }
            Texts fields = m_job.match() || m_job.consolidation ? groupingFields(index) : Texts();
            fields.push_back(fmt::format("concat_ws('\\t',\n      {}) AS cells", joinedSql(cells, ",\n      ")));
            selects.push_back(fmt::format("  SELECT {} AS source,\n    {}\n  FROM {}", index + 1,
                                          joinedSql(fields, ",\n    "), quotedTable(m_names.tables[index])));
        }
        m_steps.push_back(fmt::format("onefold_rows AS (\n{})", joinedSql(selects, "\n  UNION ALL\n")));
    }

    void addGroups()
    {
        if (m_job.match()) {
            addStage(Stage::Keys, "source, cells", "onefold_rows", keyedFields);
            addStage(Stage::Links, "k, source, cells", shuffled("onefold_keys", "k"), "one STRING, other STRING");
            // The empty link starts the worker even if nothing matches, for the sake of the review decisions.
            addStage(Stage::Components, "1, one, other",
                     "(SELECT 0 AS k, * FROM (SELECT * FROM onefold_links UNION ALL SELECT '', '') links\n"
                     "    DISTRIBUTE BY k) gathered",
                     "record_name STRING, component BIGINT");
            m_steps.emplace_back(
                "onefold_groups AS (\n  SELECT coalesce(c.component, hash(r.record_name)) AS k, r.*\n"
                "  FROM onefold_rows r LEFT JOIN onefold_components c ON r.record_name = c.record_name)");
        } else {
            m_steps.emplace_back("onefold_groups AS (\n  SELECT hash(CASE WHEN group_name NOT IN ('', '0') THEN "
                                 "group_name ELSE record_name END) AS k, *\n  FROM onefold_rows)");
        }
        addStage(m_last, "k, source, cells",
                 shuffled("onefold_groups", m_names.tables.size() > 1 ? "k, source, id1, id2" : "k, id1"),
                 resultFields());
    }

    /// Of a column of the result. The figures of sketches and radius queries come last.
    std::string_view typeOf(std::size_t index) const
    {
        const std::size_t fromEnd = m_columns.size() - index;
        if ((m_job.frequent() && fromEnd <= 3) || (addsUpCounts() && fromEnd == 1)) {
            return "BIGINT";
        }
        return m_job.radius() && m_job.radius()->form != NearForm::Points && fromEnd == 1 ? "DOUBLE" : "STRING";
    }

    std::string resultFields() const
    {
        Texts fields;
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            fields.push_back(fmt::format("c{} {}", index + 1, typeOf(index)));
        }
        return joinedSql(fields, ", ") + (addsUpCounts() ? ", centre BIGINT" : "");
    }

    std::string finalSelect() const
    {
        Texts fields;
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            const std::string field = fmt::format("c{}", index + 1);
            const bool isText = typeOf(index) == "STRING";
            std::string value = isText ? unescapedSql(field) : field;
            if (addsUpCounts()) {
                value = fmt::format("{}({})", isText ? "max" : "sum", value);
            }
            fields.push_back(value + " AS " + quotedName(m_columns[index]));
        }
        return fmt::format("SELECT\n  {}\nFROM onefold_{}{}", joinedSql(fields, ",\n  "),
                           stageNames.at(static_cast<std::size_t>(m_last)),
                           addsUpCounts() ? "\nGROUP BY onefold_result.centre" : "");
    }

    const Job& m_job;
    const SparkNames& m_names;
    const ShippedFiles& m_files;
    Stage m_last;
    Texts m_columns;
    Texts m_steps;
};

} // namespace

std::string sparkStatement(const Job& job, const SparkNames& names, const ShippedFiles& files)
{
    if (names.tables.size() != job.frozen->tables.size()) {
        throw Error(fmt::format("This job takes {}, not {}.", counted(job.frozen->tables.size(), "table"),
                                names.tables.size()));
    }
    if (!names.dropped.empty() && !job.consolidation) {
        throw Error("This job merges no records, so it has no dropped values to keep.");
    }
    const SparkNames second{names.tables, names.dropped};
    return StatementWriter(job, names, files, Stage::Result).run() +
           (names.dropped.empty() ? "" : StatementWriter(job, second, files, Stage::Dropped).run());
}

std::string shippingStatements(const ShippedFiles& files, const std::string& folder)
{
    const std::string prefix = folder.empty() ? "" : folder + '/';
    return fmt::format("ADD ARCHIVE {};\nADD FILE {};\n", quotedPath(prefix + files.worker),
                       quotedPath(prefix + files.job));
}

} // namespace onefold
