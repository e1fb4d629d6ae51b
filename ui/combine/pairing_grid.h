#pragma once

#include <QTableView>

namespace onefold::ui {

class PairingModel;

/// Shows a PairingModel. A click, Space or F2 on a source's cell opens the list of that source's columns.
class PairingGrid : public QTableView {
    Q_OBJECT

public:
    explicit PairingGrid(PairingModel* model, QWidget* parent = nullptr);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void offerChoices(const QModelIndex& index);
};

} // namespace onefold::ui
