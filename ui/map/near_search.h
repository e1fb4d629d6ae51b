#pragma once

#include "core/rules/near_settings.h"
#include "ui/map/place_source.h"

namespace onefold::ui {

struct NearRequest {
    SharedMappedTable points;
    SharedMappedTable centres; ///< Null for the one centre in the settings.
    NearSettings settings;

    bool operator==(const NearRequest&) const = default;
};

struct NearFinding {
    NearRequest request;
    SharedMappedTable centres;
    NearAnswer answer;
    MapPoints inRange;
    MapPoints listed; ///< Where each row of the answer lies.

    /// The points in range, once each and with only their own columns.
    Table pointsInRange(Progress& progress) const;
    /// The first `rowCount` rows of the answer.
    Table table(std::size_t rowCount, Progress& progress) const;
};

/// Answers in two steps, so that the count keeps up with a dragged circle even where the list is long.
class NearSearch : public QObject {
    Q_OBJECT

public:
    explicit NearSearch(Workspace& workspace);

    /// Does nothing if that was the last request.
    void ask(const NearRequest& request);
    void cancel();

signals:
    /// What was found before no longer applies, and the next answer may take a while.
    void outdated();
    void found(const std::shared_ptr<const onefold::ui::NearFinding>& finding);
    void listed(const onefold::Table& table, const std::shared_ptr<const onefold::ui::NearFinding>& finding);
    void failed(const QString& text);

private:
    void search();
    void deliver(const std::shared_ptr<const NearFinding>& finding);

    TaskRunner m_searcher;
    TaskRunner m_lister;
    NearRequest m_request;
};

} // namespace onefold::ui
