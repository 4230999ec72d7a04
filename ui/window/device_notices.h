#pragma once

#include <QObject>

namespace calotype {

class Engine;
class NoticeBar;

// Shows what the engine says of drivers and devices that have failed.
class DeviceNotices : public QObject {
public:
    DeviceNotices(Engine &engine, NoticeBar &bar);
    ~DeviceNotices() override;

private:
    Engine &m_engine;
};

} // namespace calotype
