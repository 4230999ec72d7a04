#pragma once

#include <QFormLayout>

#include <functional>

class QLineEdit;

namespace calotype {

// The rows of the dialogs that import and rename. A field has `name` as its object name, and its button that name with
// "Button" after it.
class PathForm : public QFormLayout {
    Q_OBJECT

public:
    PathForm();

    void addField(const QString &label, const QString &name, QWidget *field, QWidget *button = nullptr);
    // With a button that lets the user choose one. `field` is the line itself, or a box that it is in.
    void addFolder(const QString &label, const QString &name, QLineEdit *line, QWidget *field = nullptr);
    // With a menu of the pattern's tokens.
    void addPattern(const QString &label, const QString &name, QLineEdit *line);
};

// What was typed, with ~ for the home folder. A relative path starts there too. Empty stays empty.
QString typedFolder(const QLineEdit &line);

// Calls `receiver` if the user chooses one.
void askFolder(QWidget *parent, const QString &title, const QString &start,
               const std::function<void(const QString &)> &receiver);

} // namespace calotype
