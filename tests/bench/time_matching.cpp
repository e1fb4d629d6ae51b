#include "core/io/paths.h"
#include "core/match/kept/kept_scan.h"
#include "core/match/matcher.h"
#include "core/workflow/run/jobs.h"

#include <fmt/core.h>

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
        const auto read = [&](const char* path) {
            Progress progress;
            return cleanedTables(job, {readInput({.location = path}, progress).rows}, progress);
        };
        const auto nothing = [](const std::string&) { return std::nullopt; };
        const std::string kept = scanToBytes(*timeMatch("Earlier", read(argv[1]), job, nothing).scan);
        const MatchTables later = read(argv[2]);
        const auto afresh = timeMatch("Afresh", later, job, {}).links;
        const auto again = timeMatch("Again", later, job, [&](const std::string&) { return kept; }).links;
        if (!std::ranges::equal(afresh->all(), again->all(), {}, &Link::pair, &Link::pair)) {
            std::cerr << "The matches differ.\n";
            return 1;
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
