#include "ui/match/findings_list.h"

#include "ui/shell/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace onefold::ui {
namespace {

/// The first three are the tabs.
enum Topic { Rule, Keys, Options, Columns, Cleaning };

/// Projects keep findings as sentences, so each is known by its words.
Topic topicOf(std::string_view finding)
{
    constexpr std::array<std::pair<std::string_view, Topic>, 4> cues{
        {{"Treated as blank", Cleaning}, {"is taken for", Columns}, {"partner", Options}, {"keys", Keys}}};
    const auto found =
        std::ranges::find_if(cues, [&](const auto& cue) { return finding.find(cue.first) != finding.npos; });
    return found == cues.end() ? Rule : found->second;
}

QString actionFor(Topic topic)
{
    const QStringList actions{Form::tr("Change the rule"), Form::tr("Change the keys"), Form::tr("Change the options"),
                              Form::tr("Check the columns"), Form::tr("See the cleaning")};
    return actions.at(topic);
}

} // namespace

void addFindingsTab(QTabWidget& tabs, Workspace& workspace)
{
    auto& setup = workspace.shared<MatchSetup>();
    auto* form = new Form;
    form->layout()->setContentsMargins(space(3), space(2), space(3), space(2));
    const auto addRow = [&](Form& row, std::size_t index) {
        const auto finding = [&setup, index] { return setup.notes()->findings.at(index); };
        QLabel* text = named(makeLabel(), "findings");
        text->setWordWrap(true);
        QPushButton* button = named(makeButton({}), "findingAction");
        button->setFixedWidth(space(42));
        QBoxLayout* line = makeRow({text, button}, 0, 3);
        line->setStretchFactor(text, 1);
        row.addWidget(makePanel(line));
        row.onRefresh([=] {
            text->setText(toQString(finding()));
            button->setText(actionFor(topicOf(finding())));
        });
        QObject::connect(button, &QPushButton::clicked, &tabs, [&, finding] {
            if (const Topic topic = topicOf(finding()); topic <= Options) {
                tabs.setCurrentIndex(topic);
            } else {
                workspace.showPage(PageId::Tables, setup.choice().suspects);
            }
        });
    };
    form->repeat([&setup] { return setup.notes()->findings.size(); }, addRow);
    const int tab = tabs.addTab(makeScrolling(form), Form::tr("Findings"));
    const auto follow = [&tabs, &setup, form, tab] {
        form->refresh();
        tabs.setTabVisible(tab, !setup.notes()->findings.empty());
    };
    QObject::connect(&setup, &MatchSetup::notesChanged, form, follow);
    follow();
}

} // namespace onefold::ui
