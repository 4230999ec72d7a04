#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace calotype::selection {

// One file of weights on Hugging Face.
struct Model {
    QString name;
    QString licence;
    QString page; // Where the user can read about it.
    qint64 bytes = 0;
    QString repository; // As "owner/name".
    QString revision;
    QString file;
    QByteArray sha256; // In hexadecimal.
};

const Model &selectionModel();

// The path of a file of the model's name and size, or nothing. It looks in `chosenFolder`, $CALOTYPE_MODEL_DIR, the
// folder that downloads go to, and Hugging Face's own cache.
QString findModel(const Model &model, const QString &chosenFolder = {});

// Blocks until the model is downloaded and checked, and gives its path. Nothing is written before then. `progress` is
// called on this thread. Throws an error that names the cause.
QString downloadModel(const Model &model, const std::function<void(qint64 done, qint64 total)> &progress,
                      const std::stop_token &stop);

} // namespace calotype::selection
