#pragma once

#include "pipeline/edit/parameter.h"

#include <QComboBox>

namespace calotype {

// A list of options that may also offer to choose a file. It leaves the wheel to the panel that it is in.
class OptionBox : public QComboBox {
    Q_OBJECT

public:
    using Options = std::function<std::vector<Option>()>;

    // The options are asked for again whenever the list opens, as some come from the user's folders.
    explicit OptionBox(Options options, QWidget *parent = nullptr);

    // From now on a value that is not an option is a path, relative to `folder`.
    void offerFiles(const QString &filter, const QString &folder);
    QString value() const { return m_value; }
    void setValue(const QString &value);

    // Asks for the options again.
    void refill();
    void showPopup() override;

signals:
    void chosen(const QString &value);
    void chosenAgain(const QString &value);

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    void activate(int index);
    void chooseFile();
    void choose(const QString &value);

    Options m_options;
    QString m_value;
    bool m_isUnknown = false; // Then it is looked for again, as it may have been installed since.
    std::optional<QString> m_fileFilter;
    QString m_folder;
};

} // namespace calotype
