#include "pipeline/operators/lens/shot.h"

#include "pipeline/core/cache.h"
#include "pipeline/io/source.h"

namespace calotype::lens {

Shot Shot::of(const SourceInfo &source, const Choice &choice)
{
    static Cache<Shooting> shots(64);
    Shot shot{*shots.get(source.id, [&] { return Shooting::of(source.path); })};
    if (choice.model == fromMetadata)
        return shot;
    shot.lens = choice.model;
    shot.isChosen = true;
    if (choice.focalLength > 0) {
        shot.equivalent *= shot.focalLength > 0 ? choice.focalLength / shot.focalLength : 0;
        shot.focalLength = choice.focalLength;
    }
    if (choice.aperture > 0)
        shot.aperture = choice.aperture;
    return shot;
}

// It is stored, and an edit whose key no longer matches has its lens looked up again. So neither its form nor where its
// numbers are read from may change. A name from the metadata is left out, because exiv2's wording of it does change.
QString Shot::key() const
{
    if (!isChosen && (camera.isEmpty() || focalLength == 0))
        return {};
    const QString key = QString("%1, %2 mm, f/%3, %4 m").arg(camera).arg(focalLength).arg(aperture).arg(distance);
    return isChosen ? key + ", " + lens : key;
}

} // namespace calotype::lens
