#include "pipeline/library/index_file.h"

#include "pipeline/library/folder_set.h"

#include <QDir>
#include <QHash>
#include <QStandardPaths>
#include <QtSql/QSqlDatabase>
#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>

#include <cstring>

namespace calotype {
namespace {

// Raise it when a photo's fields change, or how they are read. Older rows then fail their checksum.
constexpr int layout = 3;
constexpr qint64 mostBytes = 512 << 20;

Hash checksumOf(const QString &folder, const QByteArray &bytes)
{
    return hashBytes(hashOf(layout, folder), bytes.constData(), bytes.size());
}

constexpr qint64 noTime = std::numeric_limits<qint64>::min();

class Writer {
public:
    explicit Writer(QByteArray &bytes) : m_bytes(bytes) {}

    void operator()(const auto &...fields) { (put(fields), ...); }

private:
    template <typename Number>
    void put(const Number &number)
    {
        m_bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    }
    void put(const QString &text)
    {
        const QByteArray bytes = text.toUtf8();
        put(int(bytes.size()));
        m_bytes += bytes;
    }
    void put(const QDateTime &time) { put(time.isValid() ? time.toMSecsSinceEpoch() : noTime); }
    void put(const QStringList &texts)
    {
        put(int(texts.size()));
        for (const QString &text : texts)
            put(text);
    }

    QByteArray &m_bytes;
};

class Reader {
public:
    // They must have passed their checksum.
    explicit Reader(const QByteArray &bytes) : m_left(bytes) {}

    void operator()(auto &...fields) { (get(fields), ...); }

private:
    const char *take(qsizetype size) { return std::exchange(m_left, m_left.sliced(size)).data(); }
    template <typename Number>
    void get(Number &number)
    {
        std::memcpy(&number, take(sizeof number), sizeof number);
    }
    // Photo after photo has the same camera and lens, and they share the memory.
    void get(QString &text)
    {
        int size = 0;
        get(size);
        const QByteArray bytes = QByteArray::fromRawData(take(size), size);
        QString &known = m_texts[bytes];
        if (known.isEmpty() && size > 0)
            known = QString::fromUtf8(bytes);
        text = known;
    }
    void get(QDateTime &time)
    {
        qint64 milliseconds = noTime;
        get(milliseconds);
        if (milliseconds != noTime)
            time = m_epoch.addMSecs(milliseconds);
    }
    void get(QStringList &texts)
    {
        int count = 0;
        get(count);
        texts.resize(count);
        for (QString &text : texts)
            get(text);
    }

    QByteArrayView m_left;
    QHash<QByteArray, QString> m_texts;
    QDateTime m_epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
};

// One list for writing and reading.
void transfer(auto &archive, auto &info)
{
    auto &notes = info.annotations;
    auto &shot = info.shooting;
    archive(info.version, info.fileVersion, info.editHash, info.bytes, info.cameraTime);
    archive(notes.rating, notes.label, notes.title, notes.keywords, notes.copyright, notes.caption, notes.creator,
            notes.taken, notes.collections, notes.starsOfReject);
    archive(shot.taken, shot.maker, shot.camera, shot.lens, shot.focalLength, shot.equivalent, shot.aperture,
            shot.distance, shot.exposureTime, shot.compensation, shot.iso);
}

QByteArray packed(const FolderContents &folder)
{
    QByteArray bytes;
    Writer write(bytes);
    write(folder.subFolders, int(folder.photos.size()));
    for (const PhotoInfo &info : folder.photos) {
        // Trouble may pass without a file changing, and kept changes have no version.
        const bool isLasting = info.isRead() && !info.isUnreadable && info.sidecarError.isEmpty() && !info.kept;
        write(info.photo.path.section('/', -1), info.photo.copy, isLasting);
        if (isLasting)
            transfer(write, info);
    }
    return bytes;
}

FolderContents unpacked(const QString &path, const QByteArray &bytes)
{
    FolderContents folder{path};
    Reader read(bytes);
    int count = 0;
    read(folder.subFolders, count);
    folder.photos.resize(count);
    const QString start = childPath(path, {});
    for (PhotoInfo &info : folder.photos) {
        QString name;
        bool isLasting = false;
        read(name, info.photo.copy, isLasting);
        info.photo.path = start + name;
        if (isLasting)
            transfer(read, info);
    }
    return folder;
}

QStringList keywordsIn(const FolderContents &folder)
{
    QStringList keywords;
    for (const PhotoInfo &info : folder.photos)
        keywords += info.annotations.keywords;
    keywords.removeDuplicates();
    return keywords;
}

// SQLITE_CORRUPT and SQLITE_NOTADB.
bool isDamage(const QSqlError &error)
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    return code == 11 || code == 26;
}

} // namespace

struct IndexFile::Connection {
    QString name = "index-" + QString::number(quintptr(this));
    std::optional<QSqlQuery> query;
    bool isDamaged = false;

    Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection()
    {
        query.reset();
        QSqlDatabase::removeDatabase(name);
        if (isDamaged)
            QFile::remove(path());
    }

    bool run(const QString &statement, const QVariantList &values = {})
    {
        bool isDone = query->prepare(statement);
        for (const QVariant &value : values)
            query->addBindValue(value);
        isDone = isDone && query->exec();
        isDamaged |= isDamage(query->lastError());
        return isDone;
    }
};

QString IndexFile::path()
{
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("CALOTYPE_INDEX_DIR", caches + "/calotype") + "/calotype-index.sqlite";
}

IndexFile::IndexFile()
{
    // The second time, a damaged file has been removed.
    if (!open())
        open();
}

IndexFile::~IndexFile() = default;

bool IndexFile::open()
{
    QDir().mkpath(QFileInfo(path()).path());
    // It has captions and names from folders that others may not be allowed to read.
    if (QFile file(path()); file.open(QFile::WriteOnly | QFile::NewOnly))
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    auto connection = std::make_unique<Connection>();
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection->name);
    database.setDatabaseName(path());
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=1000");
    if (!database.open())
        return false;
    connection->query.emplace(database).setForwardOnly(true);
    if (connection->run("PRAGMA synchronous = OFF") &&
        connection->run("CREATE TABLE IF NOT EXISTS folders (path TEXT PRIMARY KEY, keywords TEXT, checksum INTEGER, "
                        "contents BLOB)"))
        m_connection = std::move(connection);
    return m_connection != nullptr;
}

FolderContents IndexFile::read(const QString &folder)
{
    if (!m_connection || !m_connection->run("SELECT checksum, contents FROM folders WHERE path = ?", {folder}))
        return {folder};
    QSqlQuery &query = m_connection->query.value();
    if (!query.next())
        return {folder};
    const auto checksum = Hash(query.value(0).toLongLong());
    const QByteArray bytes = query.value(1).toByteArray();
    query.finish();
    return checksum == checksumOf(folder, bytes) ? unpacked(folder, bytes) : FolderContents{folder};
}

QStringList IndexFile::keywords()
{
    QStringList all;
    if (m_connection && m_connection->run("SELECT keywords FROM folders"))
        for (QSqlQuery &query = m_connection->query.value(); query.next();)
            all += query.value(0).toString().split('\n', Qt::SkipEmptyParts);
    all.removeDuplicates();
    return all;
}

bool IndexFile::write(const std::vector<const FolderContents *> &folders)
{
    if (!m_connection || !m_connection->run("BEGIN IMMEDIATE"))
        return false;
    // A row that is replaced gets the highest number, so these are the ones written longest ago.
    const bool isFull = QFileInfo(path()).size() > mostBytes;
    if (isFull)
        m_connection->run("DELETE FROM folders WHERE rowid IN "
                          "(SELECT rowid FROM folders ORDER BY rowid LIMIT (SELECT count(*) / 2 FROM folders))");
    bool isWritten = true;
    for (const FolderContents *folder : folders) {
        const QByteArray bytes = packed(*folder);
        isWritten &= m_connection->run(
            "INSERT OR REPLACE INTO folders VALUES (?, ?, ?, ?)",
            {folder->path, keywordsIn(*folder).join('\n'), qint64(checksumOf(folder->path, bytes)), bytes});
    }
    isWritten &= m_connection->run("COMMIT");
    if (isFull)
        m_connection->run("VACUUM");
    return isWritten;
}

} // namespace calotype
