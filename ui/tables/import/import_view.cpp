#include "ui/tables/import/import_view.h"

#include "core/io/odbc/address.h"
#include "core/text/column_names.h"
#include "core/workflow/tables/project.h"
#include "ui/monthly/refreshing.h"
#include "ui/tables/import/read_options_form.h"
#include "ui/tables/kind_list.h"
#include "ui/tables/table_edits.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace onefold::ui {
namespace {

using Purpose = ImportRequest::Purpose;

/// What most files that are not UTF-8 turn out to be.
constexpr auto likelyEncoding = "windows-1252";

/// A bad byte may lie beyond the preview, and is then told apart from other failures so that the remedy can be offered.
struct Attempt {
    std::optional<TableInfo> before;
    std::optional<TableInfo> after;
    std::string encodingProblem;
};

Attempt attempt(const ImportRequest& request, Project& project, Progress& progress)
{
    try {
        if (request.purpose == Purpose::NewTable) {
            return {.after = importTable(project, request.input, request.name, request.idColumn, progress)};
        }
        const TableInfo before = project.table(presentName(project, request.target));
        const auto change = request.purpose == Purpose::Append ? appendToTable : replaceTable;
        return {before, change(project, before.name, request.input, progress)};
    } catch (const EncodingError& error) {
        return {.encodingProblem = error.what()};
    }
}

QString verbOf(Purpose purpose)
{
    return purpose == Purpose::NewTable ? ImportView::tr("Import")
           : purpose == Purpose::Append ? ImportView::tr("Append")
                                        : ImportView::tr("Replace");
}

} // namespace

ImportView::ImportView(Workspace& workspace)
    : m_workspace(workspace), m_previewer(workspace, tr("Reading")), m_title(makeHeading({}, 1.2)),
      m_cancel(named(makeButton(tr("Cancel")), "cancelImport")),
      m_refresh(named(makePrimaryButton({}), "replaceAndRefresh")), m_import(named(makeButton({}), "confirmImport")),
      m_importAndMatch(named(makePrimaryButton(tr("Import and find duplicates"), "match"), "importAndMatch")),
      m_form(new Form(24)), m_message(named(new MessageLabel, "importMessage")),
      m_rows(named(new TableGrid(tr("Preview of the first rows")), "preview")),
      m_kinds(named(new KindList(workspace), "importKinds", tr("The kind of each column"))),
      m_rejected(named(new TableGrid(tr("Malformed rows")), "previewRejected")),
      m_rejectedPane(makePanel(makeColumn(
          {makePanel(makeRow({makeHeading(tr("Malformed rows")),
                              makeMutedLabel(tr("They are kept beside the table, under Rejected.")), nullptr},
                             2)),
           m_rejected},
          0, 0)))
{
    arrange();
    buildForm();
    connect(m_kinds, &KindList::kindChosen, this, &ImportView::chooseKind);
    connect(m_kinds, &KindList::columnChosen, this, [this](std::size_t column) { showColumn(*m_rows, column); });
    connect(m_cancel, &QPushButton::clicked, this, &ImportView::finish);
    m_refresh->setToolTip(tr("Makes anew the tables that come from it, and writes each export again beside its earlier "
                             "file, under today’s date"));
    connect(m_refresh, &QPushButton::clicked, this, &ImportView::replaceAndRefresh);
    connect(m_import, &QPushButton::clicked, this, [this] { runImport(false); });
    connect(m_importAndMatch, &QPushButton::clicked, this, [this] { runImport(true); });
    connect(&m_previewer, &TaskRunner::cancelled, this, [this] { setBusy(false); });
    connect(m_message, &MessageLabel::actionClicked, this, [this] {
        m_requests.front().input.options.encoding = likelyEncoding;
        requestPreview();
    });
}

void ImportView::arrange()
{
    m_cancel->setShortcut(QKeySequence::Cancel);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* bar = makeRow({m_title, m_cancel, m_import, m_importAndMatch, m_refresh}, 3);
    bar->setStretch(0, 1);

    QWidget* options = makeScrolling(makePanel(makeColumn({m_form, nullptr}, 3)));
    options->setFixedWidth(space(76));
    QSplitter* grids = makeSplitter("importGrids", Qt::Vertical, {m_rows, m_rejectedPane});
    grids->setSizes({space(100), space(40)});
    m_kinds->setFixedWidth(space(70));
    QBoxLayout* preview = makeColumn({m_message, grids}, 0, 0);
    preview->setStretch(1, 1);
    QBoxLayout* column = makeColumn(
        {makePanel(bar), makeDivider(),
         makePanel(makeRow({options, makeDivider(Qt::Vertical), makePanel(preview), makeDivider(Qt::Vertical), m_kinds},
                           0, 0))},
        0, 0);
    column->setStretch(2, 1);
    setLayout(column);
}

void ImportView::buildForm()
{
    const Binding<ImportRequest> request{[this] { return isActive() ? m_requests.front() : ImportRequest(); },
                                         [this](const ImportRequest& edited, const QString&) {
                                             if (isActive()) {
                                                 m_requests.front() = edited;
                                                 requestPreview();
                                             }
                                         }};
    const Binding<std::string> id{[this, request] { return request.get().idColumn.value_or(m_foundId); },
                                  [request](const std::string& column, const QString& undoText) {
                                      request.part(&ImportRequest::idColumn).set(column, undoText);
                                  }};
    Form& table = m_form->when([this] { return m_requests.front().purpose == Purpose::NewTable; });
    table.addText("importName", tr("Table name"), request.part(&ImportRequest::name));
    table.addColumn(
             "importIdColumn", tr("Id column"), [this] { return m_preview.rows.names(); }, id, tr("(none)"))
        ->setToolTip(tr("With an id column, review decisions outlast changes to a record's other values."));
    table.addWidget(makeDivider());
    addReadOptions(*m_form, request.part(&ImportRequest::input).part(&Input::options), m_preview.report);
}

void ImportView::chooseKind(const std::string& column, std::optional<FieldKind> kind)
{
    ImportRequest& request = m_requests.front();
    std::erase_if(request.input.kinds, [&](const auto& stated) {
        return stated.first == column || (kind == FieldKind::RecordId && stated.second == kind);
    });
    if (kind) {
        request.input.kinds.emplace(column, *kind);
    }
    if (kind == FieldKind::RecordId) {
        request.idColumn = column;
    } else if (request.idColumn == column) {
        request.idColumn.reset();
    }
    requestPreview();
}

void ImportView::add(ImportRequest request)
{
    request.input.keepRejects = true;
    if (const TableInfo* target = m_workspace.findTable(request.target)) {
        request.input.kinds = target->kinds;
    }
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1) {
        begin();
    }
}

void ImportView::begin()
{
    ImportRequest& request = m_requests.front();
    std::vector<std::string> taken;
    std::ranges::transform(m_workspace.tables(), std::back_inserter(taken), &TableInfo::name);
    request.name = unusedName(request.name.empty() ? tableNameOfLocation(request.input.location) : request.name, taken);

    const QString source = toQString(shortNameOfLocation(request.input.location));
    const TableInfo* target = m_workspace.findTable(request.target);
    const QString title =
        request.purpose == Purpose::Append ? tr("Append %1 to %2") : tr("Replace the rows of %2 with %1");
    m_title->setText(
        target != nullptr
            ? title.arg(source, toQString(target->name))
            : (DatabaseAddress::of(request.input.location) ? tr("Import from %1") : tr("Import %1")).arg(source));
    m_import->setText(verbOf(request.purpose));
    m_importAndMatch->setVisible(m_findsDuplicates && request.purpose == Purpose::NewTable);
    showPreview({});
    setBusy(true);
    m_cancel->setEnabled(true);
    requestPreview();
    emit activeChanged();
}

void ImportView::finish()
{
    m_previewer.cancel();
    m_requests.pop_front();
    if (isActive()) {
        begin();
    } else {
        emit activeChanged();
    }
}

void ImportView::requestPreview()
{
    m_previewer.start([input = m_requests.front().input](Progress& progress) { return previewInput(input, progress); },
                      [this](Preview preview) {
                          const bool isFirst = !m_form->isEnabled();
                          setBusy(false);
                          showPreview(std::move(preview));
                          if (isFirst) {
                              (m_refresh->isVisible()          ? m_refresh
                               : m_importAndMatch->isVisible() ? m_importAndMatch
                                                               : m_import)
                                  ->setFocus();
                          }
                      });
}

void ImportView::showPreview(Preview preview)
{
    m_preview = std::move(preview);
    m_foundId = lastingIdColumnOf(m_preview.rows);
    m_kinds->setTable(m_preview.rows);
    m_form->refresh();
    m_rows->setTable(m_preview.rows);
    const TableInfo* earlier = earlierVersion();
    m_refresh->setVisible(earlier != nullptr);
    // A newer file of a table is nearly always meant to replace it.
    m_importAndMatch->setProperty(primaryProperty, earlier == nullptr);
    m_importAndMatch->setIcon(icon("match", earlier == nullptr ? Tone::OnAccent : Tone::Text));
    m_refresh->setText(earlier != nullptr ? tr("Replace %1 and refresh").arg(plainCaption(toQString(earlier->name)))
                                          : QString());
    m_rejected->setTable(rejectedRowsTable(m_preview.report.rejected));
    m_rejectedPane->setVisible(!m_preview.report.rejected.empty());
    if (m_preview.problem.empty()) {
        m_message->showMessage(Severity::Notice, toQStrings(m_preview.notices).join(u'\n'));
    } else {
        showProblem(toQString(m_preview.problem), m_preview.isEncodingProblem);
        m_import->setEnabled(false);
        m_importAndMatch->setEnabled(false);
    }
}

void ImportView::showProblem(const QString& text, bool isEncodingProblem)
{
    const bool offersEncoding = isEncodingProblem && m_requests.front().input.options.encoding != likelyEncoding;
    // Here the encoding is chosen from a list, not with the command line's option.
    m_message->showMessage(Severity::Problem, QString(text).remove(QLatin1String("--encoding ")),
                           offersEncoding ? tr("Read as Western European") : QString());
}

void ImportView::runImport(bool findDuplicates)
{
    setFocus(); // Takes up a name that is still being typed.
    m_previewer.cancel();
    setBusy(true);
    const ImportRequest request = m_requests.front();
    const auto done = [this, findDuplicates, verb = verbOf(request.purpose)](const Attempt& outcome) {
        setBusy(false);
        if (!outcome.after) {
            return showProblem(toQString(outcome.encodingProblem), true);
        }
        recordNewVersion(m_workspace, outcome.before, *outcome.after, verb);
        m_workspace.messages().report(
            Severity::Success,
            tr("“%1” now has %2").arg(toQString(outcome.after->name), formatRows(outcome.after->rowCount)));
        finish();
        emit imported(outcome.after->id, findDuplicates);
    };
    m_workspace.change(
        tr("Importing"),
        [request](Project& project, Progress& progress) { return attempt(request, project, progress); }, this, done,
        [this](const QString& problem) {
            setBusy(false);
            showProblem(problem, false);
        });
}

/// The table that is being replaced, or the only imported one that has this file's columns.
const TableInfo* ImportView::earlierVersion() const
{
    const ImportRequest& request = m_requests.front();
    const auto isLike = [&](const TableInfo& table) {
        return request.purpose == Purpose::NewTable
                   ? table.origin.madeFrom.empty() && std::ranges::is_permutation(table.columns, m_preview.rows.names())
                   : request.purpose == Purpose::Replace && table.id == request.target;
    };
    const std::vector<TableInfo>& tables = m_workspace.tables();
    return m_preview.problem.empty() && std::ranges::count_if(tables, isLike) == 1
               ? &*std::ranges::find_if(tables, isLike)
               : nullptr;
}

void ImportView::replaceAndRefresh()
{
    const TableInfo* table = earlierVersion();
    if (table == nullptr) {
        return;
    }
    m_previewer.cancel();
    setBusy(true);
    const auto done = [this, id = table->id](const QString& text) {
        m_workspace.messages().report(Severity::Success, text);
        finish();
        emit imported(id, false);
    };
    refreshProject(m_workspace, NewFile{table->name, m_requests.front().input}, this, done,
                   [this](const QString& problem) {
                       setBusy(false);
                       showProblem(problem, false);
                   });
}

void ImportView::setBusy(bool busy)
{
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_form, m_kinds, m_message, m_cancel, m_refresh, m_import, m_importAndMatch}) {
        widget->setEnabled(!busy);
    }
}

} // namespace onefold::ui
