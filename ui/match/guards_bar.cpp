#include "ui/match/guards_bar.h"

#include "core/rules/guard_text.h"
#include "ui/state/match_setup.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace onefold::ui {
namespace {

using Guards = std::vector<Guard>;

class GuardsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GuardsDialog)

public:
    GuardsDialog(MatchSetup& setup, QWidget* parent) : QDialog(parent), m_setup(setup)
    {
        setObjectName(QLatin1String("guardsDialog"));
        setWindowTitle(tr("Guards"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* form = new Form(36);
        form->layout()->setContentsMargins(space(3), space(3), space(3), 0);
        form->addNote([] {
            return tr("Guards stand above the rule. “Never” binds whole groups and wins over “always”; only your "
                      "decisions in Review win over it. A blank neither differs nor agrees.");
        });
        form->repeat([this] { return guards().get().size(); },
                     [this](Form& part, std::size_t index) { addGuardRows(part, index); });
        form->addWidget(makeDivider());
        addAddButton(*form, "addNeverMerge", tr("Never merge when a column differs"), Guard::Type::NeverMerge);
        addAddButton(*form, "addAlwaysMerge", tr("Always merge when columns agree"), Guard::Type::AlwaysMerge);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        setLayout(makeColumn({makeScrolling(form), makePanel(makeRow({buttons}, 3))}, 0, 0));
        resize(space(160), space(105));
        connect(&setup, &MatchSetup::changed, form, &Form::refresh);
        form->refresh();
    }

private:
    Binding<Guards> guards() const { return m_setup.settingsBinding().part(&MatchSettings::guards); }

    /// A guard that the steward has touched is their own.
    Binding<std::vector<GuardColumn>> columnsOf(std::size_t index) const
    {
        return guards().part([index](Guards& all) -> auto& {
            all.at(index).isSuggested = false;
            return all.at(index).columns;
        });
    }

    void addAddButton(Form& form, const char* name, const QString& text, Guard::Type type)
    {
        form.addButton(name, text, [this, type] {
            guards().edit(tr("Add a guard"), [type](Guards& all) { all.push_back({type, {GuardColumn()}}); });
        });
    }

    void addGuardRows(Form& form, std::size_t index)
    {
        QLabel* heading = makeHeading({});
        form.addWidget(heading);
        form.addRemoveButton("removeGuard", tr("Remove this guard"),
                             [this, index] { removeAt(guards(), index, tr("Remove a guard")); });
        form.onRefresh([this, heading, index] {
            const Guard guard = guards().get().at(index);
            const QString text = guard.type == Guard::Type::NeverMerge ? tr("Never merge when any of these differs")
                                                                       : tr("Always merge when all of these agree");
            heading->setText(guard.isSuggested ? tr("%1 (suggested)").arg(text) : text);
        });
        const auto columns = columnsOf(index);
        form.repeat([columns] { return columns.get().size(); },
                    [this, columns](Form& part, std::size_t at) { addColumnRows(part, columns, at); });
        form.addButton("addGuardColumn", tr("Another column"), [columns] {
            columns.edit(tr("Add a column to a guard"), [](auto& all) { all.emplace_back(); });
        });
    }

    void addColumnRows(Form& form, const Binding<std::vector<GuardColumn>>& columns, std::size_t at)
    {
        // A kind that was stated is that of the column which goes.
        const auto name = columns.at(at).part([](GuardColumn& column) -> auto& {
            column.kind.reset();
            return column.column;
        });
        form.addColumn("guardColumn", tr("Column"), [this] { return m_setup.headers().suspects.names(); }, name);
        QToolButton* remove = form.addRemoveButton("removeGuardColumn", tr("Remove this column"), [columns, at] {
            removeAt(columns, at, tr("Remove a column from a guard"));
        });
        form.onRefresh([remove, columns] { remove->setVisible(columns.get().size() > 1); });
        form.when([this] { return m_setup.isLink(); })
            .addColumn(
                "guardCandidateColumn", tr("In the second table"),
                [this] { return m_setup.headers().candidateTable().names(); },
                columns.at(at).part(&GuardColumn::candidateColumn), tr("(the same name)"));
    }

    MatchSetup& m_setup;
};

/// All that forbid make one sentence.
QString sentencesOf(const Guards& guards)
{
    Guard never;
    QStringList sentences;
    for (Guard guard : guards) {
        std::erase_if(guard.columns, [](const GuardColumn& column) { return column.column.empty(); });
        if (guard.type == Guard::Type::NeverMerge) {
            never.columns.insert(never.columns.end(), guard.columns.begin(), guard.columns.end());
        } else if (!guard.columns.empty()) {
            sentences << toQString(describe(guard)) + u'.';
        }
    }
    if (!never.columns.empty()) {
        sentences.prepend(toQString(describe(never)) + u'.');
    }
    return sentences.join(u' ');
}

} // namespace

QWidget* makeGuardsBar(MatchSetup& setup)
{
    QLabel* sentences = named(makeLabel(), "guards");
    QLabel* hint = makeMutedLabel(GuardsDialog::tr("No guards, such as “never merge when the VAT id differs”."));
    QPushButton* edit = named(makeButton(GuardsDialog::tr("Guards…")), "editGuards");
    edit->setFlat(true);
    QBoxLayout* row = makeRow({sentences, hint, edit});
    row->setContentsMargins(space(3), space(0.5), space(1), space(0.5));
    for (QLabel* label : {sentences, hint}) {
        label->setWordWrap(true);
        row->setStretchFactor(label, 1);
    }
    QWidget* bar = makePanel(row);
    const auto follow = [&setup, sentences, hint] {
        sentences->setText(sentencesOf(setup.settings().guards));
        sentences->setVisible(!sentences->text().isEmpty());
        hint->setVisible(sentences->text().isEmpty());
    };
    QObject::connect(&setup, &MatchSetup::changed, bar, follow);
    QObject::connect(edit, &QPushButton::clicked, bar, [&setup, bar] { (new GuardsDialog(setup, bar))->open(); });
    follow();
    return bar;
}

} // namespace onefold::ui
