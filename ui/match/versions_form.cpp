#include "ui/match/versions_form.h"

#include "core/text/column_names.h"
#include "ui/match/results/accuracy_panel.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace onefold::ui {
namespace {

/// `run` is null while the settings have no result.
VersionFigures figuresOf(const Run* run, const TuningNotes& notes, Progress& progress)
{
    VersionFigures figures{QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()};
    if (run == nullptr) {
        return figures;
    }
    figures.collections = static_cast<std::int64_t>(run->result.collectionCount);
    figures.duplicates = static_cast<std::int64_t>(run->result.duplicateCount);
    std::optional<Accuracy> accuracy;
    try {
        if (const TruthSource truth = readTruth(notes, progress); !truth.column.empty()) {
            accuracy = accuracyOf(run->result, truth);
        } else if (const auto labels = labelsOf(run->decisions, run->originals); !labels.empty() && !run->mapping) {
            accuracy = measureAccuracy(run->result.plan(), labels).accuracy;
        }
    } catch (const Error& error) {
        progress.notice(std::string("The version is kept without its accuracy. ") + error.what());
    }
    figures.precision = accuracy ? accuracy->precision() : -1;
    figures.recall = accuracy ? accuracy->recall() : -1;
    return figures;
}

QString wordsFor(const VersionFigures& figures)
{
    const QDateTime time = QDateTime::fromString(toQString(figures.time), Qt::ISODate).toLocalTime();
    QStringList parts{QLocale().toString(time, QLocale::ShortFormat)};
    if (figures.collections >= 0) {
        parts << formatCounted(static_cast<std::uint64_t>(figures.collections), Form::tr("%1 collection"),
                               Form::tr("%1 collections"))
              << formatCounted(static_cast<std::uint64_t>(figures.duplicates), Form::tr("%1 duplicate"),
                               Form::tr("%1 duplicates"));
    }
    if (figures.precision >= 0) {
        parts
            << Form::tr("precision %1, recall %2").arg(formatPercent(figures.precision), formatPercent(figures.recall));
    }
    return parts.join(QStringLiteral(" · "));
}

template <class Settings>
class VersionsForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(VersionsForm)

public:
    using Kept = KeptSettings<Settings>;

    VersionsForm(Workspace& workspace, Binding<Settings> present, Kept TuningNotes::* kept, const QString& emptyNote);

private:
    const Kept& kept() const { return m_setup.notes().get().*m_kept; }
    void edit(const QString& undoText, const std::function<void(Kept&)>& change)
    {
        m_setup.notes().update(undoText, [&](TuningNotes& notes) { change(notes.*m_kept); });
    }
    void keep(const QString& name);
    void add(const QString& name, const Settings& settings, const VersionFigures& figures);
    void addVersionRow(Form& row, std::size_t index);

    MatchState& m_state;
    MatchSetup& m_setup;
    TaskRunner m_measurer;
    Binding<Settings> m_present;
    Kept TuningNotes::* m_kept;
};

template <class Settings>
VersionsForm<Settings>::VersionsForm(Workspace& workspace, Binding<Settings> present, Kept TuningNotes::* kept,
                                     const QString& emptyNote)
    : m_state(workspace.shared<MatchState>()), m_setup(m_state.setup()),
      m_measurer(workspace, tr("Measuring accuracy")), m_present(std::move(present)), m_kept(kept)
{
    layout()->setContentsMargins(space(3), space(2), space(3), space(2));
    auto* name = named(new QLineEdit, "versionName", tr("Name for this version"));
    name->setPlaceholderText(name->accessibleName());
    QPushButton* button = named(makeButton(tr("Keep this version")), "keepVersion");
    addWidget(makePanel(makeRow({name, button})));
    connect(name, &QLineEdit::returnPressed, button, &QPushButton::click);
    connect(button, &QPushButton::clicked, this, [this, name] {
        keep(name->text().trimmed());
        name->clear();
    });

    const auto count = [this] { return this->kept().versions.size(); };
    addNote([count, emptyNote] { return count() > 0 ? QString() : emptyNote; });
    repeat(count, [this](Form& row, std::size_t index) { addVersionRow(row, index); });
    connect(&m_setup, &MatchSetup::notesChanged, this, &Form::refresh);
    connect(&m_setup, &MatchSetup::changed, this, &Form::refresh);
    refresh();
}

template <class Settings>
void VersionsForm<Settings>::keep(const QString& name)
{
    m_measurer.start(
        [run = m_state.isCurrent() ? m_state.snapshot() : nullptr, notes = m_setup.notes().get()](Progress& progress) {
            return figuresOf(run.get(), notes, progress);
        },
        [this, name, settings = m_present.get()](const VersionFigures& figures) { add(name, settings, figures); });
}

template <class Settings>
void VersionsForm<Settings>::add(const QString& name, const Settings& settings, const VersionFigures& figures)
{
    edit(tr("Keep a version"), [&](Kept& all) {
        std::vector<std::string> taken;
        std::ranges::transform(all.versions, std::back_inserter(taken), &Kept::Version::name);
        const QString wanted = name.isEmpty() ? tr("Version %1").arg(taken.size() + 1) : name;
        all.versions.insert(all.versions.begin(), {unusedName(wanted.toStdString(), taken), settings, figures});
    });
}

template <class Settings>
void VersionsForm<Settings>::addVersionRow(Form& row, std::size_t index)
{
    const auto version = [this, index]() -> const auto& { return kept().versions.at(index); };
    QLabel* name = makeLabel();
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* restore = named(makeButton(tr("Go back to it")), "restoreVersion");
    QPushButton* compare = named(makeButton(tr("Pin as baseline")), "pinVersion");
    QLabel* figures = named(makeMutedLabel(), "versionFigures");
    figures->setWordWrap(true);
    QWidget* words = makePanel(makeColumn({name, figures}, 0, 0));
    QBoxLayout* line = makeRow({words, restore, compare});
    line->setStretchFactor(words, 1);
    row.addWidget(makePanel(line));
    row.addRemoveButton("removeVersion", tr("Remove this version"), [this, index] {
        edit(tr("Remove a version"),
             [index](Kept& all) { all.versions.erase(all.versions.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
    connect(restore, &QPushButton::clicked, this,
            [this, version] { m_present.set(version().settings, tr("Go back to %1").arg(toQString(version().name))); });
    connect(compare, &QPushButton::clicked, this,
            [this, version] { edit(tr("Pin the baseline"), [&](Kept& all) { all.baseline = version().settings; }); });
    row.onRefresh([=, this] {
        const bool isCurrent = version().settings == m_present.get();
        name->setText((isCurrent ? tr("%1 (as now)") : QStringLiteral("%1")).arg(toQString(version().name)));
        figures->setText(wordsFor(version().figures));
        restore->setEnabled(!isCurrent);
        compare->setEnabled(kept().baseline != version().settings);
    });
}

} // namespace

QWidget* makeRuleVersionsForm(Workspace& workspace)
{
    auto& setup = workspace.shared<MatchSetup>();
    return new VersionsForm<MatchSettings>(
        workspace, setup.settingsBinding(), &TuningNotes::rule,
        Form::tr("A version holds the rule, keys and options, to go back to or compare with."));
}

QWidget* makeMappingVersionsForm(Workspace& workspace)
{
    auto& setup = workspace.shared<MatchSetup>();
    return new VersionsForm<MappingSettings>(
        workspace, setup.mappingBinding(), &TuningNotes::mapping,
        Form::tr("A version holds the weights, rules and options, to go back to or compare with."));
}

} // namespace onefold::ui
