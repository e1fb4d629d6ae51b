#include "core/consolidate/choices.h"

#include "core/text/normalize.h"

#include <array>

namespace onefold {
namespace {

using enum FieldKind;

constexpr std::array nameParts{PersonName, GivenName, FamilyName, MiddleName, Honorific, Generation};
constexpr std::array addressParts{Address, Street, PostBox, HouseNumber, Unit,     Postcode,
                                  Town,    Region, Country, Longitude,   Latitude, Coordinates};

Survivor unchosenFor(FieldKind kind, const ConsolidationSettings& settings)
{
    if (!settings.survivorship.suggests || settings.mode != ConsolidationMode::BestOfBreed) {
        return Survivor::Own;
    }
    const Survivor survivor = suggestedFor(kind);
    const bool isMatterOfTrust = survivor >= Survivor::MostCommon && survivor <= Survivor::Newest;
    return isMatterOfTrust && !settings.survivorship.sources.empty() ? Survivor::PreferredSource : survivor;
}

/// The columns of the name or the address that `field` is part of, the leading one first; or else just its own.
std::vector<std::string> wholeOf(const Field& field, const Fields& fields)
{
    std::vector<std::string> columns;
    for (const FieldKind kind : partsWith(field.kind)) {
        for (const Field& part : fields) {
            if (part.kind == kind && part.group == field.group) {
                columns.push_back(part.column);
            }
        }
    }
    return columns.empty() ? std::vector{field.column} : columns;
}

const Field* fieldCalled(const Fields& fields, const std::string& name)
{
    auto found = std::ranges::find(fields, name, &Field::column);
    if (found == fields.end()) {
        found =
            std::ranges::find(fields, normalized(name), [](const Field& field) { return normalized(field.column); });
    }
    return found == fields.end() ? nullptr : &*found;
}

/// With the table's own spelling of each name. A later choice takes a column from an earlier one.
std::vector<ColumnChoice> givenChoices(const Fields& fields, const ConsolidationSettings& settings)
{
    std::vector<ColumnChoice> choices;
    for (const ColumnChoice& given : settings.survivorship.choices) {
        ColumnChoice choice{{}, given.survivor};
        for (const std::string& name : given.columns) {
            if (const Field* field = fieldCalled(fields, name)) {
                releaseColumn(choices, field->column);
                choice.columns.push_back(field->column);
            }
        }
        if (!choice.columns.empty() && settings.mode != ConsolidationMode::Filter) {
            choices.push_back(std::move(choice));
        }
    }
    return choices;
}

bool writesTo(const std::string& normalizedColumn, const ConsolidationAction& action)
{
    return action.enabled && normalized(action.destination) == normalizedColumn;
}

} // namespace

bool isAddedColumn(std::string_view name)
{
    constexpr std::array names{"MatchRecordType", "MatchScore",           "HasDuplicate", "CollectionNumber",
                               "ExpressMatched",  "CollectionRecordType", "SourceType",   "ReviewStatus"};
    return std::ranges::count(names, name) > 0;
}

Fields mergedFields(const Table& table, const ConsolidationSettings& settings)
{
    const Fields& settled = settings.survivorship.fields;
    Table own;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        const std::string& name = table.names()[column];
        if (!isAddedColumn(name) && normalized(name) != normalized(settings.groupColumn)) {
            own.addColumn(name, table, column);
        }
    }
    if (settled.empty()) {
        return fieldsOf(own);
    }
    Fields fields;
    for (const std::string& name : own.names()) {
        const Field* field = fieldCalled(settled, name);
        fields.push_back(field != nullptr ? Field{name, field->kind, field->group} : Field{name});
    }
    return fields;
}

Survivor suggestedFor(FieldKind kind)
{
    switch (kind) {
    case RecordId:
    case Source:
        return Survivor::Own;
    case Restriction:
    case Deceased:
        return Survivor::YesIfAny;
    case Consent:
        return Survivor::NoIfAny;
    case Flag:
        return Survivor::Agreed;
    case Total:
        return Survivor::Sum;
    case CreatedDate:
        return Survivor::Earliest;
    case ChangedDate:
    case ActivityDate:
        return Survivor::Latest;
    case Tags:
    case Notes:
        return Survivor::Joined;
    case Organisation:
    case Description:
        return Survivor::Fullest;
    case Phone:
    case Email:
    case WebAddress:
    case BankAccount:
    case Amount:
        return Survivor::Newest;
    default:
        return partsWith(kind).empty()                 ? Survivor::MostCommon
               : partsWith(kind).front() == PersonName ? Survivor::Fullest
                                                       : Survivor::Newest;
    }
}

std::vector<ColumnChoice> choicesFor(const Fields& fields, const ConsolidationSettings& settings)
{
    std::vector<ColumnChoice> choices = givenChoices(fields, settings);
    const auto addFree = [&choices](const std::vector<std::string>& columns, std::vector<std::string>& to) {
        std::ranges::copy_if(columns, std::back_inserter(to),
                             [&](const std::string& column) { return choiceFor(choices, column) == nullptr; });
    };
    for (ColumnChoice& choice : choices) {
        const std::vector<std::string> whole = wholeOf(*fieldCalled(fields, choice.columns.front()), fields);
        if (picksOneRecord(choice.survivor) && whole.front() == choice.columns.front()) {
            addFree(whole, choice.columns);
        }
    }
    for (const Field& field : fields) {
        if (choiceFor(choices, field.column) == nullptr) {
            ColumnChoice choice{{}, unchosenFor(field.kind, settings)};
            addFree(picksOneRecord(choice.survivor) ? wholeOf(field, fields) : std::vector{field.column},
                    choice.columns);
            choices.push_back(std::move(choice));
        }
    }
    return choices;
}

const ConsolidationCondition* conditionFor(const ConsolidationSettings& settings, const std::string& column)
{
    const ConsolidationCondition* last = nullptr;
    for (const ConsolidationCondition& condition : settings.conditions) {
        const bool writes = std::ranges::any_of(condition.actions, std::bind_front(writesTo, normalized(column)));
        last = writes && condition.enabled && condition.rule.enabled ? &condition : last;
    }
    return last;
}

void releaseFromConditions(ConsolidationSettings& settings, const std::string& column)
{
    for (auto condition = settings.conditions.begin(); condition != settings.conditions.end();) {
        const bool wrote =
            condition->enabled && std::erase_if(condition->actions, std::bind_front(writesTo, normalized(column))) > 0;
        condition = wrote && condition->actions.empty() ? settings.conditions.erase(condition) : condition + 1;
    }
}

bool goesByDates(std::span<const ColumnChoice> choices)
{
    return std::ranges::any_of(choices, [](const ColumnChoice& choice) {
        return (choice.survivor >= Survivor::Fullest && choice.survivor <= Survivor::PreferredSource) ||
               choice.survivor == Survivor::Sum;
    });
}

std::vector<std::string> recencyColumns(const Fields& fields, const Survivorship& survivorship)
{
    if (!survivorship.newestBy.empty()) {
        return {survivorship.newestBy};
    }
    // Activity comes last: a gift booked on an old record does not bring its address up to date.
    std::vector<std::string> columns;
    for (const FieldKind kind : {ChangedDate, CreatedDate, ActivityDate, FieldKind::Date}) {
        for (const Field& field : fields) {
            if (field.kind == kind) {
                columns.push_back(field.column);
            }
        }
    }
    return columns;
}

std::vector<std::string> columnsSpelledFor(const Fields& fields, const ConsolidationSettings& settings)
{
    const std::vector<ColumnChoice> choices = choicesFor(fields, settings);
    std::vector<std::string> columns;
    if (goesByDates(choices) || !settings.survivorship.newestBy.empty()) {
        columns = recencyColumns(fields, settings.survivorship);
    }
    for (const auto& [names, survivor] : choices) {
        if (survivor == Survivor::Earliest || survivor == Survivor::Latest) {
            columns.push_back(names.front());
        } else if (survivor == Survivor::Sum) {
            columns.insert(columns.end(), names.begin(), names.end());
        }
    }
    return columns;
}

std::string sourceColumn(const Fields& fields, const Survivorship& survivorship)
{
    const auto found = std::ranges::find(fields, Source, &Field::kind);
    return survivorship.sourceColumn.empty() && found != fields.end() ? found->column : survivorship.sourceColumn;
}

std::span<const FieldKind> partsWith(FieldKind kind)
{
    if (std::ranges::count(nameParts, kind) > 0) {
        return nameParts;
    }
    return std::ranges::count(addressParts, kind) > 0 ? addressParts : std::span<const FieldKind>();
}

} // namespace onefold
