#include "ui/match/keys/keys_document.h"

#include "core/rules/match_settings_json.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

using Level = KeyNode::Level;
enum Kind { KeyKind, PartKind };

KeyNode nodeOf(const MatchKey& key)
{
    KeyNode node{Level::Key, key.parts.empty() || std::ranges::any_of(key.parts, &KeyPart::active), key};
    for (const KeyPart& part : key.parts) {
        node.children.push_back({.level = Level::Part, .enabled = part.active, .part = part});
    }
    return node;
}

MatchKey keyOf(const KeyNode& node)
{
    MatchKey key = node.key;
    key.parts.clear();
    for (const KeyNode& child : node.children) {
        key.parts.emplace_back(child.part).active = child.enabled;
    }
    return key;
}

} // namespace

KeysDocument::KeysDocument(MatchSetup& setup, QObject* parent) : TreeDocumentOf(parent), m_setup(setup)
{
    connect(&setup, &MatchSetup::changed, this, &KeysDocument::follow);
    follow();
}

void KeysDocument::follow()
{
    m_root = {};
    for (const MatchKey& key : m_setup.settings().keys) {
        m_root.children.push_back(nodeOf(key));
    }
    emit changed();
}

void KeysDocument::setReports(std::vector<KeyReport> reports)
{
    m_reports = std::move(reports);
    emit changed();
}

const KeyReport* KeysDocument::reportOf(int key) const
{
    // Of equal keys, each has a report of its own: the later ones add nothing.
    const std::vector<MatchKey>& keys = m_setup.settings().keys;
    const MatchKey& wanted = keys.at(static_cast<std::size_t>(key));
    auto earlier = std::count(keys.begin(), keys.begin() + key, wanted);
    const auto found = std::ranges::find_if(
        m_reports, [&](const KeyReport& report) { return report.key == wanted && earlier-- == 0; });
    return found == m_reports.end() ? nullptr : &*found;
}

QString KeysDocument::addedPairs(const KeyReport& report)
{
    return (report.isAddedEstimated ? tr("adds about %1 pairs") : tr("adds %1 pairs"))
        .arg(formatCount(report.addedPairs));
}

QStringList KeysDocument::kinds() const
{
    return {tr("Key"), tr("Part")};
}

void KeysDocument::setEnabled(const TreePath& path, bool enabled)
{
    edit(path, enabled ? tr("Switch a key on") : tr("Switch a key off"), [enabled](KeyNode& target) {
        target.enabled = enabled;
        for (KeyNode& part : target.children) {
            part.enabled = enabled;
        }
    });
}

QString KeysDocument::json() const
{
    return toQString(writeMatchKeys(m_setup.settings().keys).text());
}

QStringList KeysDocument::setJson(const QString& text)
{
    return problemsOf([&] {
        std::vector<MatchKey> keys;
        JsonReader::parse(text.toStdString(), [&](JsonReader& json) {
            keys = readMatchKeys(json);
            json.refuseUnknownKeys();
        });
        setKeys(std::move(keys), tr("Edit the keys’ JSON"));
    });
}

void KeysDocument::commit(KeyNode tree, const QString& description)
{
    std::vector<MatchKey> keys;
    for (const KeyNode& child : tree.children) {
        keys.push_back(keyOf(child));
    }
    setKeys(std::move(keys), description);
}

void KeysDocument::setKeys(std::vector<MatchKey> keys, const QString& description)
{
    MatchSettings settings = m_setup.settings();
    settings.keys = std::move(keys);
    m_setup.setSettings(std::move(settings), description);
}

QString KeysDocument::detailOf(const KeyPart& part)
{
    QStringList words;
    if (part.start > 1) {
        words << tr("from %1").arg(part.start);
    }
    if (part.length > 0) {
        words << (part.start > 1 ? tr("%1 long") : tr("first %1")).arg(part.length);
    }
    words << toQString(part.algorithm)
          << QStringList{{}, tr("rare words"), tr("rare fragments"), tr("nearby"), tr("most alike")}.at(
                 static_cast<int>(part.pieces));
    words.removeAll(QString());
    return words.join(QLatin1String(", "));
}

NodeSummary KeysDocument::summarize(const TreePath& path) const
{
    if (path.empty()) {
        return m_root.children.empty() ? NodeSummary{tr("No keys"), tr("all pairs are compared")}
                                       : NodeSummary{tr("Any of these keys")};
    }
    const std::string keyPath = "matchKeys[" + std::to_string(path.front()) + ']';
    const KeyNode& current = node(path);
    if (current.level == Level::Part) {
        return {toQString(current.part.column), detailOf(current.part),
                m_setup.problemsAt(keyPath + ".rules[" + std::to_string(path.back()) + ']', "")};
    }
    const KeyReport* report = reportOf(path.front());
    const QString cost = report != nullptr ? addedPairs(*report) : QString();
    return {current.key.name.empty() ? tr("Key %1").arg(path.front() + 1) : toQString(current.key.name),
            current.key.express ? tr("express") : cost, m_setup.problemsAt(keyPath, "rules")};
}

KeyNode KeysDocument::make(int kind, const TreePath& /*parent*/) const
{
    // A part starts with no column: a guess could start a long run that nobody wanted.
    return kind == KeyKind ? nodeOf({.parts = {KeyPart()}}) : KeyNode{Level::Part};
}

bool KeysDocument::canHold(const KeyNode& parent, const KeyNode& child) const
{
    return (parent.level == Level::List && child.level == Level::Key) ||
           (parent.level == Level::Key && child.level == Level::Part);
}

} // namespace onefold::ui
