#pragma once

#include "ui/shell/task_runner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace onefold::ui {

class ExportButton;
class ReviewState;

/// What is being reviewed, under which set of decisions, and what to export of it.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    ReviewBar(Workspace& workspace, ReviewState& state);

private:
    void refresh();
    void listSets();
    void chooseSet(const QString& name);
    void offerExport();

    Workspace& m_workspace;
    ReviewState& m_state;
    TaskRunner m_setReader;
    QLabel* m_subject;
    QComboBox* m_set;
    QComboBox* m_form;
    QCheckBox* m_confirmedOnly;
    ExportButton* m_export;
};

} // namespace onefold::ui
