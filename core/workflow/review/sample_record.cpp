#include "core/workflow/review/sample_record.h"

#include "core/base/hash.h"
#include "core/rules/json.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

std::string streamOf(const DecisionScope& scope, const Job& job)
{
    const Job linking{.tableCount = job.tableCount, .cleaning = job.cleaning, .step = job.step};
    std::string subject = jobToJson(linking) + normalized(scope.set);
    for (const TableInfo& table : scope.tables) {
        subject += fmt::format(" {}", table.version);
    }
    return fmt::format("samples/{:016x}", hashText(subject));
}

Json writeTally(const Tally& tally)
{
    Json json;
    json.set("population", tally.population).set("same", tally.same).set("different", tally.different);
    return std::move(json.set("unsure", tally.unsure));
}

void readTally(JsonReader& json, std::string_view key, Tally& tally)
{
    json.visit(key, [&](JsonReader& counts) {
        counts.read("population", tally.population);
        counts.read("same", tally.same);
        counts.read("different", tally.different);
        counts.read("unsure", tally.unsure);
    });
}

} // namespace

void recordSampleCheck(Project& project, const DecisionScope& scope, const Job& job, const SampleFigures& figures,
                       const std::string& who)
{
    Json json;
    json.set("merged", writeTally(figures.merged)).set("nearMisses", writeTally(figures.nearMisses));
    project.appendToLog(streamOf(scope, job), who, json.text());
}

std::vector<SampleCheck> sampleChecksOf(const Project& project, const DecisionScope& scope, const Job& job)
{
    std::vector<SampleCheck> checks;
    for (const LogEntry& entry : project.log(streamOf(scope, job))) {
        SampleCheck& check = checks.emplace_back(SampleCheck{.who = entry.who, .time = entry.time});
        JsonReader::parse(entry.json, [&](JsonReader& json) {
            readTally(json, "merged", check.figures.merged);
            readTally(json, "nearMisses", check.figures.nearMisses);
        });
    }
    return checks;
}

} // namespace onefold
