#include "core/rules/cleaning.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/fields/parse/parts.h"
#include "core/rules/cleaning_phrases.h"
#include "core/text/characters.h"
#include "core/text/column_names.h"
#include "core/text/letter_case.h"
#include "core/text/normalize.h"
#include "core/text/pattern.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

#include <array>

namespace onefold {
namespace {

using Kind = CleaningStep::Kind;
using Rewrite = std::function<void(std::string_view, std::string&)>;

std::vector<CleaningStep::Replacement> replacementsOf(const CleaningStep& step)
{
    if (step.kind == Kind::Replace) {
        return step.replacements;
    }
    std::vector<CleaningStep::Replacement> removals;
    for (const std::string& value : step.values) {
        removals.push_back({value, ""});
    }
    return removals;
}

/// Finds what takes the place of a whole value, however that is spelled.
class WholeValues {
public:
    explicit WholeValues(const CleaningStep& step)
    {
        for (std::size_t byte = 0; byte < m_cannotBeFirst.size(); ++byte) {
            m_cannotBeFirst[byte] = isAsciiLetter(static_cast<char>(byte)) || isDigit(static_cast<char>(byte));
        }
        m_cannotBeLast = m_cannotBeFirst;
        for (const auto& [from, to] : replacementsOf(step)) {
            if (const std::string& value = m_byValue.emplace(normalized(from), to).first->first; !value.empty()) {
                m_cannotBeFirst[byteOf(value.front())] = m_cannotBeLast[byteOf(value.back())] = false;
            }
        }
    }

    /// Null if the cell stays. `scratch` must be empty.
    const std::string* find(std::string_view cell, std::string& scratch) const
    {
        // Normalising keeps an ASCII letter or digit at either end, which rules out most cells.
        if (!cell.empty() && (m_cannotBeFirst[byteOf(cell.front())] || m_cannotBeLast[byteOf(cell.back())]) &&
            isAscii(cell)) {
            return nullptr;
        }
        appendNormalized(cell, scratch);
        const auto found = m_byValue.find(scratch);
        return found == m_byValue.end() ? nullptr : &found->second;
    }

private:
    static std::size_t byteOf(char c) { return static_cast<unsigned char>(lowerAscii(c)); }

    std::unordered_map<std::string, std::string> m_byValue;
    std::array<bool, 256> m_cannotBeFirst{};
    std::array<bool, 256> m_cannotBeLast{};
};

Column blanked(const Column& cells, const WholeValues& values, Progress& progress)
{
    Buffer<Row> rows(cells.size());
    parallelRanges(rows.size(), 16384, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        std::string scratch;
        for (auto row = static_cast<Row>(begin); row < end; ++row) {
            scratch.clear();
            rows[row] = values.find(cells[row], scratch) == nullptr ? row : noRow;
        }
    });
    return cells.gathered(rows);
}

/// Letter case and accents count here, since they are among the things that the steward has chosen between.
Rewrite spellingRewrite(const CleaningStep& step)
{
    std::unordered_map<std::string, std::string> bySpelling;
    for (const auto& [from, to] : step.replacements) {
        bySpelling.emplace(tidiedSpaces(from), to);
    }
    return [bySpelling = std::move(bySpelling)](std::string_view cell, std::string& text) {
        text = tidiedSpaces(cell);
        if (const auto found = bySpelling.find(text); found != bySpelling.end()) {
            text = found->second;
        }
    };
}

Rewrite rewriteOf(const CleaningStep& step)
{
    if (step.kind == Kind::OneSpelling) {
        return spellingRewrite(step);
    }
    if (step.kind == Kind::DigitsOnly) {
        return [](std::string_view cell, std::string& text) {
            appendNormalized(cell, text);
            std::erase_if(text, std::not_fn(isDigit));
        };
    }
    if (step.kind == Kind::ChangeCase) {
        return std::array{appendUpperCase, appendLowerCase, appendTitleCase}.at(
            static_cast<std::size_t>(step.letterCase));
    }
    if (step.kind == Kind::Replace && step.wholeValue) {
        return [values = WholeValues(step)](std::string_view cell, std::string& text) {
            const std::string* found = values.find(cell, text);
            text = found == nullptr ? cell : *found;
        };
    }
    return std::bind_front(&PhraseReplacer::append, PhraseReplacer(replacementsOf(step)));
}

Column rewritten(const Column& cells, const Rewrite& rewrite, Progress& progress)
{
    return Column::generate(cells.size(), [&](Row row, std::string& text) {
        progress.throwIfCancelled();
        rewrite(cells[row], text);
    });
}

Column standardColumn(const Table& table, std::size_t column, const CleaningStep& step,
                      const Dictionaries& dictionaries, Progress& progress)
{
    if (step.standard == Standard::Trimmed) {
        return rewritten(
            table.column(column), [](std::string_view cell, std::string& text) { text = tidiedSpaces(cell); },
            progress);
    }
    const ValuesInCountries values(table, column, needsCountry(step.standard) ? step.countries : RowCountries(),
                                   dictionaries);
    const auto write = [&](Row id, std::string& text) {
        progress.throwIfCancelled();
        const std::string_view value = values.value(id);
        const auto standard =
            isBlank(value) ? std::nullopt
                           : standardised(step.standard, value, {dictionaries, values.country(id), step.dateOrder});
        text = standard ? *standard : value;
    };
    return Column::generate(values.size(), write).gathered(values.idOfRow());
}

Column withPatternsReplaced(Column cells, const CleaningStep& step, Progress& progress)
{
    constexpr std::size_t batch = 4096;
    for (const CleaningStep::Replacement& replacement : step.replacements) {
        if (replacement.from.empty()) {
            continue;
        }
        std::vector<Column> batches(cells.size() / batch + 1);
        parallelFor(batches.size(), [&](std::size_t index) {
            PatternReplacer replacer(replacement.from, replacement.to);
            std::string text;
            for (std::size_t row = index * batch; row < std::min(cells.size(), (index + 1) * batch); ++row) {
                progress.throwIfCancelled();
                text.clear();
                replacer.append(cells[row], text);
                batches[index].append(text);
            }
        });
        cells = Column::concatenate(batches);
    }
    return cells;
}

/// Part `wanted` of `count`.
std::string_view partOf(std::string_view rest, const CleaningStep& step, std::size_t wanted)
{
    const std::size_t last = step.into.size() - 1;
    const std::size_t turn = step.fromEnd ? last - wanted : wanted;
    for (std::size_t taken = 0;; ++taken) {
        // Spaces at the edge are no empty part, but a tab there is.
        rest = step.separator == " " ? trimmed(rest) : rest;
        const std::size_t at = step.fromEnd ? rest.rfind(step.separator) : rest.find(step.separator);
        if (taken == last || at == std::string_view::npos) {
            return taken == turn ? trimmed(rest) : std::string_view();
        }
        const std::string_view before = rest.substr(0, at);
        const std::string_view after = rest.substr(at + step.separator.size());
        if (taken == turn) {
            return trimmed(step.fromEnd ? after : before);
        }
        rest = step.fromEnd ? before : after;
    }
}

void addColumn(Table& table, const std::string& name, Column column)
{
    if (isBlank(name) || unusedName(name, table.names()) != name) {
        throw Error(fmt::format(R"(The new column needs a name of its own, not "{}".)", name));
    }
    table.addColumn(name, std::move(column));
}

void splitColumn(Table& table, const CleaningStep& step, Progress& progress)
{
    if (step.columns.size() != 1 || step.into.size() < 2 || step.separator.empty()) {
        throw Error("A split needs one column, a separator, and names for two or more parts.");
    }
    const Column& cells = table.column(requireColumn(table, step.columns.front()));
    for (std::size_t part = 0; part < step.into.size(); ++part) {
        const auto take = [&](std::string_view cell, std::string& text) { text = partOf(cell, step, part); };
        addColumn(table, step.into[part], rewritten(cells, take, progress));
    }
}

void parseColumn(Table& table, const CleaningStep& step, const Dictionaries& dictionaries, Progress& progress)
{
    if (step.columns.size() != 1 || step.parts.size() != step.into.size()) {
        throw Error("Parsing needs one column, and a name for each part.");
    }
    const ValuesInCountries values(table, requireColumn(table, step.columns.front()),
                                   step.parseAs == FieldKind::Phone ? step.countries : RowCountries(), dictionaries);
    std::vector<Column> parts = parsedColumns(values, step.parseAs, step.parts, dictionaries, progress);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        addColumn(table, step.into[part], std::move(parts[part]));
    }
}

Column joinedInPlace(const Table& table, const CleaningStep& step, Progress& progress)
{
    std::vector<const Column*> columns;
    for (const std::string& name : step.columns) {
        columns.push_back(&table.column(requireColumn(table, name)));
    }
    return Column::generate(table.rowCount(), [&](Row row, std::string& text) {
        progress.throwIfCancelled();
        bool isFilled = false;
        for (std::size_t at = 0; at < columns.size(); ++at) {
            text += at == 0 ? "" : step.separator;
            if (const std::string_view cell = (*columns[at])[row]; !isBlank(cell)) {
                text += trimmed(cell);
                isFilled = true;
            }
        }
        text.resize(isFilled ? text.size() : 0);
    });
}

Column changedColumn(const Table& table, std::size_t index, const CleaningStep& step, const Dictionaries& dictionaries,
                     Progress& progress)
{
    if (step.kind == Kind::Standardise) {
        return standardColumn(table, index, step, dictionaries, progress);
    }
    if (step.kind == Kind::TreatAsBlank) {
        return blanked(table.column(index), WholeValues(step), progress);
    }
    if (step.kind == Kind::ReplacePattern) {
        return withPatternsReplaced(table.column(index), step, progress);
    }
    return rewritten(table.column(index), rewriteOf(step), progress);
}

void apply(const CleaningStep& step, Table& table, const Dictionaries& dictionaries, Progress& progress)
{
    if (step.columns.empty() && step.kind != Kind::TreatAsBlank) {
        throw Error("Choose a column.");
    }
    if (step.kind == Kind::Split) {
        return splitColumn(table, step, progress);
    }
    if (step.kind == Kind::Join) {
        return addColumn(table, step.into.size() == 1 ? step.into.front() : "",
                         step.keepBlanks ? joinedInPlace(table, step, progress)
                                         : joinedColumns(table, step.columns, step.separator, progress));
    }
    if (step.kind == Kind::Parse) {
        return parseColumn(table, step, dictionaries, progress);
    }
    for (const std::string& name : step.columns.empty() ? table.names() : step.columns) {
        const std::size_t index = requireColumn(table, name);
        if (Column cells = changedColumn(table, index, step, dictionaries, progress); cells != table.column(index)) {
            table.replaceColumn(index, std::move(cells));
        }
    }
}

} // namespace

Table cleaned(const Table& table, const CleaningSteps& steps, Progress& progress, const DictionaryAdditions& additions)
{
    const Dictionaries extended(additions);
    const Dictionaries& dictionaries = additions.empty() ? Dictionaries::builtIn() : extended;
    Table result = table;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (index == 0) {
            progress.begin("Cleaning", steps.size());
        }
        try {
            if (steps[index].active) {
                apply(steps[index], result, dictionaries, progress);
            }
        } catch (const Error& error) {
            throw Error({{fmt::format("Cleaning step {}", index + 1), error.what()}});
        }
        progress.advance();
    }
    return result;
}

Column joinedColumns(const Table& table, std::span<const std::string> names, std::string_view separator,
                     Progress& progress)
{
    std::vector<const Column*> columns;
    for (const std::string& name : names) {
        columns.push_back(&table.column(requireColumn(table, name)));
    }
    return Column::generate(table.rowCount(), [&](Row row, std::string& text) {
        progress.throwIfCancelled();
        for (const Column* column : columns) {
            if (const std::string_view cell = (*column)[row]; !isBlank(cell)) {
                text.append(text.empty() ? "" : separator).append(trimmed(cell));
            }
        }
    });
}

CleaningStep parseStep(const std::string& column, FieldKind kind, std::vector<std::string> taken,
                       std::vector<std::string> parts)
{
    CleaningStep step{.kind = Kind::Parse,
                      .columns = {column},
                      .parseAs = kind,
                      .parts = parts.empty() ? partNames(kind) : std::move(parts)};
    for (const std::string& part : step.parts) {
        taken.push_back(step.into.emplace_back(unusedName(fmt::format("{}_{}", column, part), taken)));
    }
    return step;
}

} // namespace onefold
