#include "ui/match/versions_form.h"

#include "core/text/column_names.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace onefold::ui {
namespace {

template <class Settings>
class VersionsForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(VersionsForm)

public:
    using Kept = KeptSettings<Settings>;

    VersionsForm(MatchSetup& setup, Binding<Settings> present, Kept TuningNotes::* kept, const QString& emptyNote);

private:
    const Kept& kept() const { return m_setup.notes().get().*m_kept; }
    void edit(const QString& undoText, const std::function<void(Kept&)>& change)
    {
        m_setup.notes().update(undoText, [&](TuningNotes& notes) { change(notes.*m_kept); });
    }
    void keep(const QString& name);
    void addVersionRow(Form& row, std::size_t index);

    MatchSetup& m_setup;
    Binding<Settings> m_present;
    Kept TuningNotes::* m_kept;
};

template <class Settings>
VersionsForm<Settings>::VersionsForm(MatchSetup& setup, Binding<Settings> present, Kept TuningNotes::* kept,
                                     const QString& emptyNote)
    : m_setup(setup), m_present(std::move(present)), m_kept(kept)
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
    connect(&setup, &MatchSetup::notesChanged, this, &Form::refresh);
    connect(&setup, &MatchSetup::changed, this, &Form::refresh);
    refresh();
}

template <class Settings>
void VersionsForm<Settings>::keep(const QString& name)
{
    edit(tr("Keep a version"), [&](Kept& all) {
        std::vector<std::string> taken;
        std::ranges::transform(all.versions, std::back_inserter(taken), &Kept::Version::name);
        const QString wanted = name.isEmpty() ? tr("Version %1").arg(taken.size() + 1) : name;
        all.versions.insert(all.versions.begin(), {unusedName(wanted.toStdString(), taken), m_present.get()});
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
    QBoxLayout* line = makeRow({name, restore, compare});
    line->setStretchFactor(name, 1);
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
        restore->setEnabled(!isCurrent);
        compare->setEnabled(kept().baseline != version().settings);
    });
}

} // namespace

QWidget* makeRuleVersionsForm(MatchSetup& setup)
{
    return new VersionsForm<MatchSettings>(
        setup, setup.settingsBinding(), &TuningNotes::rule,
        Form::tr("A version holds the rule, keys and options, to go back to or compare with."));
}

QWidget* makeMappingVersionsForm(MatchSetup& setup)
{
    return new VersionsForm<MappingSettings>(
        setup, setup.mappingBinding(), &TuningNotes::mapping,
        Form::tr("A version holds the weights, rules and options, to go back to or compare with."));
}

} // namespace onefold::ui
