#pragma once

#include "pipeline/engine/engine.h"

#include <QSize>

namespace calotype::cli {

// A table of what blurs of many sizes cost on three whole planes, beside a copy of them: the best of `runs`.
QString blurSweep(Engine &engine, QSize size, int runs);

} // namespace calotype::cli
