#include "core/review/field_pairing.h"

#include "core/fields/pairing.h"
#include "core/rules/rule_reading.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

using enum FieldKind;

constexpr std::array nameKinds{PersonName, Honorific, GivenName, MiddleName, FamilyName, Generation};
constexpr std::array addressKinds{Address, HouseNumber, Street, Unit, PostBox, Town, Region, Postcode};

bool identifies(FieldKind kind)
{
    constexpr std::array others{Other,   RecordId, Source, CreatedDate, ChangedDate, ActivityDate, Date,  Restriction,
                                Consent, Deceased, Flag,   Total,       Amount,      Tags,         Notes, Category};
    return std::ranges::find(others, kind) == others.end();
}

class Pairing {
public:
    explicit Pairing(const MatchTables& tables)
        : m_tables{tables.suspects, tables.candidates.value_or(Table())},
          m_kinds{fieldsOf(m_tables[0]), fieldsOf(m_tables[1])},
          m_isLaid{std::vector<bool>(m_kinds[0].size()), std::vector<bool>(m_kinds[1].size())}
    {
    }

    /// If one table has the whole, which is the first of `kinds`, and the other only parts.
    void joinParts(std::span<const FieldKind> kinds)
    {
        const std::array wholes{freeOf(0, kinds.first(1)), freeOf(1, kinds.first(1))};
        const std::size_t side = wholes[0].empty() ? 1 : 0;
        const std::vector<std::size_t> parts = freeOf(1 - side, kinds);
        if (!wholes[side].empty() && wholes[1 - side].empty() && !parts.empty()) {
            LaidField field{m_tables[side].names()[wholes[side].front()], kinds.front()};
            field.columns.at(side) = {wholes[side].front()};
            field.columns.at(1 - side) = parts;
            add(std::move(field));
        }
    }

    void pool(FieldKind kind)
    {
        const std::array columns{freeOf(0, {&kind, 1}), freeOf(1, {&kind, 1})};
        if (!columns[0].empty() && !columns[1].empty() && columns[0].size() != columns[1].size()) {
            const std::size_t side = columns[0].size() < columns[1].size() ? 0 : 1;
            add({m_tables[side].names()[columns[side].front()], kind, columns});
        }
    }

    void pair(std::optional<std::size_t> ours, std::optional<std::size_t> theirs)
    {
        if (!ours || !theirs || m_isLaid[0][*ours] || m_isLaid[1][*theirs]) {
            return;
        }
        const std::string& name = m_tables[0].names()[*ours];
        const FieldKind kind = m_kinds[0][*ours].kind;
        add({findColumn(m_tables[1], name) == theirs ? name : name + " ↔ " + m_tables[1].names()[*theirs],
             kind == Other ? m_kinds[1][*theirs].kind : kind,
             {{{*ours}, {*theirs}}}});
    }

    void pairByName()
    {
        for (std::size_t column = 0; column < m_kinds[0].size(); ++column) {
            pair(column, findColumn(m_tables[1], m_tables[0].names()[column]));
        }
    }

    void pairByContent()
    {
        for (const PairedColumns& columns : pairColumns(m_tables[0], m_tables[1])) {
            if (columns.isSameField()) {
                pair(columns.left, columns.right);
            }
        }
    }

    /// In the order of the first table, then of the second.
    std::vector<LaidField> withTheRest() &&
    {
        for (std::size_t side = 0; side < 2; ++side) {
            for (std::size_t column = 0; column < m_kinds[side].size(); ++column) {
                if (!m_isLaid[side][column]) {
                    m_fields.push_back({m_tables[side].names()[column], m_kinds[side][column].kind});
                    m_fields.back().columns.at(side) = {column};
                }
            }
        }
        std::ranges::stable_sort(m_fields, {}, [](const LaidField& field) {
            return field.columns[0].empty() ? std::size_t{noRow} : field.columns[0].front();
        });
        return std::move(m_fields);
    }

private:
    /// Of a record's own name and main address, in the order of `kinds`.
    std::vector<std::size_t> freeOf(std::size_t side, std::span<const FieldKind> kinds) const
    {
        std::vector<std::size_t> columns;
        for (const FieldKind kind : kinds) {
            for (std::size_t column = 0; column < m_kinds[side].size(); ++column) {
                const Field& field = m_kinds[side][column];
                if (field.kind == kind && (field.group == 0 || isPooled(kind)) && !m_isLaid[side][column]) {
                    columns.push_back(column);
                }
            }
        }
        return columns;
    }

    void add(LaidField field)
    {
        for (std::size_t side = 0; side < 2; ++side) {
            std::ranges::for_each(field.columns.at(side), [&](std::size_t column) { m_isLaid[side][column] = true; });
        }
        m_fields.push_back(std::move(field));
    }

    std::array<Table, 2> m_tables;
    std::array<Fields, 2> m_kinds;
    std::array<std::vector<bool>, 2> m_isLaid;
    std::vector<LaidField> m_fields;
};

} // namespace

bool isPooled(FieldKind kind)
{
    return kind == Phone || kind == Email;
}

std::vector<LaidField> layFields(const MatchTables& tables, const RuleNode& rule)
{
    Pairing pairing(tables);
    if (tables.isLink()) {
        pairing.joinParts(nameKinds);
        pairing.joinParts(addressKinds);
        pairing.pool(Phone);
        pairing.pool(Email);
        forEachComparison(rule, [&](const RuleNode& node) {
            pairing.pair(findColumn(tables.suspects, node.suspectField),
                         findColumn(tables.candidateTable(), candidateColumnsOf(node).front()));
        });
        pairing.pairByName();
        pairing.pairByContent();
    }
    std::vector<bool> isCompared(tables.suspects.columnCount());
    forEachComparison(rule, [&](const RuleNode& node) {
        if (const std::optional<std::size_t> column = findColumn(tables.suspects, node.suspectField)) {
            isCompared[*column] = true;
        }
    });
    std::vector<LaidField> fields = std::move(pairing).withTheRest();
    for (LaidField& field : fields) {
        field.identifies = identifies(field.kind) || std::ranges::any_of(field.columns[0], [&](std::size_t column) {
                               return isCompared[column];
                           });
    }
    return fields;
}

} // namespace onefold
