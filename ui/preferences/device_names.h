#pragma once

#include <QString>

namespace calotype {

struct DeviceInfo;
class Engine;

// "AMD Ryzen 7 5800X", from what a driver calls it or from a deviceName(). Empty if that does not tell.
QString deviceModel(QString name);
// "Processor (AMD Ryzen 7 5800X)".
QString deviceTitle(const DeviceInfo &device);
// A message of the engine's, with its device's title in place of the driver's name for it.
QString withPlainDeviceName(QString message, const Engine &engine);

} // namespace calotype
