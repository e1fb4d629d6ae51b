#include "core/rules/rule_templates.h"

#include "core/fields/fields.h"
#include "core/rules/match_settings_json.h"
#include "core/text/words.h"

#include <fmt/core.h>

namespace onefold {
namespace {

std::string_view resource(const std::string& name)
{
    static const std::map<std::string, std::string_view> texts{
#include "embedded/templates.inc"
    };
    return texts.at(name);
}

/// Which column of one table holds each kind.
class KindColumns {
public:
    /// Of several, the fullest that is the record's own.
    explicit KindColumns(const Table& table)
    {
        const Fields fields = fieldsOf(table);
        std::map<FieldKind, std::size_t> sizes;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const std::size_t size = table.column(index).byteCount() + 1;
            if (const Field& field = fields[index]; field.group == 0 && size > sizes[field.kind]) {
                sizes[field.kind] = size;
                m_columns[field.kind] = field.column;
            }
        }
        // A name beside its parts repeats them, or is that of something else.
        if (m_columns.contains(FieldKind::FamilyName)) {
            m_columns.erase(FieldKind::PersonName);
        }
    }

    /// Of the first of `a|b` that has one; empty if none has.
    std::string columnOf(std::string_view kinds) const
    {
        for (const std::string_view kind : split(kinds, '|')) {
            if (const auto found = m_columns.find(requireKind(kind)); found != m_columns.end()) {
                return found->second;
            }
        }
        return {};
    }

private:
    std::map<FieldKind, std::string> m_columns;
};

/// Each fit() puts columns in place of kinds, and says whether anything of use is left.
struct Fitter {
    KindColumns suspects;
    KindColumns candidates;

    bool fit(std::string& suspect, std::string& candidate) const
    {
        const std::string other = candidates.columnOf(suspect);
        suspect = suspects.columnOf(suspect);
        candidate = other == suspect ? "" : other;
        return !suspect.empty() && !other.empty();
    }

    bool fit(MatchKey& key) const
    {
        return std::ranges::all_of(key.parts, [&](KeyPart& part) { return fit(part.column, part.candidateColumn); });
    }

    bool fit(RuleNode& node) const
    {
        if (!node.isParent()) {
            for (std::string& field : node.crossMatchFields) {
                field = candidates.columnOf(field);
            }
            std::erase(node.crossMatchFields, "");
            return fit(node.suspectField, node.candidateField);
        }
        // Parts that let a blank pass only guard the others, and must not be left to match on their own.
        const auto isEvidence = [](const RuleNode& child) {
            return child.missingDataMethod == MissingDataMethod::CountAs0;
        };
        const bool hadEvidence = std::ranges::any_of(node.children, isEvidence);
        keepFitting(node.children);
        return hadEvidence ? std::ranges::any_of(node.children, isEvidence) : !node.children.empty();
    }

    template <typename Part>
    void keepFitting(std::vector<Part>& parts) const
    {
        for (Part& part : std::exchange(parts, {})) {
            if (fit(part)) {
                parts.push_back(std::move(part));
            }
        }
    }
};

} // namespace

const std::vector<RuleTemplate>& ruleTemplates()
{
    static const std::vector<RuleTemplate> all = [] {
        std::vector<RuleTemplate> templates;
        for (const char* name : {"person", "household", "organisation", "address", "product"}) {
            RuleTemplate& next = templates.emplace_back(RuleTemplate{name});
            JsonReader::parse(resource(name), [&](JsonReader& json) {
                json.read("label", next.label);
                json.read("description", next.description);
                json.read("needs", next.needs);
                json.visit("match", [&](JsonReader& match) { next.settings = readMatchSettings(match); });
            });
        }
        return templates;
    }();
    return all;
}

MatchSettings fitTemplate(const RuleTemplate& ruleTemplate, const Table& suspects, const Table& candidates)
{
    const Fitter fitter{KindColumns(suspects), KindColumns(candidates)};
    for (const std::string& need : ruleTemplate.needs) {
        const auto fits = [&](std::string_view fields) {
            return !fitter.suspects.columnOf(fields).empty() && !fitter.candidates.columnOf(fields).empty();
        };
        if (std::ranges::none_of(split(need, ' '), fits)) {
            throw Error(fmt::format("The {} template needs a column of the kind \"{}\"{}.", ruleTemplate.name,
                                    need.substr(0, need.find_first_of(" |")),
                                    suspects.isSameAs(candidates) ? "" : " in both tables"));
        }
    }
    MatchSettings settings = ruleTemplate.settings;
    fitter.fit(settings.rule);
    fitter.keepFitting(settings.keys);
    return settings;
}

} // namespace onefold
