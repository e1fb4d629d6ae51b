#include "core/workflow/run/project_job.h"

#include "core/rules/cleaning_json.h"
#include "core/rules/json.h"
#include "core/rules/mapping_json.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/tables/project_dictionaries.h"

#include <fmt/core.h>

namespace onefold {

std::string jobKey(std::int64_t first, std::int64_t second)
{
    return fmt::format("match/{}/{}", first, second);
}

std::string mappingKey(std::int64_t first, std::int64_t second)
{
    return jobKey(first, second) + "/mapping";
}

std::string cleaningKey(std::int64_t table)
{
    return fmt::format("cleaning/{}", table);
}

std::string mappingChoiceToJson(const MappingChoice& choice)
{
    return Json().set("used", choice.isUsed).set("settings", writeMapping(choice.settings)).text();
}

MappingChoice mappingChoiceFromJson(const std::string& text)
{
    MappingChoice choice;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("used", choice.isUsed);
        json.visit("settings", [&](JsonReader& settings) { choice.settings = readMapping(settings); });
    });
    return choice;
}

Job withCleaning(Job job, std::vector<CleaningSteps> cleaning)
{
    job.tableCount = cleaning.size() == 2 ? 2 : 1;
    job.cleaning = std::move(cleaning);
    if (std::ranges::all_of(job.cleaning, &CleaningSteps::empty)) {
        job.cleaning.clear();
    }
    return job;
}

Job jobToRun(Job job, const MappingChoice& mapping, std::span<const TableInfo> tables)
{
    std::vector<StatedKinds> kinds;
    std::ranges::transform(tables, std::back_inserter(kinds), &TableInfo::kinds);
    keepKinds(job, std::move(kinds));
    if (tables.size() == 2 && mapping.isUsed) {
        job.step = mapping.settings;
    } else if (tables.size() == 1 && job.match()) {
        declareSources(tables.front(), *job.match());
    }
    return job;
}

std::optional<Job> projectJob(const Project& project, std::span<const TableInfo> tables)
{
    const auto read = [&](const std::string& key, auto fromJson) {
        const std::optional<std::string> text = project.document(valueKind, key);
        return text ? fromJson(*text) : decltype(fromJson(*text))();
    };
    std::vector<CleaningSteps> cleaning;
    for (const TableInfo& table : tables) {
        cleaning.push_back(read(cleaningKey(table.id), cleaningFromJson));
    }
    const std::int64_t first = tables.front().id;
    const std::int64_t second = tables.size() > 1 ? tables.back().id : 0;
    Job job = jobToRun(withCleaning(read(jobKey(first, second), jobFromJson), std::move(cleaning)),
                       read(mappingKey(first, second), mappingChoiceFromJson), tables);
    const bool hasLinks = job.mapping() || (job.match() && job.match()->rule != RuleNode());
    return hasLinks ? std::optional(withDictionaries(std::move(job), read(dictionariesKey, dictionariesFromJson)))
                    : std::nullopt;
}

} // namespace onefold
