#include "ui/match/job_files.h"

#include "core/rules/match_rule_json.h"
#include "core/workflow/files/output.h"
#include "core/workflow/run/jobs.h"
#include "core/workflow/tuning/job_setup.h"
#include "ui/widgets/text.h"

#include <QFileInfo>

namespace onefold::ui {

JobFiles::JobFiles(Workspace& workspace)
    : m_workspace(workspace), m_setup(workspace.shared<MatchSetup>()), m_reader(workspace, tr("Opening"))
{
    connect(this, &MessageLabel::actionClicked, this, &JobFiles::importInputs);
    connect(&m_setup, &MatchSetup::changed, this, [this] {
        if (m_setup.problems().empty() && m_setup.isLink() == (m_waiting.tableCount == 2)) {
            clear();
        }
    });
}

void JobFiles::chooseAndOpen()
{
    const QString filters = tr("Rules, jobs and Hive scripts (*.json *.hql);;All files (*)");
    if (const auto path = m_workspace.dialogs().chooseFile(this, tr("Open a Rule, Job or Hive Script"), filters)) {
        open(*path);
    }
}

void JobFiles::open(const std::string& path)
{
    const QString name = QFileInfo(toQString(path)).fileName();
    m_reader.start([path, name](Progress&) { return parseJob(readText(path), name.toStdString()); },
                   [this, name](const Job& opened) { take(opened, name); });
}

void JobFiles::take(const Job& opened, const QString& fileName)
{
    clear();
    if (!opened.links() && !opened.consolidation) {
        showProblem(tr("%1 is not a match job. Run it with “onefold-cli run”.").arg(fileName));
        return;
    }
    if (isPartOfJob(opened)) {
        apply(opened, {}, fileName);
        return;
    }
    // The tables in use are tried first.
    std::vector<TableInfo> tables = m_workspace.tables();
    for (const TableId id : {m_setup.choice().candidates, m_setup.choice().suspects}) {
        std::ranges::stable_partition(tables, [id](const TableInfo& table) { return table.id == id; });
    }
    const std::vector<TableInfo> fitting = tablesFitting(opened, tables);
    apply(opened, fitting, fileName);
    if (fitting.empty()) {
        m_waiting = opened;
        m_waitingName = fileName;
        showMessage(Severity::Notice,
                    (opened.tableCount == 2 ? tr("%1 matches two tables, and no two in this project have its columns.")
                                            : tr("No table in this project has the columns of %1."))
                        .arg(fileName),
                    opened.tableCount == 2 ? tr("Choose its input files…") : tr("Choose its input file…"));
    }
}

void JobFiles::apply(const Job& opened, const std::vector<TableInfo>& tables, const QString& fileName)
{
    const QString undoText = tr("Open %1").arg(fileName);
    m_workspace.undoStack().beginMacro(plainCaption(undoText));
    if (!tables.empty()) {
        m_setup.choose({tables.front().id, tables.size() == 2 ? tables.back().id : noTable});
    }
    m_setup.setJob(withOpened(m_setup.job(), opened), undoText);
    if (opened.mapping()) {
        m_setup.mappingBinding().set(*opened.mapping(), undoText);
    }
    if (opened.links()) {
        m_setup.setUsesMapping(opened.mapping() != nullptr);
    }
    m_workspace.undoStack().endMacro();
    if (opened.consolidation && !opened.match() && (!tables.empty() || isPartOfJob(opened))) {
        m_workspace.showPage(PageId::Consolidate);
    }
}

void JobFiles::importInputs()
{
    const QStringList titles = m_waiting.tableCount == 1
                                   ? QStringList{tr("Choose the Table")}
                                   : QStringList{tr("Choose the Suspects"), tr("Choose the Candidates")};
    std::vector<std::string> paths;
    for (const QString& title : titles) {
        const auto path = m_workspace.dialogs().chooseFile(this, title, tr("All files (*)"));
        if (!path) {
            return;
        }
        paths.push_back(*path);
    }
    m_workspace.change(
        tr("Importing"),
        [job = m_waiting, paths](Project& project, Progress& progress) {
            return importJobInputs(project, job, paths, progress);
        },
        this,
        [this](const std::vector<TableInfo>& tables) {
            clear();
            apply(m_waiting, tables, m_waitingName);
        });
}

void JobFiles::saveJob()
{
    save(tr("Save the Job"), QStringLiteral("job"), jobToJson(m_setup.wholeJob()));
}

void JobFiles::saveRule()
{
    save(tr("Save the Rule"), QStringLiteral("rule"), ruleToJson(m_setup.settings().rule));
}

void JobFiles::save(const QString& title, const QString& suffix, std::string text)
{
    const TableInfo* table = m_workspace.findTable(m_setup.choice().suspects);
    const QString name = QStringLiteral("%1-%2.json").arg(toQString(table != nullptr ? table->name : "match"), suffix);
    if (const auto path = m_workspace.dialogs().chooseSavePath(this, title, name, tr("JSON (*.json)"))) {
        saveFile(m_workspace, *path,
                 [text = std::move(text) + '\n'](const Output& output, Progress&) { writeBytes(text, output); });
    }
}

void saveFile(Workspace& workspace, const std::string& path, std::function<void(const Output&, Progress&)> write)
{
    Output output{.path = path};
    for (const TableInfo& table : workspace.tables()) {
        if (!table.origin.location.empty()) {
            output.inputs.push_back(table.origin.location);
        }
    }
    workspace.change(
        {}, [output, write = std::move(write)](Project&, Progress& progress) { write(output, progress); }, &workspace,
        [&workspace, path] {
            workspace.messages().report(Severity::Success, JobFiles::tr("Saved %1").arg(toQString(path)));
        });
}

} // namespace onefold::ui
