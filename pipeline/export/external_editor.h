#pragma once

#include "pipeline/export/batch.h"

// Handing photos to another program, as 16-bit TIFFs beside them.
namespace calotype {

// It has no photos yet. Each becomes STEM-edit.tif, or STEM-edit-2.tif and so on if that is taken.
Batch batchForEditing();
// For a path with such a name, the path of its source without the ending. For any other it is empty.
QString sourceStemOf(const QString &path);

class ExternalEditor {
public:
    // A program's name or path, and any arguments. Double quotes hold words together, and no shell ever sees it.
    // Throws a usage error if there is no such program.
    explicit ExternalEditor(const QString &command);

    // Starts it with the files as its last arguments. It outlives Calotype. Throws if it does not start.
    void open(const QStringList &paths) const;

private:
    QString m_program;
    QStringList m_arguments;
};

} // namespace calotype
