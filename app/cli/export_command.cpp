#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/destinations.h"
#include "app/cli/engine_options.h"
#include "app/cli/output_options.h"
#include "app/cli/timings.h"
#include "pipeline/edit/sidecar.h"
#include "pipeline/io/decoder.h"
#include "pipeline/naming.h"
#include "pipeline/text.h"

namespace calotype::cli {
namespace {

// One photo, ready to be rendered.
struct Job {
    QString input;
    QString output;
    SourcePointer source{};
    Edit edit{};
    double decodeSeconds = 0;
};

QStringList inputsFrom(const Arguments &arguments)
{
    QStringList inputs = arguments.operands();
    if (inputs.isEmpty())
        refuse(Text::tr("no photo is given"));
    if (arguments.value("output").isEmpty())
        refuse(Text::tr("no output is given; name a file or a folder with -o"));
    inputs.removeDuplicates();
    return inputs;
}

// The history that --sidecar gives to every photo.
std::optional<History> sharedHistoryFrom(const Arguments &arguments)
{
    arguments.allowOnlyOne("sidecar", "no-sidecar");
    if (!arguments.has("sidecar"))
        return std::nullopt;
    return naming("--sidecar", [&] { return readEditFile(arguments.value("sidecar")); });
}

// All that the options ask for, checked before any work starts.
class Batch {
public:
    explicit Batch(const Arguments &arguments)
        : m_inputs(inputsFrom(arguments)),
          m_destinations(m_inputs, arguments.value("output"), arguments.value("format")),
          m_options(exportOptionsFrom(arguments, m_destinations.format())), m_changes(arguments),
          m_sharedHistory(sharedHistoryFrom(arguments)), m_ignoresSidecars(arguments.has("no-sidecar")),
          m_isPlain(arguments.has("plain")), m_isTimed(arguments.has("timings"))
    {
    }

    qsizetype size() const { return m_inputs.size(); }

    // Any thread may call this.
    Job prepare(qsizetype index) const
    {
        Job job{m_inputs[index], m_destinations.pathFor(index)};
        m_destinations.check(job.output, m_options.overwrite);
        job.decodeSeconds = timed([&] { job.source = decode(job.input); });

        History history = m_sharedHistory     ? *m_sharedHistory
                          : m_ignoresSidecars ? History::startFor(*job.source)
                                              : historyOf(job.input, *job.source);
        if (m_isPlain)
            history = plain(history);
        m_changes.addTo(history, job.source);
        job.edit = history.edit();
        return job;
    }

    void save(const Job &job, Exporter &exporter) const
    {
        m_destinations.makeFolder();
        std::vector<Timing> timings{{Text::tr("decode"), job.decodeSeconds}};
        const Monitor monitor{.timings = m_isTimed ? &timings : nullptr};
        const double seconds = timed(
            [&] { naming(job.input, [&] { exporter.save(job.source, job.edit, job.output, m_options, monitor); }); });
        if (m_isTimed)
            printAside(QString("%1: %2\n%3")
                           .arg(job.input, milliseconds(job.decodeSeconds + seconds), timingTable(summed(timings))));
    }

private:
    QStringList m_inputs;
    Destinations m_destinations;
    ExportOptions m_options;
    Changes m_changes;
    std::optional<History> m_sharedHistory;
    bool m_ignoresSidecars;
    bool m_isPlain;
    bool m_isTimed;
};

Status runExport(const Arguments &arguments)
{
    const EngineOptions engineOptions = engineOptionsFrom(arguments);
    const Batch batch(arguments);
    Engine engine(engineOptions);
    std::optional<Exporter> exporter;

    Status status = Status::Success;
    const auto attempt = [&](const auto &work) {
        try {
            work();
        } catch (const std::exception &error) {
            printError(error);
            status = Status::Failure;
        }
    };

    std::future<Job> next = std::async(std::launch::deferred, &Batch::prepare, &batch, 0);
    for (qsizetype index = 0; index < batch.size(); ++index) {
        std::optional<Job> job;
        attempt([&] { job = next.get(); });
        if (index + 1 < batch.size())
            next = std::async(std::launch::async, &Batch::prepare, &batch, index + 1);
        if (!job)
            continue;
        // Having no device ends the whole batch, with one message.
        if (!exporter)
            exporter.emplace(engine);
        attempt([&] { batch.save(*job, *exporter); });
    }
    return status;
}

} // namespace

Command exportCommand()
{
    QStringList formats;
    for (const Format &format : writableFormats())
        formats += format.name;
    const Options files{{{"o", "output"}, Text::tr("A file, whose ending picks the format, or a folder."), "OUTPUT"},
                        {"format", Text::tr("For a folder: one of %1. Default: jpeg.").arg(formats.join(", ")), "NAME"},
                        {"sidecar", Text::tr("Use the edit in this file instead of each photo's own."), "FILE"},
                        {"no-sidecar", Text::tr("Ignore each photo's own edit.")},
                        plainOption()};
    const Options reports{{"timings", Text::tr("Print the time of each step on standard error.")}};
    return {"export", "INPUT... -o OUTPUT", Text::tr("Render photos with their edits. Sidecars are not changed."),
            files + Changes::options() + outputOptions() + deviceOptions() + reports, runExport};
}

} // namespace calotype::cli
