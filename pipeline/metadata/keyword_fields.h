#pragma once

#include "pipeline/metadata/xmp.h"

#include <QSet>

#include <span>

namespace calotype {

// A list or a tree in which some program keeps keywords, beside the standard field.
struct KeywordField {
    enum class Form { Array, Text, Categories };
    enum class Role {
        Tree,  // Its program prefers it to the standard field, so new keywords go into it too.
        Copy,  // Of the keywords.
        Other, // Such as people, who need not be keywords but often are.
    };

    XmpSchema schema;
    QString name;
    Role role = Role::Copy;
    QChar separator = '|'; // Between the levels of a branch.
    Form form = Form::Array;

    static const std::vector<KeywordField> &all();
    static std::span<const KeywordField> trees(); // Lightroom's first.

    bool isIn(const XmpPacket &packet) const { return packet.property(schema, name).has_value(); }
    QStringList branchesIn(const XmpPacket &packet) const;
    void store(XmpPacket &packet, const QStringList &branches) const;
    // A word may have the separator in it, as AC/DC does. So levels that together make one of `known` stay together.
    QStringList levelsOf(const QString &branch, const QSet<QString> &known) const;
    QStringList leavesIn(const XmpPacket &packet, const QSet<QString> &known) const;
    // A branch that loses its leaf goes too, unless it then ends in one of `staying`.
    void remove(XmpPacket &packet, const QSet<QString> &gone, const QSet<QString> &staying) const;
};

} // namespace calotype
