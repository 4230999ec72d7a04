# Parsing Qt and the standard library takes two thirds of a file's compile time, so they are precompiled.
set(CALOTYPE_CORE_HEADERS
    <algorithm> <chrono> <cmath> <functional> <list> <map> <memory> <mutex> <optional> <span> <stop_token> <variant>
    <QCoreApplication> <QDir> <QRect> <QStringList>)
