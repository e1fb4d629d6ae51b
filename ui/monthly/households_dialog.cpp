#include "core/workflow/households/mailing.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/tables/project_dictionaries.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/export_button.h"
#include "ui/shell/project_dictionaries.h"
#include "ui/shell/table_picker.h"
#include "ui/state/match_setup.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

namespace onefold::ui {
namespace {

/// The wording last used in this project.
struct SavedWording : ProjectValue<LetterWording> {
    explicit SavedWording(Workspace& workspace)
        : ProjectValue(workspace, "households/wording", wordingToJson, wordingFromJson)
    {
    }
};

struct Mailing {
    RunRecipe recipe;
    std::shared_ptr<const Run> run; ///< So that a new wording needs no new match.
    std::vector<OutputPart> parts;
};

class HouseholdsDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(HouseholdsDialog)

public:
    explicit HouseholdsDialog(Page& page);

private:
    QLayout* makeBody();
    void addWordingInput(QBoxLayout& row, const char* name, const QString& label, std::string LetterWording::* part);
    void findHomes();
    void reword();
    void showMailing(Mailing mailing);
    void showRows();
    void send(const Destination& to);

    SavedWording& m_wording;
    TaskRunner m_finder;
    Mailing m_mailing;
    TablePicker* m_table;
    QTabBar* m_tabs;
    TableGrid* m_rows;
    QPushButton* m_keep;
    QPushButton* m_save;
};

HouseholdsDialog::HouseholdsDialog(Page& page)
    : MonthlyDialog(page, tr("Households"),
                    tr("One letter for each home. Duplicates count once, and the deceased and those who refuse post "
                       "are left out.")),
      m_wording(workspace().shared<SavedWording>()), m_finder(workspace(), tr("Finding homes")),
      m_table(named(new TablePicker(workspace(), tr("Table of people")), "householdTable")),
      m_tabs(named(new QTabBar, "householdTabs", tr("Rows to show"))),
      m_rows(named(new TableGrid(tr("Letters")), "householdRows")),
      m_keep(named(makeButton(tr("Keep as a table")), "householdKeep")),
      m_save(named(makePrimaryButton(tr("Save files…")), "householdSave"))
{
    m_table->setTable(workspace().shared<MatchSetup>().choice().suspects);
    m_save->setToolTip(tr("The letters, and beside them the file _left_out, with reasons"));
    arrange(makeBody(), {m_keep, m_save});
    fillWindow();

    connect(m_table, &TablePicker::picked, this, &HouseholdsDialog::findHomes);
    connect(m_tabs, &QTabBar::currentChanged, this, &HouseholdsDialog::showRows);
    connect(m_keep, &QPushButton::clicked, this, [this] {
        const std::string& name = m_mailing.recipe.tables.front().name;
        send({{}, name + "_households", "Households of " + name});
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        if (const auto path =
                chooseOutput(tr("Export the Letters"), m_table->currentText() + QStringLiteral("_households.xlsx"))) {
            send({{*path}});
        }
    });
    connect(&m_finder, &TaskRunner::failed, this, [this](const QString& problem) {
        m_rows->setEmptyText({});
        message().showProblem(problem);
    });
    findHomes();
}

QLayout* HouseholdsDialog::makeBody()
{
    m_tabs->addTab({});
    m_tabs->addTab({});
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    QBoxLayout* inputs = makeRow({makeLabel(tr("From")), m_table});
    addWordingInput(*inputs, "householdAddressee", tr("Addressee"), &LetterWording::addressee);
    addWordingInput(*inputs, "householdGreeting", tr("Greeting"), &LetterWording::greeting);
    addWordingInput(*inputs, "householdAnd", tr("Between names"), &LetterWording::conjunction);
    addWordingInput(*inputs, "householdNameless", tr("With no name"), &LetterWording::nameless);
    QBoxLayout* body = makeColumn();
    body->addLayout(inputs);
    body->addWidget(
        makeMutedLabel(tr("{names} is Laura and Andrew Clark, {given} Laura and Andrew, {formal} Mr. and Mrs. Clark, "
                          "and {family} Clark.")));
    body->addWidget(m_tabs);
    body->addWidget(m_rows, 1);
    return body;
}

void HouseholdsDialog::addWordingInput(QBoxLayout& row, const char* name, const QString& label,
                                       std::string LetterWording::* part)
{
    auto* input = named(new QLineEdit(toQString(m_wording.get().*part)), name, label);
    row.addSpacing(space(2));
    row.addWidget(makeLabel(label));
    row.addWidget(input, part == &LetterWording::addressee || part == &LetterWording::greeting ? 2 : 1);
    connect(input, &QLineEdit::textEdited, this, [this, part](const QString& text) {
        LetterWording wording = m_wording.get();
        wording.*part = text.toStdString();
        m_wording.setWithoutUndo(wording);
        reword();
    });
}

void HouseholdsDialog::findHomes()
{
    m_finder.cancel();
    message().clear();
    showMailing({});
    const TableInfo* table = workspace().findTable(m_table->table());
    if (table == nullptr) {
        return m_rows->setEmptyText(tr("Import a table of people with their addresses first."));
    }
    m_rows->setEmptyText(tr("Finding homes…"));
    const MatchSetup& setup = workspace().shared<MatchSetup>();
    const bool hasRule = setup.choice() == TableChoice{table->id} && setup.problems().empty();
    const auto work = [project = workspace().project(), infos = std::vector{*table}, wording = m_wording.get(),
                       job = hasRule ? std::optional(setup.wholeJob()) : std::nullopt,
                       additions = workspace().shared<ProjectDictionaries>().get()](Progress& progress) {
        const MatchTables tables = loadTables(*project, infos, progress);
        const RunRecipe recipe{.form = RunRecipe::Form::Households,
                               .tables = infos,
                               .job = withDictionaries(jobForHouseholds(job, tables, progress), additions),
                               .wording = wording};
        Deliverable result = produce(project.get(), recipe, progress, {.originals = tables});
        return Mailing{recipe, result.run, std::move(result.parts)};
    };
    m_finder.start(work, [this](Mailing mailing) { showMailing(std::move(mailing)); });
}

void HouseholdsDialog::reword()
{
    if (m_mailing.run == nullptr) {
        return findHomes();
    }
    message().clear();
    m_keep->setEnabled(false);
    m_save->setEnabled(false);
    m_finder.start(
        [earlier = m_mailing, wording = m_wording.get()](Progress& progress) {
            Mailing mailing{earlier.recipe, earlier.run, mailingOf(*earlier.run, wording, progress).parts};
            mailing.recipe.wording = wording;
            return mailing;
        },
        [this](Mailing mailing) { showMailing(std::move(mailing)); });
}

void HouseholdsDialog::showMailing(Mailing mailing)
{
    m_mailing = std::move(mailing);
    const bool isMade = !m_mailing.parts.empty();
    m_tabs->setTabText(0, tr("Letters (%1)").arg(formatCount(isMade ? m_mailing.parts.front().rows.rowCount() : 0)));
    m_tabs->setTabText(
        1, tr("Records left out (%1)").arg(formatCount(isMade ? m_mailing.parts.back().rows.rowCount() : 0)));
    m_keep->setEnabled(isMade);
    m_save->setEnabled(isMade);
    m_rows->setEmptyText(tr("None."));
    showRows();
}

void HouseholdsDialog::showRows()
{
    const auto part = static_cast<std::size_t>(m_tabs->currentIndex());
    m_rows->setTable(part < m_mailing.parts.size() ? m_mailing.parts[part].rows : Table());
}

void HouseholdsDialog::send(const Destination& to)
{
    const auto work = [recipe = m_mailing.recipe, run = m_mailing.run, to](Project& project, Progress& progress) {
        return exportRun(&project, recipe, to, progress, {.originals = run->originals, .cleaned = run->cleaned});
    };
    change(tr("Exporting"), work, [this, to](const Delivered& done) {
        message().showMessage(Severity::Success, concludeDelivery(workspace(), to, done));
    });
}

} // namespace

QDialog* makeHouseholdsDialog(Page& page)
{
    return new HouseholdsDialog(page);
}

} // namespace onefold::ui
