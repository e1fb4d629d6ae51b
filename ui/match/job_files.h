#pragma once

#include "core/workflow/files/output.h"
#include "ui/shell/task_runner.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/message_label.h"

namespace onefold::ui {

/// Opens rules, keys, jobs and Hive scripts into the setup, and saves jobs and rules. It is also the banner that asks
/// for the input files of a job which fits none of the project's tables.
class JobFiles : public MessageLabel {
    Q_OBJECT

public:
    explicit JobFiles(Workspace& workspace);

    void chooseAndOpen();
    void open(const std::string& path);
    void saveJob();
    void saveRule();

private:
    void take(const Job& opened, const QString& fileName);
    void apply(const Job& opened, const std::vector<TableInfo>& tables, const QString& fileName);
    void importInputs();
    void save(const QString& title, const QString& suffix, std::string text);

    Workspace& m_workspace;
    MatchSetup& m_setup;
    TaskRunner m_reader;
    Job m_waiting; ///< For its inputs, while the banner shows.
    QString m_waitingName;
};

/// Calls `write` on a worker, and says so when the file is there.
void saveFile(Workspace& workspace, const std::string& path, std::function<void(const Output&, Progress&)> write);

} // namespace onefold::ui
