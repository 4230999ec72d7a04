#include "app/cli/engine_options.h"

#include "app/cli/console.h"
#include "pipeline/core/text.h"

namespace calotype::cli {

Options deviceOptions()
{
    return {{"device", Text::tr("cpu, gpu, or an index from 'calotype-cli devices'. Default: the best."), "DEVICE"},
            {"memory",
             Text::tr("The most device memory to use, for all renders together. Default: fitted to the device."), "MB"},
            {"tile", Text::tr("The side of a tile in pixels. Default: fitted to the memory."), "N"}};
}

EngineOptions engineOptionsFrom(const Arguments &arguments)
{
    const QString device = arguments.value("device");
    bool isIndex = false;
    device.toUShort(&isIndex);
    if (arguments.has("device") && device != "cpu" && device != "gpu" && !isIndex)
        refuse(Text::tr("--device: '%1' is not cpu, gpu or an index from 'calotype-cli devices'").arg(device));
    return {.device = device,
            .memory = std::size_t(arguments.integer("memory", 16, 1'000'000).value_or(0)) << 20,
            .tile = arguments.integer("tile", 16, 100'000).value_or(0),
            .listener = printNotice};
}

std::shared_ptr<Engine> engineFor(const Arguments &arguments)
{
    static std::weak_ptr<Engine> shared;
    std::shared_ptr<Engine> engine = shared.lock();
    if (!engine)
        shared = engine = std::make_shared<Engine>(engineOptionsFrom(arguments));
    return engine;
}

} // namespace calotype::cli
