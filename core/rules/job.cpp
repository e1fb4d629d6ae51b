#include "core/rules/job.h"

#include "core/rules/cleaning_json.h"
#include "core/rules/consolidation_json.h"
#include "core/rules/mapping_json.h"
#include "core/rules/match_rule_json.h"
#include "core/rules/match_settings_json.h"
#include "core/rules/stated_kinds_json.h"

namespace onefold {
namespace {

constexpr std::string_view versionKey = "onefoldJob";
constexpr int currentVersion = 1;
constexpr std::string_view standsAlone = "This step cannot share a job with another.";

void checkSteps(const Job& job, JsonReader& json)
{
    if (job.consolidation && (job.frequent() || job.radius())) {
        json.problem(job.frequent() ? "frequent" : "near", std::string(standsAlone));
    }
    if (job.mapping() && job.tableCount != 2) {
        json.problem("tables", "A mapping takes two tables.");
    }
    if (job.radius() && job.tableCount != (job.radius()->at ? 1 : 2)) {
        json.problem("near", R"(Give either "at" and one table, or two tables: the points and the centres.)");
    }
    if (job.frozen && std::ssize(job.frozen->tables) != job.tableCount) {
        json.problem("frozen", "This must describe each of the job's tables.");
    }
}

Job readJob(JsonReader& json)
{
    int version = currentVersion;
    json.read(versionKey, version, 1);
    if (version > currentVersion) {
        throw Error("This job was saved by a newer Onefold. Update Onefold to open it.");
    }
    Job job;
    std::string schema;
    json.read("$schema", schema);
    json.read("tables", job.tableCount, 1, 2);
    json.visitEach("headers", [&](JsonReader& names) { job.headers.push_back(names.asTexts()); });
    json.visitEach("cleaning", [&](JsonReader& table) {
        CleaningSteps& steps = job.cleaning.emplace_back();
        table.visitEach("steps", [&](JsonReader& step) { steps.push_back(readCleaningStep(step)); });
        table.refuseUnknownKeys();
    });
    json.visitEach("fields", [&](JsonReader& table) {
        job.kinds.push_back(readStatedKinds(table, "kinds"));
        table.refuseUnknownKeys();
    });
    json.read("writeCleaned", job.writeCleaned);
    const auto readStep = [&](std::string_view key, auto read) {
        if (json.has(key) && job.step.index() != 0) {
            json.problem(key, std::string(standsAlone));
        }
        json.visit(key, [&](JsonReader& value) { job.step = read(value); });
    };
    readStep("match", readMatchSettings);
    json.read("decisionSet", job.decisionSet);
    json.visit("consolidation", [&](JsonReader& value) { job.consolidation = readConsolidation(value); });
    readStep("mapping", readMapping);
    readStep("frequent", readFrequentSettings);
    readStep("near", readNearSettings);
    json.visit("frozen", [&](JsonReader& value) { job.frozen = readFrozen(value); });
    json.refuseUnknownKeys();
    checkSteps(job, json);
    return job;
}

} // namespace

ConsolidationSettings consolidationOf(const Job& job)
{
    ConsolidationSettings settings = job.consolidation.value_or(suggestedConsolidation());
    for (const CleaningSteps& steps : job.cleaning) {
        for (const CleaningStep& step : steps) {
            if (step.kind == CleaningStep::Kind::TreatAsBlank && std::ranges::count(settings.placeholders, step) == 0) {
                settings.placeholders.push_back(step);
            }
        }
    }
    return settings;
}

void keepKinds(Job& job, std::vector<StatedKinds> kinds)
{
    kinds.resize(static_cast<std::size_t>(job.tableCount));
    for (std::size_t index = 0; index < std::min(kinds.size(), job.kinds.size()); ++index) {
        kinds[index].merge(job.kinds[index]);
    }
    job.kinds = std::ranges::all_of(kinds, &StatedKinds::empty) ? std::vector<StatedKinds>() : std::move(kinds);
}

Job jobFromJson(std::string_view text)
{
    Job job;
    JsonReader::parse(text, [&](JsonReader& json) {
        if (json.has(versionKey) || json.has("match") || json.has("consolidation") || json.has("mapping") ||
            json.has("frequent") || json.has("near")) {
            job = readJob(json);
        } else if (json.has("consolidationConditions") || json.has("templateRules") || json.has("survivorship")) {
            job.consolidation = readConsolidation(json);
        } else if (json.has("rule")) {
            job.step = readMatchSettings(json);
        } else if (json.has("matchKeys")) {
            job.step = MatchSettings{.keys = readMatchKeys(json)};
        } else {
            job.step = MatchSettings{.rule = readRule(json)};
        }
    });
    return job;
}

std::string jobToJson(const Job& job)
{
    Json json;
    json.set(versionKey, currentVersion).set("tables", job.tableCount).setUnless("headers", job.headers);
    if (!job.cleaning.empty()) {
        json.setEach("cleaning", job.cleaning, [](const CleaningSteps& steps) {
            return std::move(Json().setEach("steps", steps, writeCleaningStep));
        });
    }
    if (!job.kinds.empty()) {
        json.setEach("fields", job.kinds, [](const StatedKinds& kinds) {
            Json table;
            return std::move(writeStatedKinds(table, "kinds", kinds));
        });
    }
    json.setUnless("writeCleaned", job.writeCleaned);
    if (job.match()) {
        json.set("match", writeMatchSettings(*job.match()));
    }
    json.setUnless("decisionSet", job.decisionSet);
    if (job.consolidation) {
        json.set("consolidation", writeConsolidation(*job.consolidation));
    }
    if (job.mapping()) {
        json.set("mapping", writeMapping(*job.mapping()));
    }
    if (job.frequent()) {
        json.set("frequent", writeFrequentSettings(*job.frequent()));
    }
    if (job.radius()) {
        json.set("near", writeNearSettings(*job.radius()));
    }
    if (job.frozen) {
        json.set("frozen", writeFrozen(*job.frozen));
    }
    return json.text();
}

} // namespace onefold
