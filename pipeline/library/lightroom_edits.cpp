#include "pipeline/library/lightroom_edits.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/pairs.h"

namespace calotype {
namespace {

using lightroom::Conversion;
using lightroom::DevelopSettings;

// A batch does not decode a photo that has a history, but Lightroom's places need its size. The batch's trial run,
// which is in the background and may fail, is the first to ask.
lightroom::Geometry geometryOf(const SourceInfo &source)
{
    static Cache<lightroom::Geometry> recent(64);
    if (source.overview)
        return lightroom::Geometry::of(source);
    return *recent.get(source.id, [&] { return lightroom::Geometry::of(*decode(source.path)); });
}

// Lightroom's file is read anew each time, so that a large batch holds none of them. If it has been damaged since the
// search, the photo stays as it is.
Edit converted(const History &history, const SourceInfo &source)
{
    const lightroom::Geometry geometry = geometryOf(source);
    Edit edit = history.edit();
    failureOf([&] {
        if (const std::optional<DevelopSettings> settings = DevelopSettings::ofPhoto(source.path))
            edit = Conversion::ofEdit(*settings, geometry, source.sensor.has_value()).appliedTo(history.base(), source);
    });
    return edit;
}

void examine(const Photo &photo, bool skipsEdited, LightroomEdits::Report &report)
{
    const std::optional<DevelopSettings> settings = DevelopSettings::ofPhoto(photo.path);
    if (!settings || (skipsEdited && readRecord(photo).history.value_or(History()).cursor() > 0))
        return;
    const auto convert = [&] {
        return Conversion::ofEdit(*settings, lightroom::Geometry::statedIn(*settings), isRawName(photo.path));
    };
    report.unmatched += withErrorContext(photo.path, convert).unmatched;
    report.unmatched.removeDuplicates();
    report.found.push_back(photo);
}

} // namespace

LightroomEdits::LightroomEdits(JobQueue &jobs, Document &document, BatchEditor &batchEditor)
    : m_document(document), m_batchEditor(batchEditor), m_looking(jobs, JobQueue::Priority::Previews),
      m_searching(jobs, JobQueue::Priority::Batch)
{
    connect(&document, &Document::changed, this, &LightroomEdits::lookAtOpenPhoto);
}

LightroomEdits::~LightroomEdits()
{
    m_closing.request_stop();
}

void LightroomEdits::convert(const std::vector<Photo> &photos)
{
    search([photos] { return photos; }, false);
}

void LightroomEdits::convertFolder(const QString &folder)
{
    search([folder] { return photosIn(folder); }, true);
}

// An offer stands until the next photo has been looked at, or it would flicker through a folder.
void LightroomEdits::lookAtOpenPhoto()
{
    const int look = ++m_look;
    m_looking.clear();
    if (!m_document.isOpen() || m_document.history().cursor() > 0) {
        emit offered(false);
        return;
    }
    m_looking.start([this, look, source = SourceInfo(*m_document.source()), history = m_document.history()] {
        bool changes = false;
        failureOf([&] { changes = converted(history, source) != history.edit(); });
        QMetaObject::invokeMethod(this, [this, look, changes] {
            if (look == m_look)
                emit offered(changes);
        });
    });
}

void LightroomEdits::search(const std::function<std::vector<Photo>()> &photos, bool skipsEdited)
{
    m_searching.start([this, photos, skipsEdited] {
        Report report;
        for (const Photo &photo : photos()) {
            if (m_closing.stop_requested())
                return;
            if (const QString failure = failureOf([&] { examine(photo, skipsEdited, report); }); !failure.isEmpty())
                report.failures += failure;
        }
        QMetaObject::invokeMethod(this, [this, report, skipsEdited] {
            emit started(report);
            // The user may have edited one during the search.
            const auto result = [skipsEdited](const History &history, const SourceInfo &source) {
                return skipsEdited && history.cursor() > 0 ? history.edit() : converted(history, source);
            };
            if (!report.found.empty())
                m_batchEditor.apply({lightroom::groupName, result}, report.found);
        });
    });
}

} // namespace calotype
