#include "ui/review/review_words.h"

#include "ui/widgets/text.h"

#include <QDateTime>
#include <QLocale>

namespace onefold::ui {
namespace {

constexpr std::size_t mostRemarks = 3;

QString localTime(const std::string& utc)
{
    return QLocale().toString(QDateTime::fromString(toQString(utc), Qt::ISODate).toLocalTime(), QLocale::ShortFormat);
}

/// Where a record is shown, from 1.
std::uint64_t placeIn(const ItemDetail& detail, Row record)
{
    const std::vector<Row>& records = detail.survivor.records;
    return static_cast<std::uint64_t>(std::ranges::find(records, record) - records.begin() + 1);
}

bool showsChances(const Review& review)
{
    return scoresChance(review.input().matches.plan->settings.rule);
}

} // namespace

QStringList ReviewWords::filters()
{
    return {tr("To review"), tr("New or changed"), tr("Need no look"), tr("Near misses"), tr("Skipped"),
            tr("Confirmed"), tr("Rejected"),       tr("Contradicted"), tr("Everything")};
}

QStringList ReviewWords::exportForms()
{
    return {tr("All rows, numbered"), tr("One record a collection"), tr("Duplicates only"),     tr("Uniques only"),
            tr("Pairs with scores"),  tr("Old id → surviving id"),   tr("Decisions as labels"), tr("The log")};
}

QString ReviewWords::title(const ReviewItem& item)
{
    if (item.number != 0) {
        return tr("Collection %1").arg(item.number);
    }
    return item.isNearMiss ? tr("Near miss") : item.records.size() == 2 ? tr("Pair") : tr("Group");
}

QString ReviewWords::status(const ReviewItem& item)
{
    const QStringList names{item.isFresh ? tr("New") : QString(), tr("Changed"), tr("Skipped"), tr("Confirmed"),
                            tr("Rejected")};
    return names.at(static_cast<int>(item.status));
}

Tone ReviewWords::tone(const ReviewItem& item)
{
    constexpr std::array tones{Tone::Accent, Tone::Warning, Tone::Muted, Tone::Good, Tone::Danger};
    return tones.at(static_cast<std::size_t>(item.status));
}

Tone ReviewWords::fill(const ReviewItem& item)
{
    if (item.isNearMiss || item.status == ReviewStatus::Rejected) {
        return Tone::Line;
    }
    if (item.status == ReviewStatus::Confirmed || !item.confidence.isDoubtful()) {
        return Tone::GoodFill;
    }
    return item.confidence.chance < 0.5 ? Tone::DangerFill : Tone::WarningFill;
}

QString ReviewWords::size(const ReviewItem& item)
{
    return item.records.size() > 2 ? tr("%1 records").arg(formatCount(item.records.size())) : QString();
}

QString ReviewWords::score(double score, const Review& review)
{
    const int rounded = Placement{.score = score}.roundedScore();
    if (!showsChances(review)) {
        return tr("score %1").arg(rounded);
    }
    return rounded == 100 ? tr(">99%") : rounded == 0 ? tr("<1%") : tr("%1%").arg(rounded);
}

QString ReviewWords::verdict(const ReviewItem& item, const Review& review)
{
    const double chance = item.confidence.chance;
    QString words;
    if (item.status == ReviewStatus::Confirmed || item.status == ReviewStatus::Rejected) {
        return item.status == ReviewStatus::Confirmed ? tr("The same, as decided") : tr("Different, as decided");
    }
    if (item.isNearMiss) {
        words = item.confidence.hasMismatch ? tr("Not merged, but close") : tr("A match that was kept apart");
    } else if (chance < 0.5) {
        words = item.records.size() > 2 ? tr("Probably not all the same") : tr("Probably not the same");
    } else {
        words = !item.confidence.isDoubtful() ? tr("Very likely the same")
                : chance < 0.8                ? tr("Possibly the same")
                                              : tr("Likely the same");
    }
    return tr("%1 · %2").arg(words, score(item.score, review));
}

QString ReviewWords::pair(const ItemDetail& detail, RecordPair records)
{
    const auto [first, second] = std::minmax({placeIn(detail, records.suspect), placeIn(detail, records.candidate)});
    return tr("Records %1 and %2").arg(formatCount(first), formatCount(second));
}

QString ReviewWords::doubt(const ItemDetail& detail)
{
    constexpr std::size_t mostSizesNamed = 6;
    const auto& [confidence, leastAlike, parts] = detail.assessment;
    if (!confidence.hasMismatch || detail.item->records.size() < 3 || detail.item->status == ReviewStatus::Rejected) {
        return {};
    }
    if (parts.empty()) {
        return tr("%1 do not match each other. Only the others join them.").arg(pair(detail, leastAlike->pair()));
    }
    if (parts.size() == 2 && parts.back().size() == 1) {
        return tr("Record %1 does not seem to belong with the others.").arg(placeIn(detail, parts.back().front()));
    }
    QStringList sizes;
    for (const std::vector<Row>& part : std::span(parts).first(std::min(parts.size(), mostSizesNamed))) {
        sizes << formatCount(part.size());
    }
    const QString text = parts.size() > mostSizesNamed ? tr("These seem to be %1 groups, the largest of %2 records.")
                                                       : tr("These seem to be %1 groups, of %2 records.");
    return text.arg(formatCount(parts.size()), QLocale().createSeparatedList(sizes));
}

QStringList ReviewWords::warnings(const ItemDetail& detail, const Survivors& survivors)
{
    QStringList lines;
    for (std::size_t at = 0; at < std::min(mostRemarks, detail.contradictions.size()); ++at) {
        lines << tr("The %1 contradicts the %2. The later one holds.")
                     .arg(decision(detail.contradictions[at].later), decision(detail.contradictions[at].earlier));
    }
    for (std::size_t column = 0; column < detail.survivor.values.size(); ++column) {
        if (detail.survivor.values[column].isStale) {
            lines << tr("The record that %1 was picked from has changed or gone. The picked value stays.")
                         .arg(toQString(survivors.table().names()[column]));
        }
    }
    if (!survivors.problems().empty()) {
        lines << tr("The consolidation rules cannot run. %1").arg(toQString(survivors.problems().front().message));
    }
    return lines;
}

QStringList ReviewWords::notes(const ItemDetail& detail)
{
    QStringList lines;
    for (std::size_t at = 0; at < std::min(mostRemarks, detail.notes.size()); ++at) {
        const DecisionStamp& note = detail.notes[at];
        lines << tr("%1 (%2, %3)").arg(toQString(note.text), toQString(note.who), localTime(note.time));
    }
    return lines;
}

QString ReviewWords::decision(const DecisionStamp& stamp)
{
    const QStringList names{tr("confirmation"),    tr("rejection"),   tr("skip"),          tr("taking out"),
                            tr("split"),           tr("merge"),       tr("move"),          tr("choice of master"),
                            tr("picked value"),    tr("typed value"), tr("cleared value"), tr("note"),
                            tr("bulk acceptance"), tr("import"),      tr("undo"),          tr("redo")};
    return tr("%1 by %2 (%3, entry %4)")
        .arg(names.at(static_cast<int>(stamp.action)), toQString(stamp.who), localTime(stamp.time),
             QString::number(stamp.number));
}

} // namespace onefold::ui
