#include "ui/sketches/sketch_lists.h"

#include "core/workflow/files/input.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

namespace onefold::ui {
namespace {

QTableView* makeList(SketchListModel& model)
{
    auto* view = new QTableView;
    view->setModel(&model);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(space(5.5));
    view->horizontalHeader()->hide();
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->horizontalHeader()->resizeSection(1, space(17));
    view->setMinimumHeight(space(11));
    return view;
}

} // namespace

SketchLists::SketchLists(Workspace& workspace)
    : m_workspace(workspace), m_savedView(named(makeList(m_saved), "saved", tr("Saved sketches")))
{
    const auto tool = [this](const char* iconName, const char* objectName, const QString& text, auto act) {
        auto* action = new QAction(icon(iconName), text, this);
        connect(action, &QAction::triggered, this, act);
        return named(makeToolButton(action), objectName, text);
    };
    const auto bar = [](std::initializer_list<QWidget*> widgets) {
        QBoxLayout* row = makeRow(widgets, 0, 0);
        row->setContentsMargins(space(3), space(0.5), space(1), space(0.5));
        return makePanel(row);
    };
    QTableView* groupView = named(makeList(m_groups), "groups", tr("Groups"));
    QToolButton* remove = tool("remove", "removeSketch", tr("Remove the selected sketch"), [this] { removeCurrent(); });
    QBoxLayout* column =
        makeColumn({makeDivider(),
                    bar({makeHeading(tr("Groups")), nullptr,
                         tool("check", "tickAll", tr("Tick all groups, or none"), [this] { m_groups.toggleAll(); })}),
                    groupView, makeDivider(),
                    bar({makeHeading(tr("Saved sketches")), nullptr,
                         tool("import", "loadSketch", tr("Load sketch files…"), [this] { chooseFiles(); }), remove}),
                    m_savedView},
                   0, 0);
    column->setStretchFactor(groupView, 2);
    column->setStretchFactor(m_savedView, 1);
    setLayout(column);

    for (const SketchListModel* model : {&m_groups, &m_saved}) {
        connect(model, &QAbstractItemModel::dataChanged, this, &SketchLists::ticksChanged);
        connect(model, &QAbstractItemModel::modelReset, this, &SketchLists::ticksChanged);
    }
    const auto enableRemove = [this, remove] {
        remove->defaultAction()->setEnabled(m_savedView->currentIndex().isValid());
    };
    connect(m_savedView->selectionModel(), &QItemSelectionModel::currentChanged, this, enableRemove);
    connect(&m_saved, &QAbstractItemModel::modelReset, this, enableRemove);
    connect(groupView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    emit groupClicked(m_groups.nameAt(index.row()));
                }
            });
    changeSaved([](Project&) { return std::string(); });
}

void SketchLists::setGroups(SharedSketches sketches, const QString& blankName)
{
    m_groups.setSketches(std::move(sketches), blankName, [this](const std::string& name) {
        return m_groups.isTicked(name) || !groups().sketches->contains(name);
    });
}

void SketchLists::save(const std::string& name, const FrequentSketch& sketch)
{
    changeSaved([name, sketch](Project& project) {
        saveSketch(project, name, sketch);
        return std::string();
    });
}

void SketchLists::load(const std::string& path)
{
    changeSaved(
        [path](Project& project) { return saveSketch(project, tableNameOfLocation(path), readSketchFile(path)); });
}

void SketchLists::changeSaved(const std::function<std::string(Project&)>& change)
{
    m_workspace.change(
        {},
        [change](Project& project, Progress&) {
            std::string toTick = change(project);
            return std::pair(std::move(toTick), std::make_shared<const Sketches>(savedSketches(project)));
        },
        this,
        [this](const std::pair<std::string, SharedSketches>& result) {
            m_saved.setSketches(result.second, {}, [&](const std::string& name) {
                return name == result.first || m_saved.isTicked(name);
            });
        });
}

void SketchLists::chooseFiles()
{
    for (const std::string& path :
         m_workspace.dialogs().chooseFiles(this, tr("Load sketches"), tr("Sketches (*.sk);;All files (*)"))) {
        load(path);
    }
}

void SketchLists::removeCurrent()
{
    const std::string name = m_saved.nameAt(m_savedView->currentIndex().row());
    if (m_workspace.dialogs().confirm(this, tr("Remove the sketch “%1”?").arg(toQString(name)),
                                      tr("This cannot be undone."), tr("Remove"))) {
        changeSaved([name](Project& project) {
            removeSavedSketch(project, name);
            return std::string();
        });
    }
}

} // namespace onefold::ui
