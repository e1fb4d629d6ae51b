#pragma once

#include "ui/map/place_source.h"

#include <QLineEdit>

class QStringListModel;

namespace onefold::ui {

/// Takes a town, a postcode or coordinates. While the user types, it offers the places that have the name.
class PlaceSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit PlaceSearch(Workspace& workspace);

    /// Of several places with one name, that with most of these points round it comes first. `points` may be null.
    void setContext(Gazetteer gazetteer, SharedMappedTable points);

signals:
    /// Nowhere, for an empty field. Coordinates have no name.
    void found(onefold::Place place, const std::string& name);
    void failed(const QString& problem);

private:
    using Meanings = std::vector<std::pair<std::string, Place>>;

    void search(const std::function<void(const Meanings&)>& done);
    void offer();
    void take();

    TaskRunner m_runner;
    Gazetteer m_gazetteer;
    SharedMappedTable m_points;
    QStringListModel* m_offers;
};

} // namespace onefold::ui
