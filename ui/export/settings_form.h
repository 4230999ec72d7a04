#pragma once

#include "pipeline/edit/parameter.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace calotype {

class OptionBox;

// What the forms of the export and print dialogs have in common.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm();

    // `name` is the field's object name.
    void addRow(const QString &label, const QString &name, QWidget *field, const QWidgetList &companions = {});
    void addGap();

    static QSpinBox *numberField(int low, int high, int value);
    static QLineEdit *textField(const QString &placeholder, const QString &tip = {});
    // The first of the options, if the key is none of them: a saved file may hold anything.
    static void choose(OptionBox &box, const QString &key, const std::vector<Option> &options);

signals:
    void edited(); // By the user.

protected:
    // For a field that stands beside another.
    static void describe(QWidget *field, const QString &name, const QString &label);

    QFormLayout *form() const { return m_layout; }

private:
    QFormLayout *m_layout;
};

} // namespace calotype
