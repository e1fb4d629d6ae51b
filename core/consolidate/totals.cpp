#include "core/consolidate/totals.h"

#include "core/base/hash.h"
#include "core/consolidate/decimal_math.h"
#include "core/text/normalize.h"

#include <set>

namespace onefold {
namespace {

constexpr std::string_view digits = "0123456789";

/// `$1,200.50 a year` as `$`, `1,200.50` and ` a year`.
struct Amount {
    std::string_view before;
    std::string_view number;
    std::string_view after;

    explicit Amount(std::string_view text)
    {
        const std::size_t begin = text.find_first_of(digits);
        const std::size_t end = text.find_last_of(digits) + 1;
        before = text.substr(0, begin);
        number = text.substr(begin, end - begin);
        after = text.substr(end);
    }

    static std::string withoutSigns(std::string_view text)
    {
        std::string rest(text);
        for (std::size_t minus = 0; (minus = rest.find("−")) != std::string::npos;) {
            rest.erase(minus, std::string_view("−").size());
        }
        std::erase_if(rest, [](char c) { return std::string_view("+-().,").find(c) != std::string_view::npos; });
        return rest;
    }

    std::string unit() const
    {
        return before.empty() && after.empty() ? std::string() : normalized(withoutSigns(before) + withoutSigns(after));
    }
};

/// The marks that a number is written with, as far as it shows them.
struct Marks {
    char decimal = 0;
    char thousands = 0;
};

Marks marksOf(std::string_view number, const Decimal& value)
{
    Marks marks;
    const auto scale = static_cast<std::size_t>(value.scale);
    const std::size_t last = number.find_last_not_of(digits);
    if (number.find_first_of("eE") != std::string_view::npos || last == std::string_view::npos) {
        return marks;
    }
    if (scale > 0) {
        marks.decimal = number[last];
        number = number.substr(0, last);
    }
    const std::size_t separator = number.find_first_of(".,' ");
    marks.thousands = separator == std::string_view::npos ? '\0' : number[separator];
    return marks;
}

} // namespace

Totals::Totals(std::size_t column, const FieldValues& values, const Ranking& ranking, ComparableColumns& columns)
    : m_column(column), m_values(values), m_ranking(ranking),
      m_numbers(columns.get(values.table().names()[column], ValueScale::Number)),
      m_ids(values.columnsOf(FieldKind::RecordId)), m_eventDates(values.columnsOf(FieldKind::ActivityDate))
{
    std::ranges::copy(values.columnsOf(FieldKind::Date), std::back_inserter(m_eventDates));
}

std::vector<Row> Totals::addendsOf(Group group) const
{
    std::vector<Row> rows;
    std::string unit;
    for (const Row row : group) {
        if (!m_numbers->hasValue(row) || m_values.text(row, m_column).empty()) {
            continue;
        }
        const std::string own = m_numbers->value(row) == 0 ? "" : Amount(m_values.text(row, m_column)).unit();
        unit = unit.empty() ? own : unit;
        if (own.empty() || own == unit) {
            rows.push_back(row);
        }
    }
    if (rows.size() > 2 || (rows.size() == 2 && m_numbers->value(rows[0]) == m_numbers->value(rows[1]))) {
        removeExactCopies(rows);
    }
    if (rows.size() > 1 && m_ranking.hasSources()) {
        removeCopiesInOtherSources(rows);
    }
    return rows;
}

void Totals::removeExactCopies(std::vector<Row>& rows) const
{
    std::set<std::uint64_t> seen;
    std::erase_if(rows, [&](Row row) {
        std::uint64_t content = 0;
        for (std::size_t column = 0; column < m_values.table().columnCount(); ++column) {
            const FieldKind kind = m_values.kind(column);
            if (m_values.isMerged(column) && kind != FieldKind::RecordId && kind != FieldKind::Source) {
                content = combineHashes(content, hashText(trimmed(m_values.table().cell(row, column))));
            }
        }
        return !seen.insert(content).second;
    });
}

/// A record of another source is a copy if it has the same id, or the same amount and no other date of activity.
void Totals::removeCopiesInOtherSources(std::vector<Row>& rows) const
{
    const auto keyOver = [this](Row row, std::span<const std::size_t> columns) {
        std::uint64_t key = 0;
        for (const std::size_t column : columns) {
            const std::uint64_t own = m_values.key(row, column);
            key = own == 0 ? key : combineHashes(key, own);
        }
        return key;
    };
    std::ranges::stable_sort(rows, std::greater(),
                             [this](Row row) { return std::pair(m_ranking.trustIn(row), m_ranking.recencyOf(row)); });
    std::map<double, std::uint64_t> usualDates;
    for (const Row row : rows) {
        if (const std::uint64_t dates = keyOver(row, m_eventDates)) {
            usualDates.emplace(m_numbers->value(row), dates);
        }
    }
    std::map<std::uint64_t, std::string_view> sourceOfId;
    // An amount counts as often as the source that has it most often does.
    std::map<std::pair<double, std::uint64_t>, std::pair<int, std::map<std::string_view, int>>> counts;
    std::erase_if(rows, [&](Row row) {
        const std::string_view source = m_ranking.sourceOf(row);
        if (source.empty()) {
            return false;
        }
        if (const std::uint64_t id = keyOver(row, m_ids);
            id != 0 && sourceOfId.emplace(id, source).first->second != source) {
            return true;
        }
        const double amount = m_numbers->value(row);
        const std::uint64_t dates = keyOver(row, m_eventDates);
        auto& [counted, bySource] = counts[{amount, dates != 0 ? dates : usualDates[amount]}];
        const bool isCopy = ++bySource[source] <= counted;
        counted += isCopy ? 0 : 1;
        return isCopy;
    });
}

std::string Totals::sumOf(std::span<const Row> addends) const
{
    Decimal total;
    Marks marks;
    std::string before;
    std::string after;
    for (const Row row : addends) {
        const Decimal value = m_numbers->decimal(row).value();
        const Amount amount(m_values.text(row, m_column));
        const Marks own = marksOf(amount.number, value);
        total = total + value;
        marks.decimal = marks.decimal != 0 ? marks.decimal : own.decimal;
        marks.thousands = marks.thousands != 0 ? marks.thousands : own.thousands;
        if (before.empty() && after.empty() && !value.digits.empty()) {
            before = Amount::withoutSigns(amount.before);
            after = Amount::withoutSigns(amount.after);
        }
    }
    const bool isNegative = std::exchange(total.negative, false);
    const DecimalMark mark = marks.decimal == 0     ? m_numbers->mark()
                             : marks.decimal == ',' ? DecimalMark::Comma
                                                    : DecimalMark::Point;
    std::string text = decimalText(total, mark);
    if (marks.thousands != 0 && marks.thousands != (mark == DecimalMark::Comma ? ',' : '.')) {
        for (std::size_t at = std::min(text.find_first_not_of(digits), text.size()); at > 3; at -= 3) {
            text.insert(at - 3, 1, marks.thousands);
        }
    }
    return (isNegative ? "-" : "") + before + text + after;
}

} // namespace onefold
