#pragma once

#include "app/cli/command.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"

namespace onefold::cli {

/// The options that commands share for reading and writing tables. It remembers what was read, so that no output
/// replaces an input.
///
///     arguments = settings->io.withCommon({{"INPUT", &settings->input, "The table", true}});
///     settings->io.write(work(settings->io.read(settings->input, progress)), progress);
class IoOptions {
public:
    /// `own`, then the options for reading and writing; withReading leaves out those for writing.
    std::vector<Argument> withCommon(std::vector<Argument> own);
    std::vector<Argument> withReading(std::vector<Argument> own);

    /// With `columns`, reads only those.
    Table read(const std::string& location, Progress& progress, std::vector<std::string> columns = {});
    void stream(const std::string& location, Progress& progress, std::vector<std::string> columns,
                const TableConsumer& consume);
    /// For rules, jobs and the like.
    std::string readText(const std::string& path);
    std::string readBytes(const std::string& path);

    /// These write to `-o` or standard output, and call writeRejects.
    void write(const Table& table, Progress& progress);
    void writeText(std::string_view text, Progress& progress);

    /// For commands that call the workflows themselves. Ask for an output after all the inputs.
    Input input(const std::string& location);
    Output output() const { return outputTo(m_output); }
    Output outputTo(const std::string& path) const;
    /// Tells of the whole table that an input() gave, so that a misspelt --field is refused.
    void addColumnsOf(const Table& table);
    void checkStatedColumns() const;
    void addRejects(const std::string& location, std::span<const RejectedRow> rows);
    void writeRejects(Progress& progress);

private:
    ReadOptions readOptions() const;
    StatedKinds statedKinds() const;
    void remember(const std::string& location);

    ReadOptions m_reading;
    std::string m_delimiter;
    std::string m_quote;
    std::string m_spaceAfterDelimiter;
    int m_skip = -1;
    int m_headerRows = -1;
    bool m_noHeader = false;
    std::string m_rejectsPath;
    std::vector<std::string> m_fields;
    std::vector<std::string> m_columnsRead;
    std::size_t m_unseenInputs = 0; ///< Those whose columns are not all among m_columnsRead.

    std::string m_output;
    std::string m_outputDelimiter;
    bool m_byteOrderMark = false;

    std::vector<std::string> m_inputs;
    std::vector<RejectedRow> m_rejected;
    Column m_rejectedFrom;
};

} // namespace onefold::cli
