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

    // Shows only these parameters, whatever their group, or all if there are none. Values that are not in effect are
    // dimmed.
    void present(const QStringList &keys, bool isInEffect);
    // Something that is no parameter, above the row of `key`, or else at the end.
    void insertBefore(const QString &key, QWidget *widget);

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
    bool m_isInEffect = true;
};

} // namespace calotype
