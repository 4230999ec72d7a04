#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace calotype {

// A small turning arc. It stays blank for work that is over before anyone would wonder.
class BusyIndicator : public QWidget {
    Q_OBJECT

public:
    explicit BusyIndicator(QWidget *parent = nullptr);

    void setBusy(bool busy);
    bool isBusy() const { return m_ticker.isActive(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace calotype
