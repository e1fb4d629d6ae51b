#pragma once

#include "core/match/key_report.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/tree_editor/tree_document_of.h"

namespace onefold::ui {

/// The list of keys, a key, or one of a key's parts.
struct KeyNode {
    enum class Level { List, Key, Part };

    Level level = Level::List;
    bool enabled = true;
    MatchKey key; ///< Its parts are the children.
    KeyPart part;
    std::vector<KeyNode> children;
};

/// The setup's keys, for the tree editor.
class KeysDocument : public TreeDocumentOf<KeyNode> {
    Q_OBJECT

public:
    KeysDocument(MatchSetup& setup, QObject* parent);

    /// Keys then read with the number of pairs that they add.
    void setReports(std::vector<KeyReport> reports);
    /// Null until the key has been counted.
    const KeyReport* reportOf(int key) const;
    const std::vector<KeyReport>& reports() const { return m_reports; }
    static QString addedPairs(const KeyReport& report);

    const KeyNode& root() const override { return m_root; }
    QStringList kinds() const override;
    void setEnabled(const TreePath& path, bool enabled) override;
    QString json() const override;
    QStringList setJson(const QString& text) override;

private:
    void commit(KeyNode tree, const QString& description) override;
    NodeSummary summarize(const TreePath& path) const override;
    KeyNode make(int kind, const TreePath& parent) const override;
    bool canHold(const KeyNode& parent, const KeyNode& child) const override;

    void follow();
    void setKeys(std::vector<MatchKey> keys, const QString& description);
    static QString detailOf(const KeyPart& part);

    MatchSetup& m_setup;
    KeyNode m_root;
    std::vector<KeyReport> m_reports;
};

} // namespace onefold::ui
