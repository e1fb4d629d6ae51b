#include "ui/sketches/sketch_report.h"

#include "core/sketch/weights.h"

namespace onefold::ui {

SketchReport SketchReport::of(const Request& request, Progress& progress)
{
    const FrequentSettings& settings = request.settings;
    SketchReport report;
    Sketches listed = request.groups.ticked();
    for (const auto& [group, sketch] : listed) {
        report.groups.insert(report.groups.end(), group);
    }
    for (auto& [name, sketch] : request.saved.ticked()) {
        std::string label = name;
        while (request.groups.sketches->contains(label) || listed.contains(label)) {
            label = ItemBars::tr("%1 (saved)").arg(QString::fromStdString(label)).toStdString();
        }
        listed.emplace(label, std::move(sketch));
    }
    report.sketchCount = listed.size();
    report.merged = mergedSketch(listed);
    const int decimals = report.merged.decimals();

    std::string groupName = request.saved.hasAny() ? "sketch" : settings.sketch.group;
    if (settings.merged || (listed.size() == 1 && settings.sketch.group.empty())) {
        listed = {{"", report.merged}};
        groupName.clear();
    }
    for (const auto& [name, sketch] : listed) {
        report.largestError =
            std::max(report.largestError, Weight{sketch.maximumError(), sketch.decimals()}.in(decimals));
        report.inconclusiveCount += sketch.isInconclusive() ? 1 : 0;
    }
    report.items = frequentItemsTable(listed, groupName, settings.listingInForce(), progress);
    if (request.checksExactly) {
        report.items = withExactCounts(report.items, request.table, settings.sketch, report.groups, progress);
    }
    report.chart = ItemChart::of(report.items,
                                 settings.sketch.weight.empty() ? ItemBars::tr("Count")
                                                                : QString::fromStdString(settings.sketch.weight),
                                 decimals);
    return report;
}

} // namespace onefold::ui
