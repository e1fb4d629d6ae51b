#include "ui/match/keys/keys_editor.h"

#include "core/workflow/tuning/match_views.h"
#include "ui/match/keys/key_part_form.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/text.h"
#include "ui/widgets/tree_editor/tree_editor.h"

#include <QBoxLayout>

namespace onefold::ui {
namespace {

QString shortly(const std::string& value)
{
    constexpr int longest = 24;
    const QString text = oneLine(value);
    return text.size() > longest ? text.left(longest) + QStringLiteral("…") : text;
}

} // namespace

KeysEditor::KeysEditor(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_document(new KeysDocument(m_state.setup(), this)),
      m_counter(workspace, tr("Counting pairs"))
{
    auto* form = new Form;
    fillForm(*form);
    auto* editor = named(new TreeEditor(*m_document, form), "keysEditor");
    setLayout(makeColumn({editor}));
    connect(editor, &TreeEditor::currentChanged, form, [this, form](const TreePath& path) {
        m_path = path;
        form->refresh();
    });
    connect(&m_state.setup(), &MatchSetup::tablesChanged, this, [this] { m_counted.reset(); });
    connect(&m_state, &MatchState::changed, this, &KeysEditor::count);
    connect(&m_counter, &TaskRunner::failed, this, [this] { m_document->setReports({}); });
    form->refresh();
}

void KeysEditor::fillForm(Form& form)
{
    MatchSetup& setup = m_state.setup();
    const auto key = setup.settingsBinding().part(
        [this](MatchSettings& settings) -> MatchKey& { return settings.keys.at(static_cast<std::size_t>(m_path[0])); });
    const auto part = key.part([this](MatchKey& whole) -> KeyPart& {
        return whole.parts.at(m_path.size() == 2 ? static_cast<std::size_t>(m_path[1]) : 0);
    });

    form.layout()->setContentsMargins(space(2), space(2), space(2), space(1));
    addKeyPartRows(form.when([this] { return isOnPart(); }), part, setup);
    form.addNote([this] { return m_path.empty() ? describeAll() : describeKey(); });
    Form& rare = form.when([this] { return !m_path.empty(); }).folded("moreKeySettings", tr("More"));
    addRareKeyPartRows(rare.when([this] { return isOnPart(); }), part, setup);
    rare.addText("keyName", tr("Key’s name"), key.part(&MatchKey::name));
    rare.addFlag("keyJoin", tr("Run parts together, even blank"), key.part(&MatchKey::joinParts));
    rare.addFlag("keyExpress", tr("Express: equal keys match at once"), key.part(&MatchKey::express));
}

bool KeysEditor::isOnPart() const
{
    return m_path.size() == 2 || (m_path.size() == 1 && m_document->node(m_path).children.size() == 1);
}

QString KeysEditor::describeAll() const
{
    QString text = tr("Only records that share a key are compared, which makes a large table quick. Add several keys, "
                      "so that one typing error does not hide a duplicate.");
    std::uint64_t pairs = 0;
    QStringList terms;
    for (const KeyReport& report : m_document->reports()) {
        pairs += report.addedPairs;
        terms << formatCount(report.addedPairs);
    }
    if (!m_document->reports().empty()) {
        const bool isEstimated = std::ranges::any_of(m_document->reports(), &KeyReport::isAddedEstimated);
        const QString sum = terms.size() > 1 ? terms.join(QLatin1String(" + ")) + QLatin1String(" = ") : QString();
        text += (isEstimated ? tr("\n\nPairs to compare: about %1") : tr("\n\nPairs to compare: %1"))
                    .arg(sum + formatCount(pairs));
        text += tr("\nEach key adds the pairs that no key above it has. Identical records count as one.");
    }
    return text;
}

QString KeysEditor::describeKey() const
{
    const KeyReport* report = m_document->reportOf(m_path.front());
    if (report == nullptr) {
        return {};
    }
    QStringList samples;
    for (const std::string& sample : report->samples) {
        samples << shortly(sample);
    }
    QStringList blocks;
    for (const KeyReport::LargeBlock& block : report->largestBlocks) {
        blocks << tr("%1 (%2)").arg(shortly(block.value), formatCount(block.records));
    }
    const QLatin1String comma(", ");
    return tr("Makes %1 pairs, and %2 to those of the keys above.\nSample keys: %3\nLargest blocks: %4\nRecords "
              "without this key: %5")
        .arg(formatCount(report->pairs), KeysDocument::addedPairs(*report), samples.join(comma),
             blocks.isEmpty() ? tr("none") : blocks.join(comma), formatCount(report->recordsWithoutKey));
}

void KeysEditor::showEvent(QShowEvent* /*event*/)
{
    count();
}

void KeysEditor::count()
{
    const std::optional<MatchTables> tables = m_state.tables();
    if (!isVisible() || !tables || m_counted == m_state.setup().settings()) {
        return;
    }
    m_counted = m_state.setup().settings();
    m_counter.start([matcher = m_state.matcher(), tables = *tables, settings = *m_counted](
                        Progress& progress) { return countKeys(*matcher, tables, settings, progress); },
                    [this](std::vector<KeyReport> reports) { m_document->setReports(std::move(reports)); });
}

} // namespace onefold::ui
