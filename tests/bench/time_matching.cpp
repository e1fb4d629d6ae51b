#include "core/io/paths.h"
#include "core/match/kept/kept_scan.h"
#include "core/match/matcher.h"
#include "core/text/column_names.h"
#include "core/workflow/run/jobs.h"
#include "core/workflow/tuning/matching.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <exception>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>

using namespace onefold;

namespace {

/// Prints the wall and processor seconds of each stage.
class Stopwatch {
public:
    explicit Stopwatch(std::string run) : m_run(std::move(run)) {}

    void lap(std::string_view stage)
    {
        const auto began = std::exchange(m_wall, std::chrono::steady_clock::now());
        const std::clock_t used = std::exchange(m_processor, std::clock());
        std::cout << fmt::format("{}\t{}\t{:.2f}\t{:.2f}\n", m_run, stage,
                                 std::chrono::duration<double>(m_wall - began).count(),
                                 static_cast<double>(m_processor - used) / CLOCKS_PER_SEC);
    }

private:
    std::string m_run;
    std::chrono::steady_clock::time_point m_wall = std::chrono::steady_clock::now();
    std::clock_t m_processor = std::clock();
};

Matches timeMatch(const std::string& name, const MatchTables& tables, const Job& job, const KeptScans& kept)
{
    Progress progress;
    Matcher matcher(Matcher::Use::Once);
    Stopwatch watch(name);
    const auto plan = matcher.plan(tables, std::get<MatchSettings>(job.step), progress);
    watch.lap("Prepare");
    Matches matches = matcher.findMatches(plan, progress, kept);
    watch.lap("Find the matches");
    formCollections(matches, {}, progress);
    watch.lap("Group");
    return matches;
}

void timeTyping(const MatchTables& tables, const Job& job)
{
    Progress progress;
    const MatchTables cleaned = cleanedTables(job, tables, progress);
    LookUpIndex index;
    Stopwatch watch("A typed record");
    index.prepare(cleaned, std::get<MatchSettings>(job.step), progress);
    watch.lap("Prepare");
    constexpr Row records = 100;
    for (Row record = 0; record < records; ++record) {
        const auto row = static_cast<Row>(tables.recordCount() * record / records);
        lookUp(tables.suspects.gathered({&row, 1}), job, tables, cleaned, index, progress);
    }
    watch.lap("Look up 100 in turn");
    for (Row record = 0; record < records; ++record) {
        Table name;
        name.addColumn("last_name", Column{tables.suspects.cell(record, requireColumn(tables.suspects, "last_name"))});
        lookUp(name, job, tables, cleaned, index, progress);
    }
    watch.lap("Look up 100 by a name alone");
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 4) {
        std::cerr << "Usage: time_matching EARLIER.csv LATER.csv JOB.json\n";
        return 2;
    }
    try {
        std::ifstream file(pathOf(argv[3]));
        const Job job = parseJob(std::string(std::istreambuf_iterator<char>(file), {}), argv[3]);
        Progress progress;
        const auto read = [&](const char* path) { return MatchTables{readInput({.location = path}, progress).rows}; };
        const auto nothing = [](const std::string&) { return std::nullopt; };
        const std::string kept =
            scanToBytes(*timeMatch("Earlier", cleanedTables(job, read(argv[1]), progress), job, nothing).scan);
        const MatchTables rows = read(argv[2]);
        const MatchTables later = cleanedTables(job, rows, progress);
        const auto afresh = timeMatch("Afresh", later, job, {}).links;
        const auto again = timeMatch("Again", later, job, [&](const std::string&) { return kept; }).links;
        if (!std::ranges::equal(afresh->all(), again->all(), {}, &Link::pair, &Link::pair)) {
            std::cerr << "The matches differ.\n";
            return 1;
        }
        timeTyping(rows, job);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
