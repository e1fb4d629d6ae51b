#include "core/learn/suggest/signals.h"

#include "core/base/error.h"
#include "core/compare/registry.h"
#include "core/fields/pairing.h"
#include "core/fields/parse/person.h"
#include "core/learn/suggest/record_columns.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using enum FieldKind;
using Role = Signal::Role;

/// A column of each table, or of one table twice.
struct Columns {
    std::string first;
    std::string second;

    bool exist() const { return !first.empty() && !second.empty(); }
    std::string secondIfOther() const { return second == first ? "" : second; }
};

RuleNode nodeOf(std::string name, const Columns& columns, const AlgorithmUse& algorithm)
{
    RuleNode node = comparing(columns.first, algorithm.name);
    node.name = std::move(name);
    node.candidateField = columns.secondIfOther();
    node.algorithms = {algorithm};
    node.missingDataMethod = MissingDataMethod::IgnoreBlanks;
    return node;
}

RuleNode groupOf(std::string name, ScoringMethod scoring, std::vector<RuleNode> children)
{
    return {.name = std::move(name),
            .scoringMethod = scoring,
            .missingDataMethod = MissingDataMethod::IgnoreBlanks,
            .matchingMethod = MatchingMethod::BasedOnThreshold,
            .children = std::move(children)};
}

std::vector<Grade> gradesOf(const std::string& algorithm)
{
    if (const std::vector<Grade>& own = requireAlgorithm(algorithm).grades; !own.empty()) {
        return own;
    }
    if (algorithm == "ExactMatch") {
        return {{100, "same"}, {0, "differs"}};
    }
    if (algorithm == "GeoDistance") {
        return {{100, "same"}, {98, "within 200 m"}, {90, "within 1 km"}, {1, "within 10 km"}, {0, "differs"}};
    }
    return {{100, "same"},        {75, "nearly the same"}, {50, "alike"},
            {25, "partly alike"}, {10, "differs"},         {0, "differs"}};
}

AlgorithmUse rareNGrams()
{
    return {.name = "TfIdf", .options = {{{"terms", std::string("NGrams")}}}};
}

/// Whether any cell ends in `Jr` or the like. The last few bytes tell, which is quick on millions of rows.
bool holdsGenerations(const Table& table, const std::string& column)
{
    const std::optional<std::size_t> index = findColumn(table, column);
    for (std::size_t row = 0; index && row < table.rowCount(); ++row) {
        const std::string_view cell = table.cell(row, *index);
        const std::size_t space = cell.rfind(' ');
        if (space != std::string_view::npos && cell.size() - space > 2 &&
            generationNumber(cell.substr(space + 1)) > 0) {
            return true;
        }
    }
    return false;
}

class Drafter {
public:
    Drafter(const MatchTables& tables, Subject subject) : m_draft{subject}
    {
        m_sides.emplace_back(tables.suspects);
        if (tables.isLink()) {
            m_sides.emplace_back(*tables.candidates);
        }
    }

    RuleDraft run()
    {
        if (m_draft.subject == Subject::Transaction) {
            addTransaction();
        } else {
            addEntity();
        }
        for (const RecordColumns& side : m_sides) {
            m_draft.cleaning.push_back(side.steps());
            m_draft.usedColumns.push_back(side.used());
        }
        return std::move(m_draft);
    }

private:
    /// `find(side)` for each table.
    template <typename Find>
    auto ofBoth(Find find)
    {
        auto first = find(m_sides.front());
        auto second = m_sides.size() == 1 ? first : find(m_sides.back());
        return std::pair(std::move(first), std::move(second));
    }
    template <typename Find>
    Columns columnsBy(Find find)
    {
        const auto [first, second] = ofBoth(find);
        return {first, second};
    }
    bool bothHave(Kinds kinds)
    {
        return columnsBy([&](const RecordColumns& side) { return side.best(kinds); }).exist();
    }
    Columns used(const Columns& columns)
    {
        return {m_sides.front().use(columns.first), m_sides.back().use(columns.second)};
    }

    Signal& add(std::string topic, RuleNode node, Role role = Role::Ordinary)
    {
        const RuleNode& leaf = node.isParent() ? node.children.front() : node;
        std::vector<Grade> grades = gradesOf(leaf.algorithms.front().name);
        return m_draft.signals.emplace_back(Signal{std::move(topic), std::move(node), std::move(grades), role});
    }

    static KeyPart keyPart(const Columns& columns, std::string algorithm = "")
    {
        return {.column = columns.first, .candidateColumn = columns.secondIfOther(), .algorithm = std::move(algorithm)};
    }

    /// A signal of an algorithm that has a code for keys, and by which a rare value counts for more.
    Signal& addKeyed(std::string topic, std::string name, const Columns& columns, const std::string& algorithm)
    {
        Signal& signal = add(std::move(topic), nodeOf(std::move(name), used(columns), {algorithm}));
        signal.node.rarity = 1;
        signal.keyParts = {keyPart(columns, algorithm)};
        return signal;
    }

    static Guard neverMerge(const Columns& columns, FieldKind kind)
    {
        return {.columns = {{columns.first, columns.secondIfOther(), kind}}, .isSuggested = true};
    }

    void addEntity()
    {
        if (m_draft.subject == Subject::Person) {
            addPerson();
        } else if (isKnownByText(m_draft.subject)) {
            addName();
        }
        if (m_draft.subject != Subject::Product && m_draft.subject != Subject::Item) {
            addPlace();
        }
        if (m_draft.subject != Subject::Address) {
            addContacts("phone", "Phone", Phone);
            addContacts("e-mail", "E-mail", Email);
            addIdentifiers();
            addDetails();
            addWhatElseDiffers();
        }
        for (Signal& signal : m_draft.signals) {
            const bool isOfSite = signal.topic == "address" || signal.topic == "coordinates" || signal.topic == "phone";
            signal.role = isOfSite && isKnownByText(m_draft.subject) ? Role::Site : signal.role;
        }
    }

    void addTransaction()
    {
        const auto addFirst = [&](std::string topic, Kinds kinds, const AlgorithmUse& algorithm, bool isExact) {
            const Columns columns = columnsBy([&](const RecordColumns& side) { return side.mostVaried(kinds); });
            if (columns.exist()) {
                Signal& signal = add(std::move(topic), nodeOf(columns.first, used(columns), algorithm));
                signal.grades = isExact ? gradesOf("ExactMatch") : signal.grades;
                signal.keyParts = {keyPart(columns)};
                signal.node.rarity = 1;
            }
        };
        for (const Columns& columns : paired({DocumentNumber}, 1)) {
            addKeyed("document number", columns.first, columns, "Identifier").role = Role::Personal;
        }
        addFirst("party", {Organisation, PersonName, FamilyName, Title}, rareNGrams(), false);
        addFirst("amount", {Amount, Total}, {.name = "NumberDifference", .options = {{{"maxDifference", 0.01}}}}, true);
        addFirst("date", {Date, CreatedDate}, {"Date"}, true);
        addFirst("article", {PartNumber, Gtin, Product}, {"ExactMatch"}, true);
    }

    void addPerson()
    {
        const auto part = [&](FieldKind kind) {
            return bothHave({kind, PersonName}) ? columnsBy([&](RecordColumns& side) { return side.namePart(kind); })
                                                : Columns();
        };
        const Columns given = part(GivenName);
        const Columns family = part(FamilyName);
        if (given.exist()) {
            addKeyed("given name", "Given name", given, "GivenName").role = Role::Personal;
            m_draft.neighbourParts.push_back(keyPart(given));
        }
        if (family.exist()) {
            addKeyed("family name", "Family name", family, "FamilyName");
            m_draft.neighbourParts.push_back(keyPart(family));
            addGeneration(family, part(Generation));
        }
        if (given.exist() && family.exist()) {
            RuleNode swap = groupOf("Names swapped", ScoringMethod::Minimum,
                                    {nodeOf("", {given.first, family.second}, {"ExactMatch"}),
                                     nodeOf("", {family.first, given.second}, {"ExactMatch"})});
            std::ranges::for_each(swap.children,
                                  [](RuleNode& way) { way.missingDataMethod = MissingDataMethod::CountAs0; });
            add("names swapped", std::move(swap), Role::Swap).grades = {{90, "same"}, {0, ""}};
        }
        addFurtherNames();
        if (const Columns sex = columnsBy([](const RecordColumns& side) { return side.best({Sex, Honorific}); });
            sex.exist()) {
            add("sex", nodeOf("Sex", used(sex), {"Sex"}), Role::OnlyAgainst);
        }
        if (const Columns born = columnsBy([](const RecordColumns& side) { return side.best({BirthDate}); });
            born.exist()) {
            addKeyed("birth date", "Date of birth", born, "BirthDate").role = Role::Personal;
        }
    }

    /// These tell a son from the father whose name and address he has.
    void addFurtherNames()
    {
        if (const Columns middle = columnsBy([](const RecordColumns& side) { return side.best({MiddleName}); });
            middle.exist()) {
            add("middle name", nodeOf("Middle name", used(middle), {"GivenName"}), Role::OnlyAgainst);
        }
        // With a given name beside it, it would be somebody else's.
        const Columns second = columnsBy([](const RecordColumns& side) {
            return side.best({GivenName, PersonName}, 1).empty() ? side.best({FamilyName}, 1) : "";
        });
        if (second.exist()) {
            add("second family name", nodeOf("Second family name", used(second), {"FamilyName"})).node.rarity = 1;
        }
    }

    /// The generation is read from the name, so that having none is a value too.
    void addGeneration(const Columns& family, const Columns& generation)
    {
        const auto [inFirst, inSecond] = ofBoth([](const RecordColumns& side) {
            return !side.best({Generation}).empty() ||
                   holdsGenerations(side.table(), side.best({FamilyName, PersonName}));
        });
        if (!inFirst && !inSecond) {
            return;
        }
        const Columns names = columnsBy([&](RecordColumns& side) {
            const std::string& own = &side == &m_sides.front() ? family.first : family.second;
            return side.joined({own, side.namePart(Generation)}, "name and generation", " ");
        });
        Signal& signal = add("generation", nodeOf("Generation", names, {"Generation"}), Role::OnlyAgainst);
        signal.guard = generation.exist() ? std::optional(neverMerge(generation, Generation)) : std::nullopt;
    }

    void addName()
    {
        const Subject subject = m_draft.subject;
        const FieldKind own = subject == Subject::Organisation ? Organisation
                              : subject == Subject::Product    ? Product
                                                               : Title;
        m_name = columnsBy([&](const RecordColumns& side) {
            return side.mostVaried({own, Product, Title, Organisation, PersonName, FamilyName, GivenName, Description,
                                    Town, PartNumber, Brand, Street, Address, Notes, WebAddress, Category, Other});
        });
        if (!m_name.exist()) {
            return;
        }
        // Sellers differ on whether the maker and the model number are part of an article's name.
        const Columns text = subject != Subject::Product ? used(m_name) : columnsBy([&](RecordColumns& side) {
            const std::string& name = &side == &m_sides.front() ? m_name.first : m_name.second;
            const auto other = [&](Kinds kinds) { return side.best(kinds) == name ? "" : side.best(kinds); };
            return side.joined({other({Brand, Organisation}), name, other({PartNumber})}, "full name", " ");
        });
        const std::string kind = subject == Subject::Organisation ? "Organisation"
                                 : subject == Subject::Product    ? "Product"
                                                                  : "Title";
        add("name",
            nodeOf(subject == Subject::Title ? "Title" : "Name", text,
                   {.name = "AlignedWords", .options = {{{"of", kind}}}}),
            Role::Name);
        m_draft.neighbourParts = {keyPart(text)};
    }

    void addPlace()
    {
        using Place = RecordColumns::Place;
        const bool hasStreets = bothHave({Address, Street, PostBox});
        const bool isNamedByTown = m_sides.front().kindOf(m_name.first) == Town;
        if (!hasStreets && (isNamedByTown || !bothHave({Postcode, Town, Address}))) {
            return addCoordinates();
        }
        const auto [ours, theirs] =
            ofBoth([&](RecordColumns& side) { return hasStreets ? side.places() : std::vector{side.area()}; });
        std::vector<RuleNode> ways;
        for (const Place& our : ours) {
            for (const Place& their : theirs) {
                ways.push_back(nodeOf("Address", {our.whole, their.whole}, {hasStreets ? "Address" : "Area"}));
                ways.back().rarity = ours.size() * theirs.size() == 1 ? 1 : 0;
            }
        }
        Signal& signal =
            add("address", ways.size() == 1 ? ways.front() : groupOf("Address", ScoringMethod::Maximum, ways));
        const auto addPart = [&](std::string Place::* member, const std::string& algorithm, int length) {
            if (const Columns columns{ours.front().*member, theirs.front().*member}; columns.exist()) {
                signal.keyParts.push_back(keyPart(columns, algorithm));
                signal.keyParts.back().length = length;
                signal.keyParts.back().removeNoise = algorithm.empty();
            }
        };
        addPart(&Place::line, "Address", 0);
        addPart(&Place::postcode, "", 5);
        addPart(&Place::town, "", 0);
        if (m_draft.subject == Subject::Address) {
            m_draft.neighbourParts = {keyPart({ours.front().whole, theirs.front().whole})};
        }
    }

    void addCoordinates()
    {
        const auto best = [&](FieldKind kind) {
            return columnsBy([&](const RecordColumns& side) { return side.best({kind}); });
        };
        const Columns place = columnsBy([](RecordColumns& side) {
            const Names pair{side.best({Longitude}), side.best({Latitude})};
            return pair[0].empty() || pair[1].empty() ? side.use(side.best({Coordinates}))
                                                      : side.joined(pair, "place", ";");
        });
        if (place.exist() && (best(Coordinates).exist() || best(Latitude).exist())) {
            add("coordinates", nodeOf("Place", place, {.name = "GeoDistance", .options = {{{"maxMetres", 10'000.0}}}}));
        }
    }

    /// Any of a record's phones may be any of the other's.
    void addContacts(const std::string& topic, const std::string& name, FieldKind kind)
    {
        const std::string algorithm = kind == Phone ? "Phone" : "Email";
        if (!bothHave({kind})) {
            return;
        }
        const auto [ours, theirs] = ofBoth([&](const RecordColumns& side) { return side.all({kind}); });
        const Columns pooled =
            columnsBy([&](RecordColumns& side) { return side.joined(side.all({kind}), "all " + topic + "s", "; "); });
        Signal& signal = add(topic, nodeOf(name, pooled, {algorithm}));
        signal.node.rarity = 1;
        for (std::size_t our = 0; our < ours.size(); ++our) {
            for (std::size_t their = 0; their < theirs.size(); ++their) {
                if (m_sides.size() > 1 || our == their) {
                    signal.keyParts.push_back(keyPart({ours[our], theirs[their]}, algorithm));
                }
            }
        }
    }

    /// The columns of those kinds that hold the same in both tables.
    std::vector<Columns> paired(Kinds kinds, std::size_t most)
    {
        std::vector<Columns> pairs;
        if (m_sides.size() > 1 && !m_pairs) {
            m_pairs = pairColumns(m_sides.front().table(), m_sides.back().table());
        }
        const Names theirs = m_sides.back().all(kinds);
        const Names ours = m_sides.front().all(kinds);
        for (const std::string& name : ours) {
            Columns columns{name, m_sides.size() == 1                      ? name
                                  : ours.size() == 1 && theirs.size() == 1 ? theirs.front()
                                                                           : ""};
            for (const PairedColumns& pair : m_pairs.value_or(std::vector<PairedColumns>())) {
                if (m_sides.front().table().names()[pair.left] == name) {
                    columns.second = m_sides.back().table().names()[pair.right];
                }
            }
            if (columns.exist() && name != m_name.first && columns.second != m_name.second && pairs.size() < most) {
                pairs.push_back(columns);
            }
        }
        return pairs;
    }

    void addIdentifiers()
    {
        const auto addAll = [&](const std::string& topic, Kinds kinds, bool guards) {
            for (const Columns& columns : paired(kinds, m_draft.subject == Subject::Item ? 4 : 2)) {
                Signal& signal = addKeyed(topic, columns.first, columns, "Identifier");
                signal.guard =
                    guards ? std::optional(neverMerge(columns, m_sides.front().kindOf(columns.first))) : std::nullopt;
            }
        };
        const Subject subject = m_draft.subject;
        if (subject != Subject::Product && subject != Subject::Title) {
            addAll("tax id", {VatId, TaxId}, subject == Subject::Organisation);
            // Two accounts under one name are sister firms, or a change that somebody ought to check.
            addAll("bank account", {BankAccount}, subject == Subject::Organisation);
        } else {
            addAll("article code", {Gtin, Isbn}, true);
            addAll("part number", {PartNumber}, false);
        }
        addAll("identifier", {Identifier}, false);
    }

    void addDetails()
    {
        const auto addAll = [&](const std::string& topic, Kinds kinds, const AlgorithmUse& algorithm,
                                std::size_t most) {
            for (const Columns& columns : paired(kinds, most)) {
                add(topic, nodeOf(columns.first, used(columns), algorithm), Role::Detail);
            }
        };
        // An address or a phone, if it is the firm's, has said as much already.
        if (m_draft.subject == Subject::Person && !bothHave({Address, Street}) && !bothHave({Phone})) {
            return addAll("employer", {Organisation}, rareNGrams(), 1);
        }
        if (!isKnownByText(m_draft.subject)) {
            return;
        }
        if (m_draft.subject == Subject::Organisation) {
            return addAll("web address", {WebAddress}, rareNGrams(), 1);
        }
        addAll("detail", {PersonName, Title, Product, Description}, rareNGrams(), 3);
        addAll("maker", {Brand, Organisation}, rareNGrams(), 1);
        addAll("edition", {Year}, {"ExactMatch"}, 1);
        // The same name on another day is another performance or meeting.
        if (m_draft.subject == Subject::Title && m_sides.size() == 1) {
            for (const Columns& columns : paired({Date}, 1)) {
                add("edition", nodeOf(columns.first, used(columns), {"Date"}), Role::Detail).grades =
                    gradesOf("ExactMatch");
            }
        }
        std::ranges::for_each(paired({Variant}, 4), [&](const Columns& columns) { addVariant(columns); });
    }

    void addVariant(const Columns& columns)
    {
        Signal& signal = add("edition", nodeOf(columns.first, used(columns), {"Variant"}), Role::Detail);
        m_draft.neighbourParts.push_back(keyPart(columns));
        // Two sellers may have other words for one colour, but one catalogue has not.
        if (m_sides.size() == 1) {
            signal.role = Role::Variant;
            signal.guard = neverMerge(columns, Variant);
        }
    }

    /// If whole crowds of rows are equal in all that is compared so far, that is not what a row is known by.
    void addWhatElseDiffers()
    {
        RecordColumns& side = m_sides.front();
        // A firm may well have many rows, one for each of its orders or gifts.
        const double crowd = m_draft.subject == Subject::Organisation ? 50 : 3;
        if (m_sides.size() > 1 || !isKnownByText(m_draft.subject) || !side.recur(side.used(), crowd)) {
            return;
        }
        constexpr std::size_t mostAdded = 8;
        std::size_t added = 0;
        for (const std::string& column : side.all({Description, Category, Other, Amount})) {
            // A price that has been changed makes no other article, but a width does.
            const double least = side.kindOf(column) == Amount ? 100 : 2;
            if (std::ranges::count(side.used(), column) == 0 && side.recur({column}, least) && added++ < mostAdded) {
                addVariant({column, column});
            }
        }
    }

    std::vector<RecordColumns> m_sides;
    std::optional<std::vector<PairedColumns>> m_pairs;
    Columns m_name;
    RuleDraft m_draft;
};

} // namespace

std::size_t Signal::gradeOf(double score) const
{
    const auto reached = std::ranges::find_if(grades, [&](const Grade& grade) { return score >= grade.score; });
    return std::min(static_cast<std::size_t>(reached - grades.begin()), grades.size() - 1);
}

RuleDraft draftFor(const MatchTables& tables, Subject subject)
{
    RuleDraft draft = Drafter(tables, subject).run();
    if (draft.signals.empty()) {
        throw Error(fmt::format("No column {}says which {} a row is. If one does, say what kind of field it is.",
                                tables.isLink() ? "of both tables " : "", nameOf(subject)));
    }
    return draft;
}

} // namespace onefold
