#pragma once

#include <QAction>
#include <QSettings>

// The settings of the browser that last from one run to the next.
namespace calotype {

inline QVariant remembered(const QString &name, const QVariant &fallback)
{
    return QSettings().value("shoot/" + name, fallback);
}

inline void remember(const QString &name, const QVariant &value)
{
    QSettings().setValue("shoot/" + name, value);
}

inline void makeRememberedSwitch(QAction &action, const QString &name, bool fallback)
{
    action.setCheckable(true);
    action.setChecked(remembered(name, fallback).toBool());
    QObject::connect(&action, &QAction::triggered, [name](bool isOn) { remember(name, isOn); });
}

} // namespace calotype
