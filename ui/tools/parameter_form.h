#pragma once

#include "pipeline/edit/operator_type.h"
#include "ui/tools/panel_context.h"

#include <QWidget>

class QVBoxLayout;

namespace calotype {

class Control;
class FoldButton;

// A control for each row of an operator's table, with the groups folded away below the rest.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(const PanelContext &context, const Instance &instance);

    // Refreshes the form and shows only these parameters, whatever their group. An empty list shows all.
    void showOnly(const QStringList &keys);

private:
    struct Row {
        const Parameter *parameter;
        Control *control;
    };
    struct Group {
        QString title;
        FoldButton *button;
    };

    void refresh();
    void addRows(const QString &group);
    void addRow(const Parameter &parameter, Control *control);
    void addGroup(const QString &title);

    PanelContext m_context;
    Document &m_document = m_context.document;
    Instance m_instance;
    const OperatorType &m_type;
    QVBoxLayout *m_layout;
    std::vector<Row> m_rows;
    std::vector<Group> m_groups;
    QStringList m_only;
};

} // namespace calotype
