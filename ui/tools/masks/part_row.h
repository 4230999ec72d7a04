#pragma once

#include "pipeline/edit/mask.h"

#include <QWidget>

class QAbstractButton;

namespace calotype {

class MaskTool;
class OptionBox;

struct ShapeNames {
    QString icon;
    QString label;
    QString hint; // How it is placed.
};

ShapeNames namesOf(MaskPart::Shape shape);

// One line in the list of a mask's parts. It is hidden while there is no part of its index.
class PartRow : public QWidget {
    Q_OBJECT

public:
    PartRow(MaskTool &tool, int index);

    void refresh();

private:
    MaskTool &m_tool;
    int m_index;
    QAbstractButton *m_name;
    OptionBox *m_mode;
    QAbstractButton *m_again;
    QAbstractButton *m_invert;
};

} // namespace calotype
