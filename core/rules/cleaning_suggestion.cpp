#include "core/rules/cleaning_suggestion.h"

#include <fmt/core.h>

#include <numeric>
#include <unordered_map>

namespace onefold {
namespace {

/// Of two forms, the one that changes fewer of the column's values.
Standard nearerOf(Standard a, Standard b, const Column& cells, const ValueContext& context)
{
    constexpr std::size_t mostRows = 2000;
    const std::vector<std::string_view> values = someValues(cells, mostRows);
    // A column of few values is judged by its rows, since one stray spelling is as distinct as the usual one.
    std::unordered_map<std::string_view, int> balance;
    int total = 0;
    for (const std::string_view value : values) {
        const auto isKept = [&](Standard standard) { return standardised(standard, value, context) == value ? 1 : 0; };
        total += balance[value] = isKept(a) - isKept(b);
    }
    if (values.size() < mostRows) {
        total = 0;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            total += balance[cells[row]];
        }
    }
    return total >= 0 ? a : b;
}

std::vector<Standard> standardsFor(const Table& table, const Fields& fields, std::size_t column,
                                   const Dictionaries& dictionaries)
{
    using enum Standard;
    const auto nearer = [&](Standard a, Standard b, std::string_view country = {}) {
        return nearerOf(a, b, table.column(column), {dictionaries, country});
    };
    switch (const FieldKind kind = fields[column].kind) {
    case FieldKind::PersonName:
    case FieldKind::GivenName:
    case FieldKind::MiddleName:
        return {NameCase};
    case FieldKind::FamilyName:
        return {SurnameCase};
    case FieldKind::Street:
        return {PlaceCase, nearer(StreetLong, StreetShort)};
    case FieldKind::Address:
        return {nearer(StreetLong, StreetShort)};
    case FieldKind::Town:
        return {PlaceCase};
    case FieldKind::Region:
        return {nearer(RegionCode, RegionName, countriesFor(table, fields, column, dictionaries).usual)};
    case FieldKind::Postcode:
        return {Postcode};
    case FieldKind::Country:
        return {nearer(CountryCode, CountryName)};
    case FieldKind::Phone:
        return {PhoneE164};
    case FieldKind::Email:
        return {Email};
    case FieldKind::BankAccount:
    case FieldKind::VatId:
        return {Identifier};
    case FieldKind::BirthDate:
        return {BirthDate};
    default:
        return isDateKind(kind) ? std::vector{Date} : std::vector<Standard>();
    }
}

/// The first value that the step changes. It stops there, so that only a column that is clean is read to its end.
std::optional<SuggestedStep> tried(const CleaningStep& step, const Table& table, std::size_t column,
                                   const DictionaryAdditions& additions, Progress& progress)
{
    Table needed;
    needed.addColumn(table.names()[column], table, column);
    if (const auto named = std::ranges::find(table.names(), step.countries.column); named != table.names().end()) {
        needed.addColumn(*named, table, static_cast<std::size_t>(named - table.names().begin()));
    }
    std::vector<Row> rows;
    for (std::size_t begin = 0, count = 256; begin < table.rowCount(); begin += count, count *= 16) {
        progress.throwIfCancelled();
        rows.resize(std::min(count, table.rowCount() - begin));
        std::iota(rows.begin(), rows.end(), begin);
        const Table before = needed.gathered(rows);
        Progress quiet;
        const Table after = cleaned(before, {step}, quiet, additions);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (before.cell(row, 0) != after.cell(row, 0)) {
                return SuggestedStep{step, std::string(before.cell(row, 0)), std::string(after.cell(row, 0))};
            }
        }
    }
    return std::nullopt;
}

} // namespace

CleaningStep standardisingStep(const Table& table, std::size_t column, Standard standard, Progress& progress,
                               const Dictionaries& dictionaries)
{
    CleaningStep step{
        .kind = CleaningStep::Kind::Standardise, .columns = {table.names()[column]}, .standard = standard};
    if (needsCountry(standard)) {
        step.countries = countriesFor(table, fieldsOf(table), column, dictionaries);
    } else if (standard == Standard::Date || standard == Standard::BirthDate) {
        const Settled<DateOrder> order = settleDateOrder(table.column(column));
        if (order.doubt.empty() || order.example.find('.') != std::string::npos) {
            step.dateOrder = order.spelling;
        } else {
            progress.notice(
                fmt::format(R"(Column "{}" does not show whether the day or the month comes first, so dates )"
                            R"(such as "{}" stay as they are.)",
                            step.columns.front(), order.example));
        }
    }
    return step;
}

CleaningStep parsingStep(const Table& table, std::size_t column, FieldKind kind)
{
    CleaningStep step = parseStep(table.names()[column], kind, table.names());
    if (kind == FieldKind::Phone) {
        Fields fields = fieldsOf(table);
        fields[column].kind = kind;
        step.countries = countriesFor(table, fields, column, Dictionaries::builtIn());
    }
    return step;
}

std::vector<SuggestedStep> suggestedCleaning(const Table& table, Progress& progress,
                                             const StandardisingOptions& options)
{
    const auto& [country, nationalPhones, additions] = options;
    const Dictionaries dictionaries(additions);
    const Fields fields = fieldsOf(table);
    progress.begin("Looking for what to standardise", fields.size());
    std::vector<SuggestedStep> steps;
    std::optional<SuggestedStep> trimming;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        std::vector<Standard> standards = standardsFor(table, fields, column, dictionaries);
        if (nationalPhones) {
            std::ranges::replace(standards, Standard::PhoneE164, Standard::PhoneNational);
        }
        // An id must stay as its system has it, and notes keep their layout.
        if (fields[column].kind != FieldKind::RecordId && fields[column].kind != FieldKind::Notes) {
            standards.push_back(Standard::Trimmed);
        }
        for (const Standard standard : standards) {
            CleaningStep step = standardisingStep(table, column, standard, progress, dictionaries);
            if (!country.empty() && needsCountry(standard)) {
                step.countries.usual = country;
            }
            std::optional<SuggestedStep> found = tried(step, table, column, additions, progress);
            if (found && standard != Standard::Trimmed) {
                steps.push_back(std::move(*found));
            } else if (found && trimming) {
                trimming->step.columns.push_back(table.names()[column]);
            } else if (found) {
                trimming = std::move(found);
            }
        }
        progress.advance();
    }
    if (trimming) {
        steps.insert(steps.begin(), std::move(*trimming));
    }
    return steps;
}

} // namespace onefold
