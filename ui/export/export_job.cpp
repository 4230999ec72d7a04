#include "ui/export/export_job.h"

#include "ui/failure.h"

namespace calotype {

void ExportJob::start(Engine &engine, const ExportRequest &request)
{
    m_thread = std::jthread([this, &engine, request](const std::stop_token &stop) {
        const Monitor monitor{.stop = stop, .progress = [this](double fraction) { emit progressed(fraction); }};
        const QString error = failureOf(
            [&] { Exporter(engine).save(request.source, request.edit, request.path, request.options, monitor); });
        const Outcome failure = stop.stop_requested() ? Outcome::Cancelled : Outcome::Failed;
        emit finished(error.isEmpty() ? Outcome::Written : failure, error);
    });
}

} // namespace calotype
