#pragma once

#include <QMap>
#include <QStringList>

namespace calotype::cli {

// As --set takes them: settings that switch an operator on, and give it work if at its defaults it would have none.
inline QStringList workingSettings(const QString &id)
{
    static const QMap<QString, QStringList> beyondDefaults{
        {"spots", {R"(strokes={"strokes":[{"points":[[0.3,0.2],[0.3,0.6]],"radius":0.01,"mode":"fill"}]})"}},
        {"lens", {"distortion=3", "red=0.03", "blue=-0.03", "vignetting=0.5"}},
        {"crop", {"angle=1.5"}},
        {"dehaze", {"amount=30"}},
        {"warmth", {"temperature=20"}},
        {"exposure", {"ev=0.7", "shadows=40", "highlights=-50"}},
        {"clarity", {"amount=20", "texture=20"}},
        {"curves", {R"(points={"rgb":[[0,0],[0.3,0.25],[0.7,0.75],[1,1]]})"}},
        {"colour", {"vibrance=20"}},
        {"mixer", {"orange_saturation=-20", "blue_lightness=-20"}},
        {"grading", {"shadows_strength=20", "highlights_strength=20"}}};
    QStringList settings = beyondDefaults.value(id) << "enabled=true";
    for (QString &setting : settings)
        setting.prepend(id + '.');
    return settings;
}

} // namespace calotype::cli
