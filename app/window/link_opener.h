#pragma once

#include <QObject>
#include <QUrl>

namespace calotype {

// While it lives, QDesktopServices::openUrl() starts the file manager or the browser with variablesForOthers(). Qt
// would pass on our own, and a program that the user started from there would get our OpenCL drivers and fonts.
class LinkOpener : public QObject {
    Q_OBJECT

public:
    LinkOpener();
    ~LinkOpener() override;

private:
    Q_INVOKABLE void open(const QUrl &url) const;

    QString m_program;
};

} // namespace calotype
