#include "ui/map/place_search.h"

#include "ui/widgets/text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace onefold::ui {

PlaceSearch::PlaceSearch(Workspace& workspace)
    : m_runner(workspace, tr("Finding the place")), m_offers(new QStringListModel(this))
{
    setPlaceholderText(tr("Town, postcode or lon, lat"));
    setClearButtonEnabled(true);
    auto* offers = new QCompleter(m_offers, this);
    offers->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    setCompleter(offers);
    connect(offers, qOverload<const QString&>(&QCompleter::activated), this, &PlaceSearch::take);
    connect(this, &QLineEdit::textEdited, this, [this] { text().isEmpty() ? take() : offer(); });
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            take();
        }
    });
}

void PlaceSearch::setContext(Gazetteer gazetteer, SharedMappedTable points)
{
    m_gazetteer = std::move(gazetteer);
    m_points = std::move(points);
}

void PlaceSearch::search(const std::function<void(const Meanings&)>& done)
{
    m_runner.start(
        [gazetteer = m_gazetteer, points = m_points, typed = text().toStdString()](Progress&) {
            Spots spots = gazetteer.search(typed);
            if (points) {
                preferNear(spots, points->located.places);
            }
            Meanings meanings;
            for (const Spot* spot : spots) {
                meanings.emplace_back(fullName(*spot), spot->place);
            }
            return meanings;
        },
        done);
}

void PlaceSearch::offer()
{
    search([this](const Meanings& meanings) {
        QStringList names;
        for (const auto& [name, place] : meanings) {
            names += toQString(name);
        }
        m_offers->setStringList(names.size() > 1 ? names : QStringList());
        if (names.size() > 1 && hasFocus()) {
            completer()->complete(
                QRect(0, 0, std::max(width(), completer()->popup()->sizeHintForColumn(0) + height()), height()));
        }
    });
}

void PlaceSearch::take()
{
    setModified(false);
    m_offers->setStringList({});
    const QString typed = text().trimmed();
    if (const Place place = parsePlace(typed.toStdString()); place.exists() || typed.isEmpty()) {
        m_runner.cancel();
        emit found(place, {});
        return;
    }
    search([this, typed](const Meanings& meanings) {
        if (!meanings.empty()) {
            emit found(meanings.front().second, meanings.front().first);
        } else if (parsePlace(typed.toStdString()).looksSwapped()) {
            emit failed(tr("Write the longitude first."));
        } else {
            emit failed(
                tr("“%1” is not a place that is known. Try a larger town nearby, or click the map.").arg(typed));
        }
    });
}

} // namespace onefold::ui
