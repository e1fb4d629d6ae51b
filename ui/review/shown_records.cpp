#include "ui/review/shown_records.h"

#include "core/text/column_names.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

bool isByHand(const SurvivingValue& value)
{
    return value.origin >= SurvivingValue::Origin::Picked;
}

} // namespace

ShownRecords::ShownRecords(std::shared_ptr<const Review> review, ItemDetail detail)
    : m_review(std::move(review)), m_detail(std::move(detail))
{
}

ShownRecords::ShownRecords(std::shared_ptr<const Review> review, RecordPair pair) : m_review(std::move(review))
{
    m_detail.survivor.records = {pair.suspect, pair.candidate};
    m_detail.agreements = layout().agreementsOf(records());
}

bool ShownRecords::showsSurvivor() const
{
    const SurvivingRecord& survivor = m_detail.survivor;
    return layout().tables().isLink() ? survivor.isMasterChosen || std::ranges::any_of(survivor.values, isByHand)
                                      : !survivor.values.empty() && m_detail.item->status != ReviewStatus::Rejected;
}

std::optional<std::size_t> ShownRecords::columnOf(std::size_t field, Row record) const
{
    if (field == noField || m_detail.survivor.values.empty()) {
        return std::nullopt;
    }
    const Row holder = record == noRow ? records().front() : record;
    return findColumn(m_review->survivors().table(), layout().columnOf(layout().fields()[field], holder));
}

bool ShownRecords::isChanged(std::size_t field) const
{
    const std::optional<std::size_t> column = columnOf(field, noRow);
    return column && showsSurvivor() &&
           (isByHand(m_detail.survivor.values[*column]) ||
            (m_detail.agreements[field] == Agreement::Empty && !m_detail.survivor.values[*column].text.empty()) ||
            m_detail.survivor.reasons[*column] == Reason::Sum);
}

bool ShownRecords::isLost(std::size_t field, Row record) const
{
    const std::optional<std::size_t> column = columnOf(field, record);
    return column && showsSurvivor() && std::ranges::count(m_detail.survivor.lost, std::pair(record, *column)) > 0;
}

SheetCell ShownRecords::valueCell(std::size_t field, Row record, Row other) const
{
    const LaidField& laid = layout().fields()[field];
    SheetCell cell{layout().valueOf(laid, record)};
    if (m_detail.agreements[field] == Agreement::Differs && laid.identifies) {
        cell.marks = layout().marksOf(laid, record, other);
    }
    if (isLost(field, record)) {
        cell.note = tr("not kept");
        cell.noteTone = Tone::Warning;
    }
    return cell;
}

SheetCell ShownRecords::survivorCell(std::size_t field) const
{
    SheetCell cell{.fill = Tone::Band};
    const std::optional<std::size_t> column = columnOf(field, noRow);
    if (!column) {
        return cell;
    }
    const SurvivingValue& value = m_detail.survivor.values[*column];
    cell.text = value.text;
    if (isByHand(value)) {
        cell.note = value.origin == SurvivingValue::Origin::Picked ? tr("picked") : tr("typed");
        cell.fill = value.isStale ? Tone::WarningFill : Tone::GoodFill;
    } else if (const Reason reason = m_detail.survivor.reasons[*column];
               m_detail.agreements[field] == Agreement::Differs && reason != Reason::Master) {
        cell.note = toQString(wordsFor(reason));
    }
    return cell;
}

QString ShownRecords::titleOf(std::size_t place, bool isMarked) const
{
    const std::vector<TableInfo>& tables = m_review->input().scope.tables;
    QString title = tr("Record %1").arg(place + 1);
    if (layout().tables().isLink()) {
        title = toQString((layout().tables().isCandidate(records()[place]) ? tables.back() : tables.front()).name);
    }
    if (place == 0 && showsSurvivor()) {
        title = tr("%1 · master").arg(title);
    }
    return isMarked ? tr("✓ %1").arg(title) : title;
}

SheetRow ShownRecords::rowOf(std::size_t field, const std::set<Row>& marked) const
{
    const LaidField& laid = layout().fields()[field];
    // Each value is set against the first that there is, and that one, if it stands alone, against the next.
    const std::vector<std::vector<Row>> parts = layout().partsBy(laid, records());
    SheetRow row{toQString(laid.label)};
    for (const Row record : records()) {
        const Row first = parts.size() < 2 ? record : parts[0].front();
        row.cells.push_back(valueCell(
            field, record, record == first && parts.size() > 1 && parts[0].size() == 1 ? parts[1].front() : first));
        row.cells.back().fill = marked.contains(record) ? std::optional(Tone::AccentFill) : std::nullopt;
    }
    if (showsSurvivor()) {
        row.cells.push_back(survivorCell(field));
    }
    return row;
}

ShownRecords::Sheet ShownRecords::sheet(const std::set<Row>& marked, bool isUnfolded) const
{
    Sheet sheet;
    for (std::size_t place = 0; place < records().size(); ++place) {
        sheet.titles << titleOf(place, marked.contains(records()[place]));
    }
    if (showsSurvivor()) {
        sheet.titles << tr("Survivor");
    }
    std::vector<PlacedField> placed = fields();
    for (PlacedField& one : placed) {
        if (std::ranges::any_of(records(), [&](Row record) { return isLost(one.field, record); })) {
            one.section = Section::Differences;
        } else if (one.section == Section::Rest && isChanged(one.field)) {
            one.section = Section::Others;
        }
    }
    std::ranges::stable_sort(placed, {}, &PlacedField::section);
    const auto rest = static_cast<std::size_t>(std::ranges::count(placed, Section::Rest, &PlacedField::section));
    const QStringList headings{
        tr("What differs"), tr("What agrees"), tr("Other columns"),
        (isUnfolded ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) +
            formatCounted(rest, tr("%1 more column agrees or is empty"), tr("%1 more columns agree or are empty"))};
    std::optional<Section> last;
    for (const auto& [section, field] : placed) {
        if (std::exchange(last, section) != section) {
            sheet.rows.push_back({.label = headings.at(static_cast<int>(section)), .isFold = section == Section::Rest});
            sheet.fields.push_back(noField);
        }
        if (section != Section::Rest || isUnfolded) {
            sheet.rows.push_back(rowOf(field, marked));
            sheet.fields.push_back(field);
        }
    }
    return sheet;
}

} // namespace onefold::ui
