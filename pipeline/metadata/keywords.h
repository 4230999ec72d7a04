#pragma once

#include <QStringList>

// Keywords, of which many programs keep a copy in a list or a tree of their own.
namespace calotype {

class XmpPacket;

// Those of the standard field. Without that, `fallback` and the leaves of the keyword trees.
QStringList keywordsIn(const XmpPacket &packet, QStringList fallback);
// What any field has as a keyword, whether the standard one still does or not, and those noted as removed.
QStringList keywordsInAnyField(const XmpPacket &packet);

// Sets the standard field, and has its copies and trees follow the change. Lists of people and the like are left alone.
void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);
// For our own sidecar, so that an export can leave them out of those lists too.
void noteRemovedKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);
// Takes `removed` out of the fields other than the standard one. A branch that loses its leaf goes too, unless it then
// ends in one of `kept`.
void removeKeywords(XmpPacket &packet, const QStringList &removed, const QStringList &kept);

} // namespace calotype
