#pragma once

#include "pipeline/operators/film/stock.h"

#include <QJsonObject>

namespace calotype::test {

// A daylight colour negative for natural_paper, as a spektrafilm profile with the tables of `stock`.
QJsonObject profileOf(const film::Stock &stock, const QString &id);

// With another value for `field`, which is such as "info.type". An undefined value removes it.
QJsonObject withField(QJsonObject profile, const QString &field, const QJsonValue &value);

void putProfile(const QString &path, const QJsonObject &profile);

} // namespace calotype::test
