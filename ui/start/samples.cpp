#include "ui/start/samples.h"

#include "core/rules/mapping_text.h"
#include "core/workflow/demo/demo_project.h"
#include "core/workflow/tables/project.h"
#include "ui/map/map_state.h"
#include "ui/sketches/sketches_state.h"
#include "ui/state/match_setup.h"

#include <QFile>

namespace onefold::ui {
namespace {

constexpr auto setUpKey = "sample/setUp";

std::string resource(const std::string& name)
{
    QFile file(QString::fromStdString(":/samples/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : throw std::logic_error("No sample " + name);
}

auto importing(std::vector<std::string> names)
{
    return [names = std::move(names)](Project& project, Progress& progress) {
        for (const std::string& name : names) {
            importTable(project, {.location = "the example", .text = resource(name + ".csv")}, name, {}, progress);
        }
    };
}

TableId tableCalled(const Workspace& workspace, std::string_view name)
{
    const auto found = std::ranges::find(workspace.tables(), name, &TableInfo::name);
    return found != workspace.tables().end() ? found->id : noTable;
}

void setUpMatch(Workspace& workspace, TableChoice tables, Job job, const std::string& truthColumn = {})
{
    auto& setup = workspace.shared<MatchSetup>();
    setup.choose(tables);
    setup.setJob(std::move(job), {});
    setup.notes().setWithoutUndo({.truthColumn = truthColumn});
}

void setUpDemo(Workspace& workspace)
{
    const TableId customers = tableCalled(workspace, "customers");
    Job dedupe = jobFromJson(resource("customers.json"));
    Job link = dedupe;
    link.tableCount = 2;
    link.cleaning.push_back(dedupe.cleaning.front());
    dedupe.consolidation = suggestedConsolidation();
    setUpMatch(workspace, {customers, tableCalled(workspace, "leads")}, link, "true_person");
    setUpMatch(workspace, {customers}, dedupe, "true_person");
    workspace.shared<SketchesState>().setWithoutUndo(
        {customers, {.sketch = {.item = "last_name", .size = 2048}, .listing = {.top = 20}}});
    const Place indianapolis{-86.15, 39.78};
    workspace.shared<MapState>().setWithoutUndo({customers, noTable, {.at = indianapolis, .radiusMetres = 450'000}});
}

void setUpInterflow(Workspace& workspace)
{
    setUpMatch(workspace, {tableCalled(workspace, "suspects"), tableCalled(workspace, "candidates")},
               jobFromJson(resource("interflow.json")));
}

void setUpDuplicateSync(Workspace& workspace)
{
    setUpMatch(workspace, {tableCalled(workspace, "names")}, jobFromJson(resource("duplicate_sync.json")));
}

void setUpTransformations(Workspace& workspace)
{
    setUpMatch(workspace, {tableCalled(workspace, "people1"), tableCalled(workspace, "people2")}, {});
    Progress progress;
    const auto table = [&](const std::string& name) { return readInput({.text = resource(name)}, progress).rows; };
    MappingSettings mapping{.columns = parseConditions("name, street, zip")};
    mapping = withRules(withWeights(mapping, table("weights.csv"), "weights"), table("rules.csv"), "rules");
    auto& setup = workspace.shared<MatchSetup>();
    setup.mappingBinding().set(mapping, {});
    setup.setUsesMapping(true);
}

void setUpFrequentItems(Workspace& workspace)
{
    workspace.shared<SketchesState>().setWithoutUndo(
        {tableCalled(workspace, "items"), {.sketch = {.item = "item", .group = "category", .size = 8}}});
}

void setUpRadius(Workspace& workspace)
{
    workspace.shared<MapState>().setWithoutUndo({tableCalled(workspace, "points"),
                                                 tableCalled(workspace, "centres"),
                                                 {.points = {"loc"}, .centres = {"loc"}, .radiusMetres = 2000}});
}

} // namespace

std::span<const Sample> samples()
{
    static const std::vector<Sample> all{
        {"Demo", QObject::tr("Demo"), QObject::tr("5,000 invented customers, with every page set up"), "run",
         PageId::Match, addDemoTables, setUpDemo},
        {"Interflow", QObject::tr("Interflow match"), QObject::tr("Link two tables, with an express key"), "match",
         PageId::Match, importing({"suspects", "candidates"}), setUpInterflow},
        {"Duplicate Sync", QObject::tr("Duplicate Sync"), QObject::tr("Copy the best name to a whole group"),
         "consolidate", PageId::Consolidate, importing({"names"}), setUpDuplicateSync},
        {"Transformation weights", QObject::tr("Transformation weights"),
         QObject::tr("Map two lists by Yes and No rules"), "settings", PageId::Match,
         importing({"people1", "people2", "weights", "rules"}), setUpTransformations},
        {"Frequent items", QObject::tr("Frequent items"), QObject::tr("A sketch for each category, and their merger"),
         "sketches", PageId::Sketches, importing({"items"}), setUpFrequentItems},
        {"Radius", QObject::tr("Radius"), QObject::tr("The points within 2 km of two centres"), "map", PageId::Map,
         importing({"points", "centres"}), setUpRadius},
    };
    return all;
}

std::shared_ptr<Project> openSampleProject(const Sample& sample, const std::string& path, Progress& progress)
{
    auto project = std::make_shared<Project>(path, Project::Mode::OpenOrCreate);
    project->transaction([&] {
        if (project->tables().empty()) {
            sample.addTables(*project, progress);
            project->removeDocument(valueKind, setUpKey);
        }
    });
    return project;
}

void setUpOnce(const Sample& sample, Workspace& workspace)
{
    if (workspace.savedValue(setUpKey) == nullptr) {
        sample.setUp(workspace);
        workspace.undoStack().clear();
        workspace.saveValue(setUpKey, [] { return "true"; });
    }
}

} // namespace onefold::ui
