#include "app/cli/io_options.h"

#include "app/cli/login.h"
#include "core/base/names.h"
#include "core/fields/field_kind.h"
#include "core/io/odbc/table_draft.h"
#include "core/text/column_names.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

#include <array>

namespace onefold::cli {
namespace {

std::optional<char> characterOf(const std::string& text, std::string_view option)
{
    static constexpr auto named = std::to_array<std::pair<std::string_view, char>>({{"tab", '\t'},
                                                                                    {"\\t", '\t'},
                                                                                    {"comma", ','},
                                                                                    {"semicolon", ';'},
                                                                                    {"pipe", '|'},
                                                                                    {"space", ' '},
                                                                                    {"none", noCharacter}});
    if (text.empty()) {
        return std::nullopt;
    }
    for (const auto& [name, character] : named) {
        if (isSameName(text, name)) {
            return character;
        }
    }
    if (text.size() > 1 || !(isUsableDelimiter(text.front()) || (option == "--quote" && text == "\""))) {
        throw UsageError(fmt::format("{} takes one ASCII character, or tab, comma, semicolon, pipe or space.", option));
    }
    return text.front();
}

std::optional<std::size_t> countOf(int number)
{
    return number < 0 ? std::nullopt : std::optional<std::size_t>(number);
}

} // namespace

std::vector<Argument> IoOptions::withReading(std::vector<Argument> own)
{
    own.insert(own.end(),
               {{"--encoding", &m_reading.encoding, "Of a text input with no byte-order mark (default: UTF-8)"},
                {"--delimiter", &m_delimiter, "Between an input's cells: a character, tab or none (default: guessed)"},
                {"--quote", &m_quote, "Around an input's cells: a character or none (default: guessed)"},
                {"--space-after-delimiter",
                 &m_spaceAfterDelimiter,
                 "Drop spaces after a delimiter (default: guessed)",
                 false,
                 {"yes", "no"}},
                {"--backslash-escapes", &m_reading.backslashEscapes, "A backslash makes the next character plain text"},
                {"--sheet", &m_reading.sheet, "The sheet of a workbook or table of a database, by name or number"},
                {"--skip", &m_skip, "Lines above the header (default: guessed)"},
                {"--no-header", &m_noHeader, "The first row is data; columns are named column_1, column_2..."},
                {"--header-rows", &m_headerRows, "Rows that make up the header (default: guessed)"},
                {"--keep-empty-rows", &m_reading.keepEmptyRows, "Keep rows whose cells are all blank"},
                {"--field", &m_fields, "COLUMN=KIND: what a column holds, as `fields` lists it (default: detected)"},
                {"--rejects", &m_rejectsPath, "Write malformed rows to this file instead of failing"},
                {"--exact", &m_reading.exact, "Neither add nor remove the apostrophe that guards against formulas"}});
    return own;
}

std::vector<Argument> IoOptions::withCommon(std::vector<Argument> own)
{
    own.insert(own.end(), {{"-o,--output", &m_output,
                            "Write to this CSV, .tsv or .xlsx file, or odbc:SOURCE:TABLE (default: standard output)"},
                           {"--output-delimiter", &m_outputDelimiter, "Between the output's cells (default: comma)"},
                           {"--bom", &m_byteOrderMark, "Start the output with a byte-order mark, for Excel"}});
    return withReading(std::move(own));
}

Table IoOptions::read(const std::string& location, Progress& progress, std::vector<std::string> columns)
{
    Input wanted = input(location);
    wanted.columns = std::move(columns);
    InputTable table = readInput(wanted, progress);
    addRejects(location, table.report.rejected);
    if (wanted.columns.empty()) {
        addColumnsOf(table.rows);
    }
    return std::move(table.rows);
}

void IoOptions::stream(const std::string& location, Progress& progress, std::vector<std::string> columns,
                       const TableConsumer& consume)
{
    Input wanted = input(location);
    wanted.columns = std::move(columns);
    addRejects(location, streamInput(wanted, progress, consume).rejected);
}

std::string IoOptions::readText(const std::string& path)
{
    remember(path);
    return onefold::readText(path);
}

std::string IoOptions::readBytes(const std::string& path)
{
    remember(path);
    return onefold::readBytes(path);
}

void IoOptions::write(const Table& table, Progress& progress)
{
    writeRejects(progress);
    writeTable(table, output(), progress);
}

void IoOptions::writeText(std::string_view text, Progress& progress)
{
    writeRejects(progress);
    writeBytes(text, output());
}

Input IoOptions::input(const std::string& location)
{
    remember(location);
    ++m_unseenInputs;
    return {
        .location = location, .options = readOptions(), .keepRejects = !m_rejectsPath.empty(), .kinds = statedKinds()};
}

StatedKinds IoOptions::statedKinds() const
{
    StatedKinds kinds;
    for (const std::string& field : m_fields) {
        const std::size_t equals = field.rfind('=');
        if (equals == std::string::npos) {
            throw UsageError("--field takes COLUMN=KIND, as in --field Tel2=phone.");
        }
        try {
            kinds[field.substr(0, equals)] = requireKind(field.substr(equals + 1));
        } catch (const Error& error) {
            throw UsageError(error.what());
        }
    }
    return kinds;
}

/// A column need be in only one of the inputs.
void IoOptions::checkStatedColumns() const
{
    for (const auto& stated : m_unseenInputs > 0 || m_columnsRead.empty() ? StatedKinds() : statedKinds()) {
        if (unusedName(stated.first, m_columnsRead) == stated.first) {
            throw Error("--field: " + unknownNameMessage("column", stated.first, m_columnsRead));
        }
    }
}

Output IoOptions::outputTo(const std::string& path) const
{
    checkStatedColumns();
    const char delimiter = characterOf(m_outputDelimiter, "--output-delimiter").value_or(',');
    if (delimiter == noCharacter) {
        throw UsageError("The output needs a delimiter.");
    }
    return {path, {.delimiter = delimiter, .byteOrderMark = m_byteOrderMark, .exact = m_reading.exact}, m_inputs};
}

void IoOptions::addColumnsOf(const Table& table)
{
    --m_unseenInputs;
    m_columnsRead.insert(m_columnsRead.end(), table.names().begin(), table.names().end());
}

void IoOptions::addRejects(const std::string& location, std::span<const RejectedRow> rows)
{
    for (const RejectedRow& row : rows) {
        m_rejected.push_back(row);
        m_rejectedFrom.append(location);
    }
}

void IoOptions::writeRejects(Progress& progress)
{
    if (m_rejectsPath.empty()) {
        return;
    }
    Table table = rejectedRowsTable(m_rejected);
    table.addColumn("input", m_rejectedFrom);
    writeTable(table, outputTo(m_rejectsPath), progress);
    if (!m_rejected.empty()) {
        progress.notice(fmt::format("Set {} aside in {}.", counted(m_rejected.size(), "malformed row"), m_rejectsPath));
    }
}

ReadOptions IoOptions::readOptions() const
{
    ReadOptions options = m_reading;
    options.delimiter = characterOf(m_delimiter, "--delimiter");
    options.quote = characterOf(m_quote, "--quote");
    if (!m_spaceAfterDelimiter.empty()) {
        options.spaceAfterDelimiter = m_spaceAfterDelimiter == "yes";
    }
    options.skipLines = countOf(m_skip);
    options.headerRows = m_noHeader ? 0 : countOf(m_headerRows);
    return options;
}

/// Clashes are found here, before the work and not after it.
void IoOptions::remember(const std::string& location)
{
    if (location == "-" && std::ranges::count(m_inputs, location) > 0) {
        throw UsageError("Only one input can be standard input.");
    }
    if (!m_rejectsPath.empty() && isSameOutput(m_rejectsPath, m_output)) {
        throw UsageError("The rejected rows need a file of their own.");
    }
    logInIfNeeded(location);
    if (m_inputs.empty()) {
        logInIfNeeded(m_output);
        if (Progress unseen; const auto address = DatabaseAddress::of(m_output)) {
            checkNewTable(*address, unseen);
        }
    }
    m_inputs.push_back(location);
    std::ranges::copy(sourceFiles(location), std::back_inserter(m_inputs));
    checkOutput(output());
    checkOutput(outputTo(m_rejectsPath));
}

} // namespace onefold::cli
