#include "ui/consolidate/consolidation_words.h"

#include "ui/widgets/text.h"

#include <QLocale>

namespace onefold::ui {

QStringList ConsolidationWords::modes()
{
    return {tr("Synchronize the records"), tr("Build one best record"), tr("Filter to one record")};
}

QStringList ConsolidationWords::joins()
{
    return {tr("All of these"), tr("Any of these")};
}

QStringList ConsolidationWords::operations()
{
    return {tr("is"),
            tr("is not"),
            tr("contains"),
            tr("is greater than"),
            tr("is less than"),
            tr("is at least"),
            tr("is at most"),
            tr("is empty"),
            tr("is filled"),
            tr("is the highest"),
            tr("is the lowest"),
            tr("is the longest"),
            tr("is the shortest"),
            tr("is the most common"),
            tr("is the newest"),
            tr("is the oldest")};
}

QStringList ConsolidationWords::actionKinds()
{
    return {tr("A column’s value"),        tr("A fixed text"),
            tr("The sum of a column"),     tr("A number for each record"),
            tr("Distinct values, joined"), tr("The runner-up’s value")};
}

QStringList ConsolidationWords::survivors()
{
    return {tr("The master’s"),
            tr("First filled"),
            tr("Most common"),
            tr("Longest"),
            tr("Fullest"),
            tr("Newest"),
            tr("From the best source"),
            tr("Earliest"),
            tr("Latest"),
            tr("Yes if any"),
            tr("No if any"),
            tr("Ask if they differ"),
            tr("All distinct values"),
            tr("Sum")};
}

QString ConsolidationWords::predicate(const RecordRule& simple)
{
    QString text = operations().at(static_cast<int>(simple.operation));
    if (needsValue(simple.operation)) {
        text = (simple.valueFromField ? tr("%1 its %2") : tr("%1 “%2”")).arg(text, toQString(simple.value));
    }
    return simple.optional ? tr("%1, if possible").arg(text) : text;
}

QString ConsolidationWords::sentence(const RecordRule& rule)
{
    if (rule.type == RecordRule::Type::Simple) {
        return toQString(rule.column) + u' ' + predicate(rule);
    }
    QStringList parts;
    for (const RecordRule& child : rule.children) {
        if (child.enabled) {
            parts << (child.children.size() > 1 ? u'(' + sentence(child) + u')' : sentence(child));
        }
    }
    return parts.isEmpty() ? tr("any record")
                           : parts.join(rule.type == RecordRule::Type::And ? tr(" and ") : tr(" or "));
}

QString ConsolidationWords::effect(const ConsolidationAction& action)
{
    const QStringList forms{tr("← its %1"),          tr("← “%1”"),
                            tr("← sum of %1"),       tr("← %1 for each record"),
                            tr("← all distinct %1"), tr("← runner-up’s %1")};
    return forms.at(static_cast<int>(action.kind)).arg(toQString(action.source));
}

QString ConsolidationWords::deed(const ConsolidationCondition& condition)
{
    using enum ConsolidationAction::Kind;
    QStringList columns;
    QString form;
    for (const ConsolidationAction& action : condition.actions) {
        const bool staysInColumn = action.readsColumn() && action.source == action.destination;
        const QString own = !staysInColumn        ? tr("Set %1")
                            : action.kind == Sum  ? tr("Add up %1")
                            : action.kind == Join ? tr("Join %1")
                                                  : tr("Keep %1");
        form = form.isEmpty() || form == own ? own : tr("Set %1");
        columns << toQString(action.destination);
    }
    columns.removeDuplicates();
    return form.arg(QLocale().createSeparatedList(columns));
}

QString ConsolidationWords::sentence(const ConsolidationCondition& condition)
{
    if (!condition.name.empty()) {
        return toQString(condition.name);
    }
    const bool takesAny = condition.rule.type != RecordRule::Type::Simple && condition.rule.children.empty();
    return takesAny ? tr("%1 from any record").arg(deed(condition))
                    : tr("%1 from the record where %2").arg(deed(condition), sentence(condition.rule));
}

} // namespace onefold::ui
