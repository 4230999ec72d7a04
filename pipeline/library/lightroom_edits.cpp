#include "pipeline/library/lightroom_edits.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/pairs.h"

namespace calotype {
namespace {

using lightroom::Conversion;
using lightroom::DevelopSettings;

// Every photo of a camera starts from that camera's preset, so this is no edit of the user's.
bool hasOwnEdit(const History &history)
{
    return history.cursor() > camera_presets::stepsIn(history);
}

// Nothing if there is no edit, or if it has been damaged since the search. Throws if the photo cannot be read.
std::optional<Conversion> conversionFor(const SourceInfo &source)
{
    // A batch does not decode a photo that has a history, but Lightroom's places need its size.
    const auto geometry =
        source.overview ? lightroom::Geometry::of(source) : lightroom::Geometry::of(*decode(source.path));
    std::optional<Conversion> conversion;
    failureOf([&] {
        if (const std::optional<DevelopSettings> settings = DevelopSettings::ofPhoto(source.path))
            conversion = Conversion::ofEdit(*settings, geometry, source.sensor.has_value());
    });
    return conversion;
}

Edit converted(const std::optional<Conversion> &conversion, const History &history, const SourceInfo &source)
{
    return conversion ? conversion->appliedTo(history.base(), source) : history.edit();
}

void examine(const Photo &photo, bool skipsEdited, LightroomEdits::Report &report)
{
    const std::optional<DevelopSettings> settings = DevelopSettings::ofPhoto(photo.path);
    if (!settings || (skipsEdited && hasOwnEdit(readRecord(photo).history.value_or(History()))))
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
    if (!m_document.isOpen() || hasOwnEdit(m_document.history())) {
        emit offered(false);
        return;
    }
    m_looking.start([this, look, source = SourceInfo(*m_document.source()), history = m_document.history()] {
        bool changes = false;
        failureOf([&] {
            const std::optional<Conversion> conversion = conversionFor(source);
            changes = conversion && !stepsBetween(history.base(), converted(conversion, history, source)).empty();
        });
        QMetaObject::invokeMethod(this, [this, look, changes] {
            if (look == m_look)
                emit offered(changes);
        });
    });
}

void LightroomEdits::search(const std::function<std::vector<Photo>()> &photos, bool skipsEdited)
{
    // The main thread is to read no file. A batch's trial run asks first, in the background, and for the open photo
    // the search does. Only the last few are kept, so that a large batch stays small.
    const auto recent = std::make_shared<Cache<std::optional<Conversion>, QString>>(16);
    const auto remembered = [recent](const SourceInfo &source) {
        return recent->get(source.path, [&] { return conversionFor(source); });
    };
    const SourceInfo open = m_document.isOpen() ? SourceInfo(*m_document.source()) : SourceInfo();
    m_searching.start([this, photos, skipsEdited, remembered, open] {
        Report report;
        for (const Photo &photo : photos()) {
            if (m_closing.stop_requested())
                return;
            if (const QString failure = failureOf([&] { examine(photo, skipsEdited, report); }); !failure.isEmpty())
                report.failures += failure;
        }
        if (std::ranges::count(report.found, open.path, &Photo::path) > 0)
            failureOf([&] { remembered(open); });
        QMetaObject::invokeMethod(this, [this, report, skipsEdited, remembered] {
            emit started(report);
            // The user may have edited one during the search.
            const auto result = [skipsEdited, remembered](const History &history, const SourceInfo &source) {
                return skipsEdited && hasOwnEdit(history) ? history.edit()
                                                          : converted(*remembered(source), history, source);
            };
            if (!report.found.empty())
                m_batchEditor.apply({lightroom::groupName, result}, report.found);
        });
    });
}

} // namespace calotype
